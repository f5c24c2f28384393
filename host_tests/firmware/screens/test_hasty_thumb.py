"""Double taps, held buttons and waking taps neither open a secret nor answer a screen that appeared unasked."""

import pytest

from games.steinreich import helpers as games
from games.steinreich.tour import at, menu
from steinreich.core.match_layout import CODES
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import Pilot
from support.boards import BUTTON_BOARDS
from support.layout import perform, select, start_game, top, words
from support.tour_shared import type_code

SECRET_GAMES = ("steinreich", "amethyst", "labyrinth")


@pytest.fixture
def h():
    with Handheld("odroid-go", draw=False) as handheld:
        yield handheld
        assert not handheld.errors, handheld.error_report()


def before_a_secret(h, game):
    """Leaves the screen on which OK shows a secret, and returns whose."""
    if game == "steinreich":
        at(h, *games.first(games.both_hold_amethysts), seen=False)
    else:
        start_game(h, game, 3)
    assert top(h) in ("handover", "peek")
    return h.app.screens.top.seat


def taps_show_a_secret(h, count, gap_ms, name="ok"):
    shown = False
    for _ in range(count):
        start = h.now
        h.down(name, settle=False)
        h.wait(20)
        shown |= h.private >= 0
        h.up(name, settle=False)
        h.wait(max(1, gap_ms - (h.now - start)))
        shown |= h.private >= 0
    return shown


def confirm_the_turn(h, game):
    """Plays up to and including the press that ends a turn, without waiting after it."""
    pilot = Pilot(h, game, len(h.app.session.seats))
    turns = h.app.session.match.game.turns
    while h.app.session.match.game.turns == turns:
        h.settle()
        *way, (kind, name) = pilot.step()
        perform(h, way)
        getattr(h, kind)(name, settle=False)


@pytest.mark.parametrize("game", SECRET_GAMES)
@pytest.mark.parametrize("idle_ms", [100_000, 310_000], ids=["dimmed", "asleep"])
@pytest.mark.parametrize("gap_ms", [250, 550])
def test_taps_that_wake_it_open_nothing(h, game, idle_ms, gap_ms):
    seat = before_a_secret(h, game)
    h.wait(idle_ms)
    assert h.asleep == (idle_ms > 300_000)
    assert not taps_show_a_secret(h, 2, gap_ms)
    h.settle()
    h.down("ok")
    assert h.private == seat


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_a_double_tap_on_a_notice_opens_nothing(h, game):
    before_a_secret(h, game)
    h.set_battery(3300)
    h.wait(15_000, settle=True)
    assert top(h) == "notice"
    assert not taps_show_a_secret(h, 2, 250)
    assert top(h) in ("handover", "peek")


@pytest.mark.parametrize("board", BUTTON_BOARDS)
@pytest.mark.parametrize("game", ["amethyst", "labyrinth"])
def test_tapping_on_after_a_confirm_opens_nothing(board, game):
    with Handheld(board, draw=False) as h:
        start_game(h, game, 3)
        confirm_the_turn(h, game)
        while h.private >= 0:
            h.wait(5)
        assert not taps_show_a_secret(h, 25, 200)
        assert top(h) in ("handover", "peek")


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_the_hint_bar_says_when_ok_is_ready_and_a_held_button_never_makes_it_so(h, game):
    seat = before_a_secret(h, game)
    assert "Wait" not in words(h)
    h.press("mute", settle=False)
    assert "Wait" in words(h)
    h.down("ok")
    h.wait(3000)
    assert "Wait" in words(h) and h.private < 0
    h.up("ok", settle=False)
    h.wait(500)
    assert "Wait" in words(h)
    h.wait(150)
    assert "Wait" not in words(h)
    h.down("ok")
    assert h.private == seat


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_a_seat_is_told_that_its_secret_was_opened_even_after_a_restart(h, game):
    before_a_secret(h, game)
    assert "Opened" not in words(h)
    for count in (1, 2):
        h.press("ok")
        h.power_cycle()
        assert top(h) in ("handover", "peek") and f"Opened {count}?" in words(h)


def test_backing_out_of_the_next_seats_turn_is_told_until_that_seat_has_played(h):
    start_game(h, "amethyst", 3)
    h.press("ok", "menu", "back")
    assert top(h) == "handover" and "Opened 1?" in words(h)
    while h.app.session.match.game.turns < 3:
        confirm_the_turn(h, "amethyst")
    h.settle()
    assert h.app.session.seats[0].looks == 0 and "Opened" not in words(h)


