"""Labyrinth's conformance cases. This module also runs on MicroPython."""

from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.rules import OVER, SHIFT, WALK, shift

SETUPS = [(seats, bytes((variant % seats, variant))) for variant in range(3) for seats in (2, 3, 4)]
SETUPS.append((3, bytes((1, 2, 4, 3, 1))))
ACTION_LIMIT = OVER
MAX_STEPS = 400


def _arrivals(view):
    seat = view.seat
    cells = sorted(maze.walks(view.paths, view.pawns[seat]))
    if not view.left[seat]:
        return [cell for cell in cells if cell == maze.CORNERS[view.corners[seat]]]
    return [cell for cell in cells if view.treasures[cell] in list(view.wanted[seat])]


def choose(game, rng):
    """At random, but taking what one turn can reach, so that games end."""
    legal = game.legal()
    view = game.view(game.seat)
    if game.step == WALK:
        legal = [WALK + cell for cell in _arrivals(view)] or legal
    elif game.step == SHIFT:
        rng.shuffle(legal)
        for action in legal:
            view.paths, view.treasures, view.pawns = game.paths[:], game.treasures[:], game.pawns[:]
            shift(view, action)
            if _arrivals(view):
                return action
    return legal[rng.below(len(legal))]


def check(game):
    tiles = list(game.paths)
    assert sum(tile in (5, 10) for tile in tiles) == 12
    assert sum(tile in (3, 6, 12, 9) for tile in tiles) == 20
    assert sorted(game.treasures) == [0] * 14 + list(range(1, 37))
    assert sorted(game.deck) == list(range(1, 37))
    assert max(game.pawns) < maze.CELLS
    assert sum(game.taken) == sum(len(game.found(seat)) for seat in range(game.seats))
