import pytest

from games.cleocatra.helpers import table
from steinreich.core.cleocatra.actions import kind_of, pack
from steinreich.core.cleocatra.bot import think
from steinreich.core.cleocatra.layout import (
    EXPLORE,
    FETCH,
    POST,
    RESCUE,
    TEAM_UP,
)
from steinreich.core.cleocatra.rules import Game
from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.rng import Rng, seed_from_number
from steinreich.tools.device.matches import RANDOM, play
from steinreich.tools.tournament.duels import duel
from steinreich.tools.vipercheck import installed


def slices(game, level=HARD, hurry=lambda: False):
    return list(think(game.view(game.seat), level, Rng(seed_from_number(1)), hurry))


@pytest.mark.parametrize("advanced", [False, True])
def test_it_wins_nine_in_ten_against_random_play(advanced):
    assert duel("cleocatra", [0, advanced], NORMAL, RANDOM, range(15)).share >= 0.9


def test_each_level_beats_the_one_below():
    assert duel("cleocatra", [0, True], NORMAL, EASY, range(10)).share > 0.6
    assert duel("cleocatra", [0, False], HARD, NORMAL, range(10)).share > 0.6


@pytest.mark.parametrize("level", [EASY, NORMAL, HARD])
@pytest.mark.parametrize("advanced", [False, True])
def test_four_computers_finish_a_game(level, advanced):
    game = Game(4, bytes((0, advanced)), seed_from_number(3))
    for action in play("cleocatra", [level] * 4, [0, advanced], 3)[1]:
        game.apply(action)
    assert max(game.result().scores) >= 23


def test_the_machine_code_stays_within_its_buffers_and_30_bits():
    plain = play("cleocatra", [HARD, NORMAL, EASY, RANDOM], [0, 1], 5)
    with installed("steinreich.core.cleocatra.native"):
        assert play("cleocatra", [HARD, NORMAL, EASY, RANDOM], [0, 1], 5) == plain


def test_it_brings_a_helper_for_the_winning_rescue():
    game = table(". G B1 P", ". . O0", scores=[25, 21], seat=1)
    actions = slices(game)[-1]
    assert kind_of(actions[0]) == TEAM_UP
    for action in actions:
        game.apply(action)
    assert game.result().winners == [1]


def test_hard_keeps_a_rivals_best_tile_inspected():
    game = table("B0 O! G1! P Y!")
    game.apply(pack(RESCUE, 0, 0))
    assert slices(game)[-1] != [FETCH + 2]
    game = table("P0 P G1 B", ". . O", advanced=True)
    game.apply(pack(RESCUE, 0, 0))
    assert slices(game)[-1] == [POST + 2]


def test_the_order_of_the_pile_does_not_change_its_move_and_it_stops_at_a_draw():
    moves = [slices(table("B1 G1", pile=pile))[-1] for pile in ("POY", "YOP")]
    assert moves == [[EXPLORE], [EXPLORE]]
    moves = [slices(table("B0 G1 P", pile=pile))[-1] for pile in ("GBOY", "YOBG")]
    assert moves[0] == moves[1]


@pytest.mark.parametrize("rows", [("B0 G1 P O", "O G P"), ("B1 G1 P",)])
def test_in_a_hurry_it_still_plays_a_whole_turn(rows):
    game = table(*rows, advanced=True)
    hurried = slices(game, hurry=lambda: True)
    assert len(hurried) < len(slices(game))
    for action in hurried[-1]:
        game.apply(action)
    assert game.seat == 1
