"""A whole game that fits a view, for looking ahead."""

from steinreich.core.rng import Rng
from steinreich.core.steinreich.layout import BLUE_CAVE, DRAWS_AT, RED_CAVE, SAVE_VERSION, UNKNOWN
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.view import View


def sample(view: View, rng: Rng) -> Game:
    """The amethysts that the viewer knows keep their places in the order of drawing; the others are shuffled."""
    bags = []
    for cave in range(BLUE_CAVE, RED_CAVE + 1):
        drawn = [name for name, (_, source) in zip(view.known, view.draws()) if source == cave]
        unknown = list(view.bag(cave))
        for name in drawn:
            if name != UNKNOWN:
                unknown.remove(name)
        rng.shuffle(unknown)
        for name in drawn:
            bags.append(unknown.pop() if name == UNKNOWN else name)
        bags += unknown
    return Game.from_bytes(bytes((SAVE_VERSION,)) + view.data[: DRAWS_AT + len(bags)] + bytes(bags))
