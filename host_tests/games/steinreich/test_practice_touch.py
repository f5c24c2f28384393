"""What a finger can do in puzzles, hints and the coach beyond what their tours show."""

import pytest

from games.steinreich.coach_helpers import fair_game, finish, open_coach
from games.steinreich.tour_puzzles import from_menu, open_puzzle, packed
from steinreich.core.steinreich.view import action_face
from steinreich.firmware.games.steinreich.steps import CONFIRM, TOOL
from steinreich.tools.sim.handheld import Handheld
from support.layout import start_game, tap_choice, tap_for_presses, top, words


@pytest.fixture
def h():
    with Handheld("cyd", draw=False) as handheld:
        yield tap_for_presses(handheld)
        assert not handheld.errors, handheld.error_report()


def tap_cell(h, cell):
    x, y, width, height = h.app.screens.top.board.spot(cell)
    h.tap(x + width // 2, y + height // 2)


def test_a_puzzle_is_solved_in_three_taps_from_its_task(h):
    open_puzzle(h, 0)
    screen, placement = h.app.screens.top, packed(0).solutions[0][0]
    assert "Tap a space" in words(h)
    tap_cell(h, screen.view.action_cell(placement))
    tap_choice(h, screen.entry.offered.index(action_face(placement)))
    assert (screen.entry.step, screen.tried) == (CONFIRM, [])
    h.press("ok")
    assert "Solved!" in words(h) and h.taps == 3


@pytest.mark.parametrize("in_a_puzzle", [False, True])
def test_a_tap_on_another_space_changes_a_hinted_turn(h, in_a_puzzle):
    if in_a_puzzle:
        open_puzzle(h, 0)
    else:
        start_game(h, "steinreich", actions=[action for turn in fair_game(0)[:4] for action in turn])
    for row in ["puzzle_hint"] * 3 if in_a_puzzle else ["hint"]:
        from_menu(h, row)
    entry = h.app.screens.top.entry
    assert entry.step == CONFIRM and ("Hint" in words(h)) != in_a_puzzle
    other = next(space for space in entry.view.free_spaces() if space != entry.cell)
    tap_cell(h, other)
    assert (entry.step, entry.cell) == (TOOL, other)


def test_a_tap_opens_a_costly_turn_and_another_compares_without_playing_on(h):
    finish(h, 0, fair_game(0))
    open_coach(h)
    verdict = h.app.screens.top.findings.costly[2]
    tap_choice(h, 2)
    assert f"Turn {verdict.turn + 1}:" in words(h)
    for better in True, True, False:
        tap_choice(h, int(better))
        assert (top(h), h.app.screens.top.shows_better) == ("coach_turn", better)
