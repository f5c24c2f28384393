from functools import partial

import pytest

from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.labyrinth.layout import BASIC, CHILDREN, GLOW
from steinreich.tools.device import matches
from steinreich.tools.tournament.duels import duel
from steinreich.tools.tournament.runtime import on_micropython


@pytest.fixture(scope="module")
def play():
    with on_micropython() as call:
        yield partial(call, "play")


def test_viper_and_cpython_play_the_same_game(play):
    setup = "labyrinth", [HARD, EASY], [0, GLOW], 3
    assert play(*setup) == matches.play(*setup)


def test_computers_never_stall_a_game(play):
    tables = [[level] * seats for level in (EASY, NORMAL, HARD) for seats in (2, 4)]
    games = [play("labyrinth", levels, [0, variant], 9) for levels in tables for variant in (BASIC, CHILDREN, GLOW)]
    assert len(games) == 18
    assert all(winners and len(actions) < 300 for winners, actions in games)


def test_the_easy_computer_beats_random_play(play):
    assert duel("labyrinth", [0, BASIC], EASY, matches.RANDOM, range(1, 4), play).wins == 6
