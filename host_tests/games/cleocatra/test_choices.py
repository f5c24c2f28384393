"""The quick tests for "can this turn be finished?" against trying everything, on crowded tables."""

import random
from collections import Counter

from games.cleocatra.helpers import table
from steinreich.core.cleocatra import position as p
from steinreich.core.cleocatra.native import best_rescue


def crowded_table(rnd):
    game = table("B", seats=rnd.randint(2, 4), advanced=rnd.random() < 0.7)
    for tile in range(1, rnd.randint(3, 7)):
        game.lay(tile, rnd.choice(game.places(tile)))
    tiles = range(len(game.cells))
    game.colours = bytes(rnd.choice((0, 0, 1, 1, 2, 3, 4)) for _ in range(len(tiles) + (rnd.random() < 0.4)))
    for seat in range(game.seats):
        for _ in range(rnd.choice((0, 1, 2, 3, 3, 3))):
            room = p.members(game.room(seat))
            near = [tile for tile in room if game.near[tile] & game.crews[0]]
            if room:
                game.crews[seat] |= 1 << rnd.choice(near or room)
    game.inspected = game.crews[0] if rnd.random() < 0.8 else 0
    while game.spares() and rnd.random() < 0.5:
        game.inspected |= 1 << rnd.choice(tiles)
    return game


def first_actions(game):
    """Every first action, with its place, that the rules allow if one does not look ahead."""
    alone = game.copy()
    alone.stage = p.EXTRA
    for action in alone.choices():
        if action & p.KIND in (p.EXPLORE, p.SEARCH):
            tile = action & 15 if action else len(game.cells)
            yield from ((action, p.PLACE + cell) for cell in game.places(tile))
        elif action != p.PASS:
            yield (action,)


def can_be_finished(game, actions):
    game = game.copy()
    for action in actions:
        game.play(action)
    return actions[0] & p.KIND == p.RESCUE or game.choices() != [p.PASS]


def offered(game):
    for action in game.legal():
        child = game.copy()
        child.play(action)
        if child.pending == p.PLACE:
            assert child.choices()
            yield from ((action, place) for place in child.choices())
        else:
            yield (action,)


def test_exactly_the_actions_that_leave_the_turn_completable_are_offered():
    rnd = random.Random(1)
    pruned = Counter()
    for _ in range(4000):
        game = crowded_table(rnd)
        allowed = set(first_actions(game))
        expected = {actions for actions in allowed if can_be_finished(game, actions)}
        pruned.update(actions[0] & p.KIND for actions in allowed - expected)
        if not expected and game.supply(0):
            drops = [(p.DROP + tile,) for tile in p.members(game.room(0))]
            expected = {actions for actions in drops if can_be_finished(game, actions)}
            pruned[p.DROP] += len(drops) - len(expected)
        assert set(offered(game)) == (expected or {(p.PASS,)}), vars(game)
    assert all(pruned[kind] for kind in (p.EXPLORE, p.SEARCH, p.SWAP, p.TEAM_UP, p.DROP)), pruned


def test_the_computers_quick_sum_agrees_with_the_rules():
    rnd = random.Random(2)
    seen = set()
    for _ in range(1000):
        game = crowded_table(rnd)
        game.inspected = 0
        sums = [game.rescue(action) for action in game.legal() if action & p.KIND == p.RESCUE]
        best = max((counted.bit_count() + helpers.bit_count() for counted, helpers, _ in sums), default=0)
        assert best_rescue(game.colours, game.near, game.crews[0], game.crews[0]) == best
        seen.add(best)
    assert seen == set(range(7))
