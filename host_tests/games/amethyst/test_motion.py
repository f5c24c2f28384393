"""The flight of a played card, and the counting of a payment."""

import pytest

from games.amethyst.helpers import discard_round, new_game
from games.amethyst.tour import open_hand
from steinreich.core.amethyst.cards import card_and_place, tool_and_seat
from steinreich.core.game import NOBODY, TABLE
from steinreich.tools.sim.handheld import Handheld
from support.layout import select, start_game


@pytest.fixture(params=["devkit", "t-display"])
def h(request):
    with Handheld(request.param, draw=False) as handheld:
        yield handheld
        assert not handheld.errors, handheld.error_report()


def aim(h, card):
    """Go as far as the press that plays the card, or for a map the one that dismisses its answer."""
    screen = open_hand(h, new_game(), card)
    select(h, 0)
    if screen.picker.wide:
        h.press("ok")
    if card == "map":
        h.press("ok")
    return screen


def watch_flight(h, screen):
    """The places of the card in flight, all of which are drawn from the table's view."""
    places = []
    while h.busy and h.screen == "play":
        if type(screen.scene).__name__ == "Flight":
            assert (h.private, screen.view.viewer) == (NOBODY, TABLE)
            places.append((screen.scene.x, screen.scene.y))
        elif places:
            break
        h.wait(10)
    return places


@pytest.mark.parametrize("card", ["nesw", "map", "break-pick"])
def test_a_card_flies_to_what_it_was_aimed_at(h, card):
    screen = aim(h, card)
    h.press("ok", settle=False)
    places = watch_flight(h, screen)
    assert len(set(places)) >= 6
    _, place = card_and_place(screen.view.history[-1])
    x, y = places[-1]
    if card == "break-pick":
        assert x // screen.panel.pitch == tool_and_seat(place)[1]
        assert y + screen.board.size <= screen.board.top
    else:
        assert (x, y) == (screen.board.x(place), screen.board.y(place))


def test_a_computers_card_flies_too(h):
    start_game(h, "amethyst", state=new_game(3).to_bytes(), computers=(1, 2))
    h.press("ok", "ok")
    screen = h.app.screens.top
    select(h, len(screen.view.hand))
    h.press("ok", settle=False)  # the person discards, which does not fly
    assert len(set(watch_flight(h, screen))) >= 6
    assert screen.view.turns > 1


def test_a_second_tap_skips_the_flight_and_opens_nothing(h):
    screen = aim(h, "nesw")
    h.press("ok", settle=False)
    assert screen.animating
    h.press("ok", settle=False)
    assert not screen.animating
    h.settle()
    assert (h.screen, h.private, screen.view.turns) == ("handover", NOBODY, 1)


@pytest.mark.parametrize(("speed", "counts"), [("off", {4}), ("normal", {2, 3, 4})])
def test_the_payment_counts_up_to_its_sum(h, speed, counts):
    h.app.settings.set("animation", speed)
    start_game(h, "amethyst", state=discard_round(new_game(3, saboteurs=(2,))).to_bytes())
    h.press("ok", settle=False)
    payment = h.app.screens.top.scene
    seen = []
    while h.busy:
        seen.append(payment.counted)
        h.wait(20)
    assert seen == sorted(seen)
    assert set(seen) - {0, 1} == counts
