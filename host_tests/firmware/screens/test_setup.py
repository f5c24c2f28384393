"""The lobby and the set-up of a new game, when a game has been played before."""

import pytest

from steinreich.tools.sim.handheld import Handheld
from support.layout import go_to, select, start_game, top, words


@pytest.fixture
def h():
    with Handheld(draw=False) as handheld:
        yield handheld
        assert not handheld.errors, handheld.error_report()


def to_lobby(h):
    h.app.session.save()
    h.module("steinreich.firmware.flow").leave_to_lobby(h.app, h.app.session.id)
    h.settle()
    assert top(h) == "lobby"


def rows_and_cursor(h):
    screen = h.app.screens.top
    return [row.name for row in screen.rows], screen.rows[screen.picker.index].name


def test_the_lobby_keeps_its_order_and_starts_on_the_likeliest_row(h):
    h.press("ok")
    assert rows_and_cursor(h) == (["tutorial", "new_game", "rules", "tally"], "tutorial")
    start_game(h, "steinreich")
    to_lobby(h)
    assert rows_and_cursor(h) == (["tutorial", "resume", "new_game", "rules", "tally"], "resume")
    select(h, "rules")
    h.press("back")
    assert rows_and_cursor(h)[1] == "rules"


def test_the_codes_are_explained_on_their_row(h):
    h.press("ok")
    select(h, "new_game")
    assert "button code" not in words(h)
    go_to(h, rows_and_cursor(h)[0].index("codes"))
    assert "button code" in words(h)
