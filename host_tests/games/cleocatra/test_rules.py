"""The basic rules and the rulings that fill their gaps."""

import pytest

from games.cleocatra.helpers import place, play, table
from steinreich.core.cleocatra.actions import kind_of, pack
from steinreich.core.cleocatra.effects import lay
from steinreich.core.cleocatra.layout import (
    DISPATCH,
    DROP,
    EXPLORE,
    FETCH,
    HERD,
    PASS,
    PLACE,
    RESCUE,
    SEARCH,
    TEAM_UP,
)
from steinreich.core.cleocatra.rules import Game
from steinreich.core.cleocatra.tiles import members
from steinreich.core.game import TABLE, Illegal
from steinreich.core.rng import seed_from_number

SEED = seed_from_number(5)


def offered(game, kind):
    return sorted(action - kind for action in game.legal() if kind_of(action) == kind)


def refused(game, action):
    before = game.to_bytes()
    with pytest.raises(Illegal):
        game.apply(action)
    return game.to_bytes() == before


@pytest.mark.parametrize(("seats", "counts"), [(2, [2, 2, 2, 3, 1]), (3, [3, 3, 3, 3, 1]), (4, [3, 3, 3, 3, 1])])
def test_two_players_leave_out_a_blue_an_orange_and_a_green(seats, counts):
    assert [Game(seats, b"", SEED).colours.count(colour) for colour in range(5)] == counts


@pytest.mark.parametrize(("seats", "options"), [(1, b""), (5, b""), (2, b"\2"), (2, b"\0\2")])
def test_impossible_set_ups_are_refused(seats, options):
    with pytest.raises(ValueError, match="set-up"):
        Game(seats, options, SEED)


def test_set_up_goes_round_from_the_starting_seat():
    game = Game(3, b"\1", SEED)
    for tile, (seat, places) in enumerate([(1, 1), (2, 3), (0, 4)]):
        assert (game.seat, len(game.legal()), len(offered(game, PLACE))) == (seat, places, places)
        game.apply(game.legal()[0])
        assert game.crews[seat] == 1 << tile
    assert game.seat == 1
    assert EXPLORE in game.legal()


def test_explore_then_dispatch():
    game = play(table("B0 G1", pile="PO"), EXPLORE)
    assert sorted(game.legal()) == sorted([place(0, -1), place(1, 0), place(0, 2), place(-1, 1)])
    play(game, place(0, 2))
    assert offered(game, DISPATCH) == [2]
    play(game, DISPATCH + 2)
    assert (game.seat, game.crews[0], game.supply(0), game.colours[2]) == (1, 0b101, 1, 3)


def test_explore_needs_a_pile():
    assert refused(table("B0 G1"), EXPLORE)


def test_a_tile_action_comes_first_and_only_once():
    for first in ([EXPLORE, place(0, -1)], [TEAM_UP + 1]):
        game = play(table("B0 G1 P", pile="OO"), *first)
        assert refused(game, EXPLORE)
        assert refused(game, SEARCH + 2)


def test_search_moves_an_empty_tile_to_another_place_by_the_rest():
    game = play(table("B0 G1 P"), SEARCH + 2)
    assert sorted(game.legal()) == sorted([place(0, -1), place(1, 0), place(-1, 1)])
    play(game, place(1, 0), DISPATCH + 2)
    assert members(game.near[0]) == [1, 2]
    assert members(game.near[1]) == [0]


@pytest.mark.parametrize("end", ["P0", "P1", "P!"])
def test_search_leaves_a_tile_with_a_piece(end):
    assert offered(table(f"O B0 G1 {end}"), SEARCH) == [0]


def test_search_may_not_split_the_layout_but_may_open_a_ring():
    assert offered(table("B0 G P1"), SEARCH) == []
    assert offered(table("B0 G P", "O G P1"), SEARCH) == [1, 2, 3, 4]


def test_search_leaves_a_tile_with_three_neighbours_even_if_the_rest_hold_together():
    game = table("B0 G P O B1", "O G P O B")
    assert not game.splits(2)
    assert offered(game, SEARCH) == [1, 3, 5, 6, 8, 9]


def test_dispatch_needs_a_tile_laid_or_moved_this_turn():
    game = table("B0 G1 P", pile="OO")
    assert offered(game, DISPATCH) == []
    play(game, EXPLORE, place(0, 3), TEAM_UP + 1)
    assert refused(game, DISPATCH + 3)


def test_team_up_needs_a_neighbour_with_room():
    game = table("B0 G0 P12 O", "O1", seats=3)
    assert offered(game, TEAM_UP) == [4]


def test_two_rescuer_actions_make_a_turn():
    game = play(table("B0 G1 P O"), TEAM_UP + 1, TEAM_UP + 2)
    assert (game.seat, game.crews[0]) == (1, 0b111)


def test_an_empty_supply_places_nobody():
    game = play(table("B0 G0 P0 O1", pile="Y"), EXPLORE, place(0, -1))
    assert {kind_of(action) for action in game.legal()} == {RESCUE}


def test_there_is_no_herd_in_the_basic_game():
    assert refused(table("B0 G1"), pack(HERD, 0, 1))


