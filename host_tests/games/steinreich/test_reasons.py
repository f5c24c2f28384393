"""A hint's reason is true by the plain rules, and rests on what lies open."""

import random
from collections import Counter

import pytest

from games.steinreich.bot_helpers import EDITIONS, dawdling, games, played
from games.steinreich.coach_helpers import random_turn, why
from steinreich.core.steinreich.layout import COMPANIONS_AT, CRYSTAL, EMPTY, NOWHERE, PLACED
from steinreich.core.steinreich.reasons import can_take
from steinreich.core.steinreich.view import face_tool

CLAIMS = {"takes", "draws", "keeps", "sets_up", "watches", "safe", "best"}


def reach(game, seat, companion=True):
    """Every tile that some turn of this seat would take if it were to play now, found by trying the turns."""
    if not game.turns_left(seat):
        return set()
    game = game.copy()
    game._count(seat)
    if not companion:
        game.data[COMPANIONS_AT + seat] = NOWHERE
    starts = [game] + [played(game, [game.square_action(square)]) for square in game.landings() if companion]
    found, out = set(), bytearray(len(game.squares))
    for start in starts:
        found.add(start.companion(seat))
        if start.step() == PLACED:
            found.update(start.ready())
            continue
        for tool in set(map(face_tool, start.faces(seat))):
            for space in start.free_spaces():
                found.update(out[: start.collectable(out, space, tool)])
    return {square for square in found if square and game.piece(square) != EMPTY}


def tiles(game):
    return {square for square in game.squares if game.piece(square) != EMPTY}


@pytest.mark.parametrize(("edition", "deals", "every"), [("odd", 8, 2), ("built-in", 3, 7)])
def test_what_a_seat_can_take_is_what_some_turn_takes(edition, deals, every):
    for deal in range(deals):
        for game in dawdling(deal, EDITIONS[edition])[deal % every :: every]:
            for seat, companion in (0, True), (1, True), (deal % 2, False):
                claimed = {square for square in tiles(game) if can_take(game, seat, square, companion)}
                assert claimed == reach(game, seat, companion), (deal, game.turns, seat)


def check(before, actions, claim, number, squares):
    after, seat, squares = played(before, actions), before.seat, set(squares)
    if claim in ("takes", "draws"):
        assert squares and squares == tiles(before) - tiles(after)
        gained = after.open_score(seat) - before.open_score(seat), len(after.known) - len(before.known)
        assert 0 < number == gained[claim == "draws"]
    elif claim == "keeps":
        assert [after.piece(square) for square in squares] == [number] and number > CRYSTAL
        assert squares <= reach(before, 1 - seat) - reach(after, 1 - seat)
    elif claim == "sets_up":
        others = reach(after, seat, False) | reach(after, 1 - seat) | reach(before, seat)
        assert squares and squares <= reach(after, seat) - others
    elif claim == "watches":
        assert after.companion(seat) != before.companion(seat)
        assert squares and squares <= tiles(after) & set(after.seen(after.companion(seat)))
    elif claim == "safe":
        assert reach(after, 1 - seat) <= reach(before, 1 - seat) and squares <= tiles(after)
    else:
        assert (claim, squares) == ("best", set())


@pytest.mark.parametrize(("edition", "each"), [("odd", 36), ("built-in", 6)])
def test_every_reason_is_true(edition, each):
    chance, checked = random.Random(1), Counter()
    for deal in range(6):
        history = dawdling(deal, EDITIONS[edition]) if deal % 2 else games(deal, EDITIONS[edition], ("greedy",) * 2)
        for game in history[:-1]:
            for _ in range(3):
                actions = random_turn(game, chance)
                reason = why(game, actions)
                if checked[reason[0]] < each * (deal + 1) / 6:
                    checked[reason[0]] += 1
                    check(game, actions, *reason)
    assert checked.keys() == CLAIMS