def test_a_look_at_the_next_card_stays_told_beyond_the_hand_over(h):
    start_game(h, "labyrinth", 2)
    h.press("ok", "right")
    assert top(h) == "play" and "Opened 1?" in words(h)


def test_a_look_at_the_other_players_amethysts_is_told_in_their_turn(h):
    seed, turns = games.first(games.both_hold_amethysts)
    at(h, seed, turns)
    menu(h, f"amethysts{1 - turns % 2}")
    h.press("ok", "back", "back")
    assert "opened" not in words(h)
    games.enter(h, games.turns(seed)[turns])
    assert "Amethysts opened 1?" in words(h)


@pytest.mark.parametrize("board", BUTTON_BOARDS)
@pytest.mark.parametrize("other", [False, True])
def test_a_locked_hand_over_takes_the_codes_first_press(board, other):
    with Handheld(board, draw=False) as h:
        start_game(h, "amethyst", 3, computers=[2], flags=CODES)
        for _ in range(4):
            type_code(h, other)
        assert top(h) == "handover" and "Enter code" in words(h)
        type_code(h, other)
        assert (top(h), h.private) == ("play", 0)


def test_nobody_is_warned_with_codes_or_alone(h):
    start_game(h, "amethyst", 3, computers=[1, 2])
    h.press("ok", "menu", "back")
    assert top(h) == "handover" and "Opened" not in words(h)
    start_game(h, "labyrinth", 2, flags=CODES)
    for _ in range(4):
        type_code(h)
    type_code(h)
    h.down("ok")
    assert h.private == 0
    h.up("ok")
    assert "Opened" not in words(h)


@pytest.mark.parametrize("game", ["steinreich", "amethyst", "labyrinth", "cleocatra"])
def test_tapping_through_the_end_of_a_game_stops_at_its_result(h, game):
    start_game(h, game, 3 if game == "amethyst" else 2, options=b"\0\1" if game in ("amethyst", "labyrinth") else b"")
    pilot = Pilot(h, game, len(h.app.session.seats))
    while h.app.session.match.game.result() is None:
        *way, (kind, name) = pilot.step()
        perform(h, way)
        getattr(h, kind)(name, settle=False)
        if h.app.session.match.game.result() is None:
            h.settle()
    match = h.app.session.match
    taps_show_a_secret(h, 40, 200)
    if game == "steinreich":  # whose result is first told by a scene
        assert top(h) == "victory"
        h.settle()
        h.press("ok")
    assert h.finished
    h.settle()
    h.press("ok")
    assert top(h) == "review" and h.app.session.match is match


def test_a_double_tap_does_not_dismiss_what_a_map_shows_or_who_is_unmasked(h):
    start_game(h, "amethyst", 3, seed=2)
    pilot = Pilot(h, "amethyst", 3)
    seen = set()
    while len(seen) < 2:
        *way, (kind, name) = pilot.step()
        perform(h, way)
        getattr(h, kind)(name, settle=False)
        h.wait(150)
        before = words(h)
        for sign in {sign for sign in (" goal hides ", "s win") if sign in before}:
            seen.add(sign)
            if h.app.screens.top.animating:  # then the first tap skips that, and nothing more
                h.press("ok", settle=False)
                before = words(h)
                assert sign in before
            h.press("ok", settle=False)
            assert words(h) == before
        h.settle()


def test_the_last_game_stays_reviewable_after_a_rematch(h):
    at(h, 0, 32)
    while not h.finished:
        h.press("ok")
    select(h, "rematch")
    h.press("ok", "ok", "ok")
    menu(h, "main_menu")
    saved = h.files()
    h.press("ok")
    select(h, "last_game")
    while not h.finished:
        h.press("ok")
    assert not {"rematch", "second_game"} & {row.name for row in h.app.screens.top.rows}
    select(h, "review")
    h.press("left")
    assert h.app.screens.top.play.view.data == games.after(0, 32).view(-1).data
    h.press("back")
    select(h, "main_menu")
    assert h.files() == saved
    h.power_cycle()
    assert h.app.session.match.game.turns == 1
