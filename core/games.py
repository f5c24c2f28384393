"""The one list of games: id, fewest seats, most seats. An id names `core/<id>` and `firmware/games/<id>`."""

GAMES = (
    ("steinreich", 2, 2),
    ("amethyst", 3, 10),
    ("labyrinth", 2, 4),
    ("cleocatra", 2, 4),
)
