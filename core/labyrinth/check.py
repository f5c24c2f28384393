"""What must hold for a stored game to be shown and played to its end. Needed only while one loads.

The clauses do not ask whether play could have led to the state.
"""

from steinreich.core.game import MOST_TURNS, TABLE, require
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.deal import FIXED
from steinreich.core.labyrinth.rules import COIN, COINS, DAY_TREASURES, GLOW, OVER, SHIFT, TREASURES, WALK, Game

_SHAPES = {3, 5, 6, 7, 9, 10, 11, 12, 13, 14}  # the straights, bends and tees, each way round


def check(game: Game) -> None:
    """Raise ValueError unless the game is sound."""
    _check_turn(game)
    _check_maze(game)
    _check_cards(game)
    if game.step >= COIN or (game.turns and game.step == SHIFT):
        _check_last_walk(game)


def _check_turn(game: Game) -> None:
    glows = game.variant == GLOW
    require(game.step in (SHIFT, WALK, OVER) or (glows and game.step == COIN), "step")
    require(game.seat == TABLE if game.step == OVER else 0 <= game.seat < game.seats, "seat")
    require(game.turns < MOST_TURNS, "turns")
    require(game.barred <= maze.NO_ARROW, "barred arrow")
    require(game.night <= glows, "night")
    require(sorted(game.coins) == list(COINS), "coins")
    require(game.coin in list(COINS) if glows and game.step == OVER else not game.coin, "coin")


def _check_maze(game: Game) -> None:
    require(set(game.paths) <= _SHAPES, "tiles")
    for index, paths in enumerate(FIXED):  # four to a row, on every other cell of every other row
        cell = index // 4 * 2 * maze.SIDE + index % 4 * 2
        require(game.paths[cell] == paths, "fixed tiles")
    require(_each_once([treasure for treasure in game.treasures if treasure], 1, TREASURES), "treasures")
    require(max(game.pawns) < maze.CELLS, "pawns")


def _each_once(numbers: list[int] | bytearray, first: int, last: int) -> bool:
    return len(numbers) == last + 1 - first and set(numbers) == set(range(first, last + 1))


def _check_cards(game: Game) -> None:
    require(_each_once(game.deck[:DAY_TREASURES], 1, DAY_TREASURES), "day cards")
    require(_each_once(game.deck[DAY_TREASURES:], DAY_TREASURES + 1, TREASURES), "night cards")
    require(max(game.taken) <= 1 and not game.taken[0], "found cards")


def _check_last_walk(game: Game) -> None:
    """The screen traces it through the maze, and its seat is the one that ended the game."""
    seat, start, treasure = game.last
    require(seat < game.seats and treasure <= TREASURES, "last walk")
    require(start in maze.walks(game.paths, game.pawns[seat]), "last walk")
