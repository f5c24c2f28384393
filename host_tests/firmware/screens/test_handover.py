"""Ways past a hand-over that must stay shut, tried on the game in which every turn is private."""

import pytest

from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import Pilot
from support.layout import perform, select, start_game, top


@pytest.fixture
def h():
    with Handheld("odroid-go", draw=False) as handheld:
        start_game(handheld, "amethyst", 3, computers=[2])
        yield handheld
        assert not handheld.errors, handheld.error_report()


def play_until_seat_1_is_named(h):
    pilot = Pilot(h, "amethyst", 3)
    while h.app.session.match.game.seat == 0:
        *way, (_, name) = pilot.step()
        perform(h, way)
        h.press(name, settle=False)
        if h.app.session.match.game.seat == 0:
            h.settle()


def test_a_double_press_on_confirm_does_not_open_the_next_turn(h):
    play_until_seat_1_is_named(h)
    h.press("ok", "ok", settle=False)
    h.settle()
    assert (top(h), h.private) == ("handover", -1)
    h.press("ok")
    assert h.private == 1


def test_handing_a_seat_to_the_computer_does_not_skip_the_last_persons_hand_over(h):
    play_until_seat_1_is_named(h)
    h.settle()  # or the press would only skip the card's flight
    h.press("back")
    select(h, "take_over")
    select(h, "seat0")
    assert (top(h), h.private) == ("handover", -1)


def test_no_secret_waits_behind_a_notice(h):
    h.press("ok")
    assert h.private == 0
    h.set_battery(3300)
    h.wait(15_000, settle=True)
    assert top(h) == "notice"
    h.press("ok")
    assert (top(h), h.private) == ("handover", -1)
