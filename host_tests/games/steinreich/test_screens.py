"""A Steinreich turn as a player enters it."""

import statistics

import pytest

from games.steinreich import helpers as games
from games.steinreich.tour import at, menu
from steinreich.core.match_layout import UNAIDED
from steinreich.core.steinreich.layout import BERYL, RIM
from steinreich.core.steinreich.view import token_action
from steinreich.firmware.games.steinreich.frames import TAKEN_MARK
from steinreich.firmware.games.steinreich.steps import CONFIRM
from steinreich.firmware.keys import OK
from steinreich.tools.games.steinreich import pilot
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import route
from support.layout import SPRITE, go_to, items, select, texts, top, words


@pytest.fixture(params=["devkit", "t-display"])
def h(request):
    with Handheld(request.param, draw=False) as handheld:
        yield handheld
        assert not handheld.errors, handheld.error_report()


def state(h):
    return h.app.session.match.game.to_bytes()


def marked_for_taking(h):
    mark = h.module("steinreich.firmware.packs").numbers["mark"] - 1
    return sum(item.kind == SPRITE and (item.a, item.b) == (mark, TAKEN_MARK) for item in items(h.app.canvas))


def before_a_haul(h):
    seed, turns = games.first(games.rich_descent)
    at(h, seed, turns - 1)
    return games.turns(seed)[turns - 1], games.after(seed, turns - 1), games.after(seed, turns)


@pytest.mark.parametrize("turns", [0, 7, 18, 30, 31])
def test_the_cursor_reaches_every_legal_place_and_no_other(h, turns):
    at(h, 5, turns)
    screen, game = h.app.screens.top, games.after(5, turns)
    assert sorted(set(screen.entry.offered)) == sorted({game.action_cell(action) for action in game.legal()})
    for index in range(len(screen.entry.offered)):
        route(screen.picker, index, h.app.buttons)  # raises if there is no way


@pytest.mark.parametrize("seed", range(3))
def test_the_cursor_starts_on_the_rim_so_idle_presses_keep_the_companion(h, seed):
    at(h, seed, 0)
    while not h.app.screens.top.view.turns:
        h.press("ok")
    assert not h.app.screens.top.view.companion(0)


def test_only_tokens_in_hand_are_offered(h):
    seed, turns = games.first(lambda game: game.turns < 30 and sum(map(bool, game.hand(game.turns % 2))) == 2)
    at(h, seed, turns)
    screen, game = h.app.screens.top, games.after(seed, turns)
    space = next(cell for cell in screen.entry.offered if game.area(cell) == RIM)
    select(h, list(screen.entry.offered).index(space))
    assert {token_action(face, space) for face in screen.entry.offered} == {
        a for a in game.legal() if a % 256 == space < a
    }


def test_the_preview_is_what_one_press_then_collects(h):
    turn, before, after = before_a_haul(h)
    games.enter(h, turn, confirm=False)
    assert marked_for_taking(h) == len(h.app.screens.top.entry.preview.ready()) >= 3
    assert state(h) == before.to_bytes()
    h.press("ok")
    assert state(h) == after.to_bytes()
    gain = after.open_score(before.seat) - before.open_score(before.seat)
    assert f"+{gain}" in words(h)  # the next player is told


def test_every_step_can_be_backed_out_of(h):
    turn, before, after = before_a_haul(h)
    games.enter(h, turn, confirm=False)
    while h.app.screens.top.entry.staged:
        h.press("back")
    assert top(h) == "play"
    assert h.app.screens.top.entry.preview.data == h.app.screens.top.view.data
    assert state(h) == before.to_bytes()
    games.enter(h, turn)
    assert state(h) == after.to_bytes()


def test_a_single_gem_can_be_left(h):
    turn, before, after = before_a_haul(h)
    games.enter(h, turn, confirm=False)
    left = h.app.screens.top.entry.offered[2]
    select(h, 2)
    h.press("back", "ok")
    game = h.app.session.match.game
    assert [cell for cell in game.squares if game.piece(cell) != after.piece(cell)] == [left]


