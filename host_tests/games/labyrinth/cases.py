"""Labyrinth's conformance cases. This module also runs on MicroPython."""

from steinreich.core.labyrinth.layout import CELLS, OVER, SHIFT, WALK
from steinreich.core.labyrinth.view import Position

# The first and the last are short games, because the samples of the latest format are pinned from those two.
SETUPS = [(2, bytes((0, 0, 0, 0, 0, 0, 4)))]
SETUPS += [(seats, bytes((variant % seats, variant))) for variant in range(3) for seats in (2, 3, 4)]
SETUPS += [(3, bytes((1, 2, 4, 3, 1))), (3, bytes((1, 2, 4, 3, 1, 0, 2)))]
ACTION_LIMIT = OVER
MAX_STEPS = 400


def _arrivals(view, position):
    seat = view.seat
    if not view.left[seat]:
        return [cell for cell in position.reachable() if cell == view.home(seat)]
    return [cell for cell in position.reachable() if position.treasures[cell] in list(view.wanted[seat])]


def choose(game, rng):
    """At random, but taking what one turn can reach, so that games end."""
    legal = game.legal()
    view = game.view(game.seat)
    if game.step == WALK:
        legal = [WALK + cell for cell in _arrivals(view, game)] or legal
    elif game.step == SHIFT:
        rng.shuffle(legal)
        for action in legal:
            trial = Position(game)
            trial.shift(action)
            if _arrivals(view, trial):
                return action
    return legal[rng.below(len(legal))]


def check(game):
    tiles = list(game.paths)
    assert sum(tile in (5, 10) for tile in tiles) == 12
    assert sum(tile in (3, 6, 12, 9) for tile in tiles) == 20
    assert sorted(game.treasures) == [0] * 14 + list(range(1, 37))
    assert sorted(game.deck) == list(range(1, 37))
    assert max(game.pawns) < CELLS
    assert sum(game.taken) == sum(len(game.found(seat)) for seat in range(game.seats))
