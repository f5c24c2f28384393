"""The quick tests for "can this turn be finished?" against trying everything, on crowded tables."""

import random
from collections import Counter

from games.cleocatra.helpers import table
from steinreich.core.cleocatra.actions import kind_of, tile_of
from steinreich.core.cleocatra.effects import lay
from steinreich.core.cleocatra.layout import (
    DROP,
    EXPLORE,
    EXTRA,
    PASS,
    PLACE,
    RESCUE,
    SEARCH,
    SWAP,
    TEAM_UP,
)
from steinreich.core.cleocatra.native import best_rescue
from steinreich.core.cleocatra.rescue import Rescue
from steinreich.core.cleocatra.tiles import members


def crowded_table(rnd):
    game = table("B", seats=rnd.randint(2, 4), advanced=rnd.random() < 0.7)
    for tile in range(1, rnd.randint(3, 7)):
        lay(game, tile, rnd.choice(game.places(tile)))
    tiles = range(len(game.cells))
    game.colours = bytes(rnd.choice((0, 0, 1, 1, 2, 3, 4)) for _ in range(len(tiles) + (rnd.random() < 0.4)))
    for seat in range(game.seats):
        for _ in range(rnd.choice((0, 1, 2, 3, 3, 3))):
            room = members(game.room(seat))
            near = [tile for tile in room if game.near[tile] & game.crews[0]]
            if room:
                game.crews[seat] |= 1 << rnd.choice(near or room)
    game.inspected = game.crews[0] if rnd.random() < 0.8 else 0
    while game.spares() and rnd.random() < 0.5:
        game.inspected |= 1 << rnd.choice(tiles)
    return game


def first_actions(game):
    """Every first action, with its place, that the rules allow if one does not look ahead."""
    alone = game.after([])
    alone.stage = EXTRA
    for action in alone.possible():
        if kind_of(action) in (EXPLORE, SEARCH):
            tile = tile_of(action) if action else len(game.cells)
            yield from ((action, PLACE + cell) for cell in game.places(tile))
        elif action != PASS:
            yield (action,)


def can_be_finished(game, actions):
    game = game.after(actions)
    return kind_of(actions[0]) == RESCUE or game.possible() != [PASS]


def offered(game):
    for action in game.legal():
        child = game.after([action])
        if child.pending == PLACE:
            assert child.possible()
            yield from ((action, place) for place in child.possible())
        else:
            yield (action,)


def test_exactly_the_actions_that_leave_the_turn_completable_are_offered():
    rnd = random.Random(1)
    pruned = Counter()
    for _ in range(4000):
        game = crowded_table(rnd)
        allowed = set(first_actions(game))
        expected = {actions for actions in allowed if can_be_finished(game, actions)}
        pruned.update(kind_of(actions[0]) for actions in allowed - expected)
        if not expected and game.supply(0):
            drops = [(DROP + tile,) for tile in members(game.room(0))]
            expected = {actions for actions in drops if can_be_finished(game, actions)}
            pruned[DROP] += len(drops) - len(expected)
        assert set(offered(game)) == (expected or {(PASS,)}), vars(game)
    assert all(pruned[kind] for kind in (EXPLORE, SEARCH, SWAP, TEAM_UP, DROP)), pruned


def test_the_computers_quick_sum_agrees_with_the_rules():
    rnd = random.Random(2)
    seen = set()
    for _ in range(1000):
        game = crowded_table(rnd)
        game.inspected = 0
        sums = [Rescue(game, action) for action in game.legal() if kind_of(action) == RESCUE]
        best = max((rescue.points - rescue.bonus for rescue in sums), default=0)
        assert best_rescue(game.colours, game.near, game.crews[0], game.crews[0]) == best
        seen.add(best)
    assert seen == set(range(7))
