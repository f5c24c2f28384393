"""Whole games and random touches on MicroPython, by a finger alone."""

import pytest

from steinreich.core.games import GAME_IDS
from steinreich.tools.bench import budgets, plans
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.monkey import monkey
from support.system import play

PIXELS_OFF = 4


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_game_is_finished_by_touches_that_are_a_little_off(game):
    with Handheld("cyd", draw=False) as twin:
        gestures = list(autoplay.plan(twin, game, scatter=PIXELS_OFF))
        bar = twin.app.canvas.bottom
    with Handheld("cyd", "micropython", "200K", draw=False) as handheld:
        play(handheld, gestures)
        assert (handheld.finished, handheld.presses) == (True, 0)
    assert plans.presses_a_turn(gestures) <= budgets.presses_budget("cyd", game)
    ends = [last for before, last in zip(gestures, gestures[1:], strict=False) if 0 <= before.turns < last.turns]
    assert ends and [last for last in ends if int(last.action.split(",")[1]) < bar] == [], "only the bar ends a turn"


@pytest.mark.parametrize(("board", "touches"), [("cyd", 1000), ("t-display", 400)])
def test_random_touches_cause_no_error(board, touches):
    screens = set()
    for seed, game in enumerate(GAME_IDS):
        with Handheld(board, "micropython", "200K", draw=False, touch=True) as handheld:
            with autoplay.twin_of(handheld) as twin:
                play(handheld, autoplay.until_playing(autoplay.plan(twin, game)))
            gestures = monkey(handheld, touches // len(GAME_IDS), seed, buttons=board != "cyd")
            screens |= {handheld.screen for _ in gestures}
            assert handheld.errors == 0, handheld.error_report()
    assert {"play", "pause"} <= screens
