"""The advanced rules: Herd and the five cats' powers."""

import pytest

from games.cleocatra.helpers import place, play, table
from steinreich.core.cleocatra.actions import kind_of, pack
from steinreich.core.cleocatra.layout import (
    DISPATCH,
    EXPLORE,
    EXTRA,
    FETCH,
    FIRST,
    HERD,
    PASS,
    POST,
    RESCUE,
    SEARCH,
    SWAP,
    TEAM_UP,
)
from steinreich.core.cleocatra.tiles import members
from steinreich.core.game import TABLE


def advanced(*rows, **more):
    return table(*rows, advanced=True, **more)


def offered(game, kind):
    return sorted(action for action in game.legal() if kind_of(action) == kind)


def test_herd_moves_a_rescuer_to_a_neighbour_with_room():
    game = advanced(". G12 B0! P0", ". . O1", seats=3)
    assert offered(game, HERD) == [pack(HERD, 1, 3)]
    play(game, pack(HERD, 1, 3), pack(RESCUE, 3, 3))
    assert (game.scores[0], members(game.crews[0])) == (2, [2])


def test_with_everyone_hemmed_in_a_new_tile_must_open_a_way():
    game = play(advanced("G0! O01! P0! G12 O2", seats=3, pile="Y"), EXPLORE)
    assert sorted(game.legal()) == sorted([place(0, -1), place(1, 0), place(-1, 1), place(1, 2)])


def test_cleocatra_scores_one_more_and_the_last_player_acts_next():
    game = play(advanced("Y0 G1 P2 O", seats=3, scores=[5, 4, 3]), pack(RESCUE, 0, 0))
    assert (game.scores, game.seat, game.stage) == ([8, 4, 3], 2, EXTRA)
    play(game, TEAM_UP + 3)
    assert (game.seat, game.stage) == (1, FIRST)


def test_cleocatra_as_a_neighbour_is_only_a_colour():
    game = play(advanced("G0 Y0 P1", scores=[5, 4]), pack(RESCUE, 0, 0))
    assert (game.scores[0], game.stage) == (8, FIRST)


def test_cleocatra_gives_no_extra_action_when_last_place_is_tied():
    game = play(advanced("Y0 G1 P2", seats=3, scores=[5, 3, 3]), pack(RESCUE, 0, 0))
    assert (game.scores[0], game.seat, game.stage) == (8, 1, FIRST)


def test_the_scorer_may_take_the_extra_action_and_it_may_be_a_tile_action():
    game = play(advanced("Y0 G1", scores=[3, 4], pile="P"), pack(RESCUE, 0, 0))
    assert (game.scores, game.seat, game.legal()) == ([6, 4], 0, [EXPLORE])
    play(game, EXPLORE, place(0, 2))
    assert (game.seat, game.stage, offered(game, DISPATCH)) == (1, FIRST, [])


def test_the_extra_action_waits_for_the_inspector():
    game = play(advanced("Y0 G1! P! O!", scores=[5, 4]), pack(RESCUE, 0, 0))
    assert game.seat == 0
    play(game, FETCH + 1)
    assert (game.seat, game.stage) == (1, EXTRA)


def test_an_extra_action_never_earns_another():
    game = advanced("Y1 G0", scores=[0, 4], seat=1)
    game.stage, game.owner = EXTRA, 0
    play(game, pack(RESCUE, 0, 0))
    assert (game.scores, game.seat, game.stage) == ([0, 7], 1, FIRST)


def test_an_impossible_extra_action_is_passed_without_counting_towards_the_end():
    game = play(advanced("Y0 G0", scores=[5, 4]), pack(RESCUE, 0, 0))
    game.crews[0] = 0b10
    assert (game.seat, game.legal()) == (1, [PASS])
    assert (play(game, PASS).passes, game.seat, game.stage) == (0, 1, FIRST)


