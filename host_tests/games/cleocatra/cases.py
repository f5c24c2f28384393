"""Cleocatra's cases for the conformance tests."""

from steinreich.core.cleocatra.actions import kind_of
from steinreich.core.cleocatra.deal import TILE_COUNTS
from steinreich.core.cleocatra.layout import (
    FETCH,
    RESCUE,
)
from steinreich.core.cleocatra.tiles import members

SETUPS = [(seats, bytes((seats - 2, advanced))) for seats in (2, 3, 4) for advanced in (0, 1)]
ACTION_LIMIT = 0x3300
MAX_STEPS = 1500


def choose(game, rng):
    """Random play that rescues often enough to finish."""
    legal = game.legal()
    rescues = [action for action in legal if kind_of(action) == RESCUE]
    actions = rescues if rescues and rng.below(2) else legal
    return actions[rng.below(len(actions))]


def check(game):
    laid = len(game.cells)
    assert tuple(game.colours.count(bytes((colour,))) for colour in range(5)) == TILE_COUNTS[game.seats]
    assert len(set(game.cells)) == laid
    assert all(0 < cell & 15 < 15 and 0 < cell >> 4 < 15 for cell in game.cells)
    assert all(game.near[tile] == game.around(game.cells[tile]) for tile in range(laid))
    assert all(crew >> laid == 0 and len(members(crew)) <= 3 for crew in game.crews)
    assert all(sum(crew >> tile & 1 for crew in game.crews) <= 2 for tile in range(laid))
    assert not game.inspected & game.posted
    assert game.spares() >= 0 or game.pending
    assert game.spares() < 0 or game.pending != FETCH
    joined = [0] if laid else []
    for tile in joined:
        joined.extend([other for other in members(game.near[tile]) if other not in joined])
    assert len(joined) == laid
