"""Non-interference: what one seat may know leaves no trace on the display bus outside that seat's reveals."""

import pytest

from games.steinreich import helpers as games
from games.steinreich.tour import at, menu, warn
from steinreich.core.match_layout import CODES
from steinreich.core.steinreich.rules import Game
from steinreich.tools.sim.handheld import Handheld
from support.layout import keep_modules, select, start_game, tap_for_presses, top, words
from support.tour_shared import type_code

SEAT = 1
RED_BAG = 3  # it is last in the state


def one_red_draw(game):
    """Only SEAT has drawn from the red bag, in the latest turn, and nothing else has been drawn."""
    return (
        game.turns < 28 and game.latest().draws and not game.amethysts(0) and [c for c, _ in game.amethysts(1)] == [3]
    )


def reveal_and_carry_on(board, turn_bag, sabotage=None):
    seed, turns = games.first(one_red_draw)
    state = games.after(seed, turns - 1).to_bytes()
    bag = state[-RED_BAG:]
    state = state[:-RED_BAG] + bag[turn_bag:] + bag[:turn_bag]
    h = tap_for_presses(Handheld(board))
    if sabotage:
        sabotage(h)
    start_game(h, "steinreich", state=state, seed=seed)
    warn(h)
    games.enter(h, games.turns(seed)[turns - 1])
    h.down("ok")
    secret = h.image().tobytes()
    h.up("ok")
    h.press("back")
    menu(h, "show_last_turn")
    menu(h, "amethysts1")
    h.press("ok", "back")
    select(h, "bags")
    h.press(*["right" if h.app.buttons.dpad else "next"] * 2, "back")
    h.press("back")
    games.enter(h, games.turns(seed)[turns])
    while top(h) == "peek":
        h.press("back")
    assert h.app.screens.top.entry.exposed, "the warning marks must be part of what is compared"
    menu(h, "hint")  # for the seat with the secret
    assert "Leaves" in words(h)
    h.power_cycle()
    assert not h.errors, h.error_report()
    assert Game.from_bytes(h.app.session.match.game.to_bytes()).turns == turns + 1
    return secret, h.public_digest(SEAT), h.chip.sounds


@pytest.mark.parametrize("board", ["devkit", "t-display", "cyd"])
def test_an_amethyst_shows_in_its_owners_reveals_and_nowhere_else(board):
    secrets, digests, sounds = zip(*(reveal_and_carry_on(board, turn) for turn in range(RED_BAG)), strict=True)
    assert len(set(secrets)) == RED_BAG
    assert len(set(digests)) == 1
    assert sounds[0] == sounds[1] == sounds[2]


def test_a_leaky_screen_is_caught():
    def leak(h):
        keep_modules(h)
        play = h.module("steinreich.firmware.games.steinreich.play").Screen
        honest = play.draw

        def draw(self, g):
            honest(self, g)
            g.rect(0, 100, 1, 1, sum(name for _, name in self.session.view(SEAT).amethysts(SEAT)))

        play.draw = draw

    assert reveal_and_carry_on("t-display", 0, leak)[1] != reveal_and_carry_on("t-display", 1, leak)[1]


def test_a_leaky_warning_is_caught():
    def leak(h):
        keep_modules(h)
        advice = h.module("steinreich.firmware.games.steinreich.advice")
        honest = advice.exposed

        def exposed(entry):
            secret = sum(name for _, name in entry.play.session.view(SEAT).amethysts(SEAT))
            return honest(entry) + bytes([entry.view.squares[secret % len(entry.view.squares)]])

        advice.exposed = exposed

    assert reveal_and_carry_on("t-display", 0, leak)[1] != reveal_and_carry_on("t-display", 1, leak)[1]


@pytest.fixture
def h():
    with Handheld("t-display") as handheld:
        at(handheld, *games.first(one_red_draw), seen=False)
        yield handheld
        assert not handheld.errors, handheld.error_report()


def test_the_hand_over_names_the_seat_and_letting_go_wipes_the_secret(h):
    assert "Pass to Prof. Penguin" in words(h)
    h.press("ok")
    h.app.session.seats[SEAT].looks = 0  # so that the banner counts one look in both pictures
    closed = h.image()
    h.down("ok")
    assert h.private == SEAT and h.image() != closed
    h.up("ok")
    assert h.private == -1 and h.image() == closed


def test_a_button_left_pressed_hides_the_secret_after_a_minute(h):
    h.down("ok")
    h.wait(55_000)
    assert h.private == SEAT
    h.wait(7_000)
    assert h.private == -1


def test_a_reveal_cut_short_is_offered_again_with_the_same_draw_and_closed(h):
    h.down("ok")
    secret = h.image()
    h.power_cycle()
    assert (top(h), h.private) == ("peek", -1)
    h.down("ok")
    assert h.image() == secret
    h.up("ok")
    h.press("next")
    h.power_cycle()
    assert top(h) == "play"


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_a_code_guards_the_reveal_and_a_reset_is_told_to_all(board):
    h = Handheld(board, draw=False)
    at(h, *games.first(one_red_draw), seen=False, flags=CODES)
    for other in (False, False, True, True):  # each seat chooses its code and repeats it
        type_code(h, other)
    h.power_cycle()
    type_code(h)  # the other seat's
    assert (top(h), h.private) == ("code", -1)
    type_code(h, other=True)
    h.down("ok")
    assert h.private == SEAT
    h.up("ok")
    h.wait(62_000)
    h.press("ok")  # left alone, it has locked again
    assert top(h) == "code"
    while top(h) == "code":
        h.press("back")
    select(h, "code_reset")
    type_code(h)
    type_code(h)
    h.press("back")
    h.power_cycle()
    assert top(h) == "play"
    menu(h, "amethysts1")
    assert "Code reset: Prof. Penguin" in words(h)


def test_final_scoring_never_asks_for_a_code():
    h = Handheld(draw=False)
    at(h, 0, 32, flags=CODES)
    for _ in range(18):
        assert top(h) in ("finale", "victory", "results")
        if not h.finished:
            h.press("ok")
    assert h.finished