def test_the_extra_action_comes_before_the_end_and_can_win():
    game = play(advanced("Y1 G0 B0 O", scores=[21, 22], seat=1), pack(RESCUE, 0, 0))
    assert (game.scores, game.seat) == ([21, 25], 0)
    play(game, pack(RESCUE, 1, 1))
    assert (game.seat, game.result().winners) == (TABLE, [0, 1])


def test_mafdet_moves_with_her_pieces():
    game = play(advanced("G0 P B1!"), SEARCH + 2, place(1, 0), DISPATCH + 2)
    assert (members(game.near[0]), game.crews, game.inspected) == ([1, 2], [0b101, 0b100], 0b100)


def test_no_dispatch_on_a_full_mafdet():
    assert offered(play(advanced("G0 P B12", seats=3), SEARCH + 2, place(1, 0)), DISPATCH) == []


def test_mafdet_keeps_the_other_limits_of_search():
    assert offered(advanced("G0 B1 P1"), SEARCH) == []
    assert SEARCH + 2 not in advanced("P0 G B1 O P1", "O G P O G").legal()


def test_bastet_swaps_rescuers_and_no_dispatch_follows():
    game = play(advanced("O0 G P1! Y"), pack(SWAP, 0, 2, 1))
    assert (game.seat, game.crews, game.inspected) == (0, [0b100, 0b001], 0b100)
    assert {kind_of(action) for action in game.legal()} == {TEAM_UP, HERD}


def test_bastet_never_puts_two_of_one_player_on_a_tile():
    game = advanced("O01 G02 P12 Y1", seats=3)
    assert offered(game, SWAP) == [pack(SWAP, 0, 2, 2)]


def test_bastet_needs_your_rescuer_on_her():
    assert offered(advanced("G0 O1 P1"), SWAP) == []


def test_mut_keeps_the_scorer_but_not_the_helpers():
    game = play(advanced(". G0 B0 P", ". . O"), pack(RESCUE, 0, 0))
    assert (game.scores[0], game.crews[0], game.inspected) == (3, 0b1, 0b1)


def test_a_helper_on_mut_returns():
    assert play(advanced("B0 G0"), pack(RESCUE, 0, 0)).crews[0] == 0


def test_the_princess_posts_two_inspectors_on_any_free_tiles():
    game = play(advanced("P0 G1 B! O"), pack(RESCUE, 0, 0))
    assert game.legal() == [POST + 0, POST + 1, POST + 3]
    play(game, POST + 1)
    assert game.legal() == [POST + 0, POST + 3]
    play(game, POST + 3)
    assert (game.seat, members(game.inspected), game.crews[0]) == (1, [1, 2, 3], 0)


def test_the_princess_takes_spares_first_then_inspectors_from_other_tiles():
    game = play(advanced("P0 G1 B! O!"), pack(RESCUE, 0, 0), POST + 0, POST + 1)
    assert game.legal() == [FETCH + 2, FETCH + 3]
    assert members(play(game, FETCH + 3).inspected) == [0, 1, 2]
    game = play(advanced("P0 G1 B! O! Y!"), pack(RESCUE, 0, 0), POST + 0, POST + 1, FETCH + 2, FETCH + 4)
    assert (game.seat, members(game.inspected)) == (1, [0, 1, 3])


def test_the_princess_posts_one_inspector_when_only_one_tile_is_free():
    game = play(advanced("P0 G1!"), pack(RESCUE, 0, 0), POST + 0)
    assert (game.seat, game.inspected) == (1, 0b11)


@pytest.mark.parametrize("letter", "BOGPY")
def test_the_basic_game_has_no_powers(letter):
    game = table(f"{letter}0 {letter}1", scores=[1, 0])
    assert {kind_of(action) for action in game.legal()} == {TEAM_UP, RESCUE}
    play(game, pack(RESCUE, 0, 0))
    assert (game.scores[0], game.crews[0], game.inspected, game.seat, game.stage) == (2, 0, 1, 1, FIRST)
