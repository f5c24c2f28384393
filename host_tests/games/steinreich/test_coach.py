"""Hints and the coach on the handheld."""

import random

import pytest

from games.steinreich import helpers
from games.steinreich.bot_helpers import EDITIONS, played
from games.steinreich.coach_helpers import fair_game, finish, open_coach, random_turn
from games.steinreich.tour import at, menu
from steinreich.core.match_layout import HELPED, KNOWN_DEAL
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich.analysis import judge
from steinreich.core.steinreich.analysis_game import GLANCE
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.verdict import whole_points
from steinreich.tools.games.steinreich.coach import finished
from steinreich.tools.sim.handheld import Handheld
from support.layout import select, start_game, top, words


@pytest.fixture
def h():
    with Handheld(draw=False) as handheld:
        yield handheld
        assert not handheld.errors, handheld.error_report()


def start(h, turns):
    start_game(h, "steinreich", actions=[action for turn in fair_game(0)[:turns] for action in turn])
    while top(h) == "peek":
        h.press("back")


def to_results(h):
    while h.screen != "results":
        h.press("ok")
    h.settle()


def test_a_hint_says_why_and_marks_the_saved_game(h):
    start(h, 11)
    assert not h.app.session.match.has(HELPED)
    menu(h, "hint")
    score = h.app.session.match.game.open_score(1)
    said = words(h)
    h.press("ok")
    assert f"Takes {h.app.session.match.game.open_score(1) - score} " in said
    start(h, 11)
    menu(h, "hint")
    h.press("back")
    assert "Hint" not in words(h)
    h.power_cycle()
    assert h.app.session.match.has(HELPED) and h.turns() == 11


@pytest.mark.parametrize("answer", ["agree", "cancel"])
def test_a_take_back_marks_the_saved_game_once_all_agree(h, answer):
    at(h, 0, 2)
    menu(h, "take_back")
    select(h, "agree")
    select(h, answer)
    h.power_cycle()
    assert (h.turns(), h.app.session.match.has(HELPED)) == ((1, True) if answer == "agree" else (2, False))


def test_the_analysis_shows_progress_and_can_be_left(h):
    start_game(h, "steinreich", actions=[action for turn in fair_game(0) for action in turn])
    to_results(h)
    rows = [row.name for row in h.app.screens.top.rows]
    open_coach(h, settle=False)
    while h.screen != "coach" or len(h.app.screens.top.findings.leads) < 2:
        h.wait(5)
    assert "of 32" in words(h)
    h.press("back", settle=False)
    h.settle()
    assert top(h) == "results" and [row.name for row in h.app.screens.top.rows] == rows


def test_every_costly_turn_is_shown_on_the_largest_mat(h):
    game, chance, turns = Game(2, EDITIONS["largest"], seed_from_number(0)), random.Random(0), []
    while game.turns < 32:
        turns.append(random_turn(game, chance))
        game = played(game, turns[-1])
    finish(h, 0, turns, options=EDITIONS["largest"], computers=[1])
    open_coach(h)
    for index, verdict in enumerate(h.app.screens.top.findings.costly):
        select(h, index)
        assert f"Turn {verdict.turn + 1}:" in words(h)
        h.press("down", "back")
    assert index == 5


def test_a_shared_win_comes_back_with_its_remark(h):
    seed = 246  # its random game ends level
    finish(h, seed, helpers.turns(seed), "tie_shared")
    open_coach(h)
    h.press("back")
    assert "Level on points and on amethysts" in words(h)


def test_the_results_come_back_whole_after_the_coachs_reset(h):
    finish(h, 0, fair_game(0))
    h.app.session.first_game, h.app.session.revisited = {"0": 500, "1": 1}, True
    h.app.screens.top._ending.show()
    h.settle()
    before, files, resets = words(h), h.files(), h.chip.soft_resets
    open_coach(h)
    h.press("back")
    assert "Over both games" in before and (words(h), h.files(), h.chip.soft_resets) == (before, files, resets + 2)


def test_a_game_that_is_not_saved_goes_to_the_coach_without_a_reset(h):
    finish(h, 0, fair_game(0))
    session = h.app.session
    session.unsaved = True
    open_coach(h, settle=False)
    h.wait(50)
    assert top(h) == "coach" and h.app.session is session


def test_a_damaged_log_is_reported(h):
    finish(h, 0, fair_game(0))
    h.app.session.match.log = h.app.session.match.log[:3] * 2
    open_coach(h)
    assert "Moves damaged" in words(h)


def test_playing_on_from_a_costly_turn_and_asking_before_a_game_is_replaced(h):
    finish(h, 0, fair_game(0))
    open_coach(h)
    coach = h.app.screens.top
    assert [verdict.seat for verdict in coach.findings.costly] == [0, 0, 0, 1, 1, 1]
    worst = max(coach.findings.costly, key=lambda verdict: verdict.loss)
    h.rapid("ok", 2, 120)
    h.settle()
    assert top(h) == "coach_turn" and f"Turn {worst.turn + 1}:" in words(h)
    h.press("down")
    assert h.app.screens.top.shows_better
    h.press("ok")
    h.power_cycle()
    match = h.app.session.match
    assert list(match.actions()) == [action for turn in fair_game(0)[: worst.turn] for action in turn]
    assert match.has(HELPED) and match.has(KNOWN_DEAL)

    flow, tally = h.module("steinreich.firmware.flow"), h.module("steinreich.firmware.history").Tally("steinreich")
    flow.look_back(h.app, "steinreich", tally.last_game())
    h.settle()
    h.app.screens.stack[0].show_results()
    h.settle()
    open_coach(h)
    h.press("right", "ok")
    other, files = h.app.screens.top._verdict.turn, h.files()
    h.press("ok")
    select(h, "keep_old")
    assert top(h) == "coach_turn" and h.files() == files
    h.press("ok")
    select(h, "replace_old")
    assert h.turns() == other != worst.turn


def test_a_turn_that_is_chosen_before_it_is_prepared_is_the_one_under_the_cursor(h):
    finish(h, 0, fair_game(0))
    open_coach(h)
    coach, keys = h.app.screens.top, h.module("steinreich.firmware.keys")
    start = coach.picker.index
    coach.key(keys.NEXT)
    next(coach.task)
    coach.key(keys.OK)
    h.settle()
    assert coach.picker.index != start
    assert h.app.screens.top._view.turns == coach.findings.costly[coach.picker.index].turn


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_it_runs_on_micropython(board):
    with Handheld(board, draw=False) as h:
        start(h, 32)
        files = {f"data/{name.rpartition('/')[2]}": data for name, data in h.files().items()}
    with Handheld(board, "micropython", "200K", files=files, draw=False) as h:
        to_results(h)
        h.execute("app.screens.top._ending.coach()")
        h.wait(1, settle=True)
        first = finished(judge(helpers.new(0), fair_game(0)[0], GLANCE))
        assert h.execute("result = app.screens.top.findings.leads[0]") == whole_points(first.lead)
        h.press("ok", "ok")
        assert not h.errors, h.error_report()
        assert h.turns() < 32
