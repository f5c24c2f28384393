"""The lobby and the set-up of a new game, when a game has been played before."""

import pytest

from steinreich.core.game import HARD
from steinreich.core.games import facts
from steinreich.core.match_layout import PERSON, UNAIDED, WARNINGS
from steinreich.tools.sim.handheld import Handheld
from support.layout import go_to, select, start_game, top, words

LATER_ROWS = ["puzzles"] * facts("steinreich").puzzles + ["people"]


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


def start_over(h):
    for row in "new_game", "start", "replace_old":
        select(h, row)
    return [(seat.emblem, seat.level, seat.help) for seat in h.app.session.seats]


def test_the_lobby_keeps_its_order_and_starts_on_the_likeliest_row(h):
    h.press("ok")
    assert rows_and_cursor(h) == (["tutorial", "new_game", "rules", "tally", *LATER_ROWS], "tutorial")
    start_game(h, "steinreich")
    to_lobby(h)
    assert rows_and_cursor(h) == (["tutorial", "resume", "new_game", "rules", "tally", *LATER_ROWS], "resume")
    select(h, "rules")
    h.press("back")
    assert rows_and_cursor(h)[1] == "rules"


def test_each_character_keeps_its_level_and_help_whoever_started(h):
    start_game(h, "steinreich", emblems=[1, 0], computers={1: HARD})
    h.app.session.seats[0].help, h.app.session.seats[1].help = WARNINGS, UNAIDED
    to_lobby(h)
    assert start_over(h) == [(0, HARD, UNAIDED), (1, PERSON, WARNINGS)]


def test_the_same_characters_play_again(h):
    start_game(h, "cleocatra", 3, b"\0\0", emblems=[1, 2, 3], computers={2: HARD})
    to_lobby(h)
    assert start_over(h) == [(1, PERSON, 0), (2, PERSON, 0), (3, HARD, 0)]


def test_the_codes_are_explained_on_their_row(h):
    h.press("ok")
    select(h, "new_game")
    assert "button code" not in words(h)
    go_to(h, rows_and_cursor(h)[0].index("codes"))
    assert "button code" in words(h)


def test_only_people_are_offered_help(h):
    h.press("ok")
    select(h, "new_game")
    assert [row for row in rows_and_cursor(h)[0] if "help" in row] == ["help_level0", "help_level1"]
    select(h, "seat0")
    assert [row for row in rows_and_cursor(h)[0] if "help" in row] == ["help_level1"]