def test_spotting_hides_the_preview_and_overlooked_gems_stay(h):
    turn, before, after = before_a_haul(h)
    menu(h, f"help_level{before.seat}")
    h.press("ok")
    select(h, "hint")
    assert "no hints" in words(h)
    h.press("ok", "back")
    screen = h.app.screens.top
    assert h.app.session.seats[before.seat].help == UNAIDED
    for action in turn[:-1]:
        while action not in screen.entry.staged:
            go_to(h, pilot.choose(screen, turn))
            assert marked_for_taking(h) == 0
            h.press("ok")
    options, ready = list(screen.entry.offered), list(screen.entry.preview.ready())
    select(h, next(i for i, cell in enumerate(options) if i and cell not in ready))
    assert "Not seen" in words(h)
    select(h, options.index(ready[0]))
    assert marked_for_taking(h) == 1
    h.press("back")
    assert "Not seen" not in words(h)
    h.press("ok")
    game = h.app.session.match.game
    assert [cell for cell in ready if game.piece(cell) >= 0] == ready[1:]


def test_a_turn_is_taken_back_only_if_both_agree(h):
    turn, before, after = before_a_haul(h)
    games.enter(h, turn)
    menu(h, "take_back")
    select(h, "agree")
    select(h, "cancel")
    assert (top(h), state(h)) == ("play", after.to_bytes())
    menu(h, "take_back")
    select(h, "agree")
    select(h, "agree")
    assert (top(h), state(h)) == ("play", before.to_bytes())
    h.power_cycle()
    assert state(h) == before.to_bytes()


def test_a_turn_that_drew_stands(h):
    seed, turns = games.first(games.both_hold_amethysts)
    at(h, seed, turns)
    menu(h, "take_back")
    assert "has been drawn" in words(h)
    assert [row.name for row in h.app.screens.top.rows] == ["understood"]


def test_against_the_computer_its_reply_is_taken_back_too(h):
    at(h, 1, 0, computers=[1])
    start = state(h)
    games.enter(h, games.turns(1)[0])
    assert h.app.screens.top.view.turns == 2
    menu(h, "take_back")
    select(h, "agree")
    assert state(h) == start


def test_a_hint_is_staged_but_not_played(h):
    _, before, _ = before_a_haul(h)
    menu(h, "hint")
    assert "Hint" in words(h)
    assert state(h) == before.to_bytes()
    h.press("ok")
    assert h.app.session.match.game.turns == before.turns + 1


def test_the_inspector_names_what_is_missing(h):
    verdict = h.module("steinreich.firmware.games.steinreich.inspector").verdict
    compass, lamp, pickaxe = range(3)
    game = games.new(0)
    square = 5 * 15 + 9
    west, east, north, south = game.reach(square)
    game.data[square] = game.data[square] & ~7 | BERYL  # so that no companion can land on it
    assert verdict(game, square) == ("needs_all", [compass, lamp, pickaxe])
    for face, space, expected in [
        (1, west, ("needs_all", [compass, pickaxe])),
        (2, east, ("needs_all", [compass, pickaxe])),
        (0, north, ("needs_one", [pickaxe])),
    ]:
        game.apply(token_action(face, space))
        game.apply(0)
        assert verdict(game, square) == expected
    blocked, ready = game.copy(), game.copy()
    blocked.apply(token_action(1, south))
    ready.apply(token_action(3, south))
    assert verdict(blocked, square) == ("needs_companion", [pickaxe])
    assert verdict(ready, square) == ("is_ready", [])


def test_the_median_turn_is_within_the_budget_of_presses(h):
    at(h, 2, 0)
    counts = []
    for turn in games.turns(2):
        while top(h) == "peek":
            h.press("back")
        before = h.presses
        games.enter(h, turn)
        counts.append(h.presses - before)
    assert statistics.median(counts) <= (10 if h.app.buttons.dpad else 18)


def test_the_end_turns_amethysts_over_one_by_one_and_explains_them(h):
    seed, _ = games.first(games.broken_tie)
    at(h, seed, 32)
    game = games.after(seed, 32)
    count = len(game.amethysts(0)) + len(game.amethysts(1))
    for face_down in range(count, 0, -1):
        assert texts(h).count(b"?") == face_down
        h.press("ok")
    assert words(h).split().count(str(game.result().scores[0])) >= 2
    h.press("ok")
    assert ("Sir Ocelot's Cave", "Professor Penguin's Cave")[game.result().winners[0]] in words(h)
    h.press("ok")
    assert h.finished
    assert "more amethysts win" in words(h)
    assert words(h).startswith(("Sir Ocelot wins", "Prof. Penguin wins")[game.result().winners[0]])


def test_a_turn_can_reach_confirm_before_the_look_ahead_has_ended():
    with Handheld(draw=False) as h:
        at(h, 5, 7)
        screen = h.app.screens.top
        screen.entry.begin()
        assert screen.task
        for _ in "start", "space", "tool":
            screen.key(OK)
        h.settle()
        assert (screen.entry.step, screen.task, h.errors) == (CONFIRM, None, 0)
