from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.labyrinth.rules import BASIC, CHILDREN, GLOW
from steinreich.tools.device.labyrinth_match import RANDOM, play
from steinreich.tools.tournament.labyrinth import match, play_all


def test_viper_and_cpython_play_the_same_game():
    setup = ([HARD, EASY], GLOW, 3)
    assert play_all([setup]) == [play(*setup)]


def test_computers_never_stall_a_game():
    tables = [[level] * seats for level in (EASY, NORMAL, HARD) for seats in (2, 4)]
    games = play_all([(levels, variant, 9) for levels in tables for variant in (BASIC, CHILDREN, GLOW)])
    assert len(games) == 18
    assert all(winners and len(actions) < 300 for winners, actions in games)


def test_the_easy_computer_beats_random_play():
    assert match(EASY, RANDOM, BASIC, 6, 1).wins == 6
