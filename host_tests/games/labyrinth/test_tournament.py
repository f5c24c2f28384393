from functools import partial

import pytest

from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.labyrinth.bot import GREEDY
from steinreich.core.labyrinth.layout import BASIC, CHILDREN, GLOW
from steinreich.tools.device import matches
from steinreich.tools.games.labyrinth import players
from steinreich.tools.tournament.duels import duel
from steinreich.tools.tournament.runtime import on_micropython


@pytest.fixture(scope="module")
def call():
    with on_micropython(players) as call:
        yield call


@pytest.fixture
def play(call):
    return partial(call, "play")


def test_viper_and_cpython_play_the_same_game(play):
    setup = "labyrinth", [HARD, EASY], [0, GLOW], 3
    assert play(*setup) == matches.play(*setup)


def test_computers_never_stall_a_game(play):
    tables = [[level] * seats for level in (EASY, NORMAL, HARD) for seats in (2, 4)]
    games = [play("labyrinth", levels, [0, variant], 9) for levels in tables for variant in (BASIC, CHILDREN, GLOW)]
    assert len(games) == 18
    assert all(winners and len(actions) < 800 for winners, actions in games)


def test_the_easy_computer_beats_random_play(play):
    assert duel("labyrinth", [0, BASIC], EASY, matches.RANDOM, range(1, 4), play).wins == 6


@pytest.mark.parametrize(("level", "wins", "pace"), [(EASY, range(11, 19), (2.5, 4)), (GREEDY, range(4), (1, 1.4))])
def test_a_model_of_a_child_beats_easy_but_not_greedy(call, level, wins, pace):
    games = [call("against_child", level, 3, [deal % 2, CHILDREN], deal) for deal in range(20)]
    assert sum(winners == [0] for winners, _, _ in games) in wins
    assert pace[0] < sum(turns[1] for _, turns, _ in games) / sum(found[1] for _, _, found in games) < pace[1]