@pytest.mark.parametrize(
    ("rows", "other", "points", "left"),
    [
        ((". . B0",), 0, 1, []),
        ((". B B0 G",), 1, 2, []),
        ((". G B0 G",), 0, 2, []),
        ((". G B0 P", ". . O"), 1, 4, []),
        ((". G0 B0 P0", ". . O"), 1, 6, []),
        ((". G1 B0 P1!", ". . O"), 1, 4, []),  # rivals neither help nor hinder
        ((". G0! B0 P",), 1, 4, []),  # a helper may stand by an inspector
        ((". O0 B0 O0",), 0, 3, [2]),  # only the chosen orange has a helper
        ((". O0 B0 O0",), 2, 3, [0]),
        ((". O0 B0 O",), 2, 2, [0]),
        ((". B0 B0 O",), 1, 2, [0]),  # its own tile always counts
        ((". G B0 P O0",), 1, 3, [3]),  # two steps away is too far
    ],
)
def test_rescue_counts_colours_and_helpers(rows, other, points, left):
    game = table(*rows)
    tile = game.cells.index(place(0, 2) - PLACE)
    play(game, pack(RESCUE, tile, other))
    assert (game.scores[0], game.gains[0], members(game.crews[0])) == (points, points, left)
    assert game.inspected >> tile & 1
    assert game.seat == 1  # a Rescue as the first action ends the turn


def test_the_choice_is_among_all_neighbours_of_one_colour():
    assert offered(table(". O B0 O", ". . O"), RESCUE) == [pack(0, 1, other) for other in (0, 2, 3)]
    assert offered(table(". B B0 B"), RESCUE) == [pack(0, 1, 1)]


def test_no_rescue_under_an_inspector():
    assert refused(table("B0! G1", pile="P"), pack(RESCUE, 0, 0))


def test_without_a_spare_an_inspector_is_fetched_from_another_tile():
    game = play(table("B0 G1! P! O!"), pack(RESCUE, 0, 0))
    assert (game.seat, game.legal()) == (0, [FETCH + 1, FETCH + 2, FETCH + 3])
    play(game, FETCH + 2)
    assert (game.seat, members(game.inspected), game.gains[0]) == (1, [0, 1, 3], 2)


def test_a_first_action_with_no_second_is_illegal():
    game = table("O1 B0! G0! P! Y1")
    assert offered(game, TEAM_UP) == [0]  # on the pink tile all three would be inspected


def test_explore_is_not_offered_when_nothing_could_follow():
    game = table("B0! G0! P0! O1 Y", pile="O")
    assert game.legal() == [PASS]


def test_a_stuck_player_puts_a_rescuer_anywhere_then_acts():
    game = table("B12 G1 P O2!", seats=3)
    assert game.legal() == [DROP + 1, DROP + 2, DROP + 3]
    play(game, DROP + 2)
    assert sorted(game.legal()) == [TEAM_UP + 1, TEAM_UP + 3, pack(RESCUE, 2, 2)]
    play(game, TEAM_UP + 1)
    assert game.seat == 1


def test_a_stuck_player_is_not_offered_a_dead_end():
    assert table("B! G12 P1 O2", seats=3).legal() == [DROP + 2, DROP + 3]


def test_a_player_with_a_legal_turn_is_not_stuck():
    game = table("B1 G1 P")
    assert game.legal() == [SEARCH + 2]


def test_a_whole_round_of_passes_ends_the_game():
    game = play(table("B01! G01! P01! O", scores=[7, 9]), PASS)
    assert game.result() is None
    play(game, PASS)
    assert (game.seat, game.legal(), game.result().winners) == (TABLE, [], [1])


def test_a_turn_between_passes_starts_the_count_again():
    game = play(table("B0! G0! P0! O1 Y"), PASS, TEAM_UP + 4, TEAM_UP + 2, PASS)
    assert game.seat == 1


def test_the_round_is_played_out_after_23_points():
    game = play(table("B0 G1 P2 O", seats=3, scores=[21, 22, 0]), pack(RESCUE, 0, 0), pack(RESCUE, 1, 1))
    assert game.result() is None
    play(game, pack(RESCUE, 2, 2))
    assert (game.result().scores, game.result().winners) == ([23, 25, 3], [1])
    assert refused(game, PASS)


def test_22_points_do_not_end_the_game():
    assert play(table("B0 G1", scores=[0, 20], seat=1), pack(RESCUE, 1, 1)).seat == 0


def test_the_round_ends_before_the_starting_seat():
    game = table("B0 G1 P2", seats=3, scores=[21, 0, 0])
    game.options = b"\1\0"
    assert play(game, pack(RESCUE, 0, 0)).result().winners == [0]


def test_a_tie_is_shared():
    assert play(table("B0 G1", scores=[23, 21], seat=1), pack(RESCUE, 1, 1)).result().winners == [0, 1]


@pytest.mark.parametrize("heading", [1, -1, 16, -16])
def test_a_layout_may_wander_for_ever(heading):
    def ahead(cell):
        return heading * (cell & 15 if abs(heading) == 1 else cell >> 4)

    game = table("B G P O")
    shifts = 0
    for _ in range(120):
        ends = [tile for tile in range(4) if not game.splits(tile)]
        tile = min(ends, key=lambda tile: ahead(game.cells[tile]))
        cell = max(game.places(tile), key=ahead)
        lay(game, tile, cell)
        shifts += game.cells[tile] != cell
        assert all(0 < cell & 15 < 15 and 0 < cell >> 4 < 15 for cell in game.cells)
        assert [game.around(cell) for cell in game.cells] == list(game.near[:4])
    assert shifts > 5
