"""A whole game that fits a view, for looking ahead."""

from steinreich.core.compat import const
from steinreich.core.rng import Rng
from steinreich.core.steinreich.position import BLUE, RED, Position
from steinreich.core.steinreich.rules import Game

_SAVE_VERSION = b"\x01"
_DRAWS = const(231)  # in the position's data


def sample(view: Position, rng: Rng) -> Game:
    """The amethysts that the viewer knows keep their places in the order of drawing; the others are shuffled."""
    bags = []
    for cave in range(BLUE, RED + 1):
        drawn = [name for i, name in enumerate(view.known) if view.data[_DRAWS + i] % 4 == cave]
        unknown = list(view.bag(cave))
        for name in drawn:
            if name:
                unknown.remove(name)
        rng.shuffle(unknown)
        for name in drawn:
            bags.append(name or unknown.pop())
        bags += unknown
    return Game.from_bytes(_SAVE_VERSION + view.data[: _DRAWS + len(bags)] + bytes(bags))
