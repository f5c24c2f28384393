from collections import Counter

import pytest

from games.amethyst.helpers import (
    CARDS,
    STONE_NE,
    STONE_NW,
    TREASURE,
    dig_east,
    discard_round,
    face_up,
    hold,
    new_game,
    offered,
    play,
)
from steinreich.core.amethyst.deal import pile
from steinreich.core.amethyst.layout import DIGGING, DISCARD, JOINED, OVER, PICKING, START, UNMASKING
from steinreich.core.amethyst.rules import Game
from steinreich.core.amethyst.table import GOALS
from steinreich.core.game import TABLE, Illegal
from steinreich.core.rng import seed_from_number
from steinreich.tools.games.amethyst.notation import card_name, cell_at

IN_THE_MIDDLE = (STONE_NE, TREASURE, STONE_NW)


def lies(game, x, y):
    return card_name(game.table[cell_at(x, y)] & ~JOINED)


# The mistakes that other implementations shipped.


def test_a_tunnel_carries_on_through_a_stone():
    game = dig_east(new_game(goals=(TREASURE, STONE_NW, STONE_NE)), 7)
    assert (game.phase, lies(game, 8, 0)) == (DIGGING, "nw")
    assert "ns 8,1" in offered(game, "ns")
    assert play(game, "ns 8,1").phase == UNMASKING


def test_maps_and_rockfalls_are_dealt():
    game = new_game()
    dealt = Counter(map(card_name, b"".join(game.hands) + game.deck))
    shapes = {"nesw": 5, "nes": 5, "new": 5, "ns": 4, "ew": 3, "ne": 5, "nw": 4}
    assert dealt == {
        **shapes,
        **{f"dead-{shape}": 1 for shape in [*shapes, "n", "e"]},
        **{f"break-{tool}": 3 for tool in ("pick", "lamp", "cart")},
        **{f"repair-{tool}": 2 for tool in ("pick", "lamp", "cart")},
        **{f"repair-{tools}": 1 for tools in ("pick-lamp", "pick-cart", "lamp-cart")},
        "rockfall": 3,
        "map": 6,
    }
    in_hands = {card_name(card) for seed in range(5) for hand in new_game(seed=seed).hands for card in hand}
    assert {"map", "rockfall"} <= in_hands


@pytest.mark.parametrize(
    ("seats", "saboteurs", "hand", "pay"),
    [(3, 1, 6, 4), (4, 1, 6, 4), (5, 2, 6, 3), (6, 2, 5, 3), (7, 3, 5, 3), (8, 3, 4, 3), (9, 3, 4, 3), (10, 4, 4, 2)],
)
def test_role_counts_hands_and_the_saboteurs_pay(seats, saboteurs, hand, pay):
    game = new_game(seats)
    expected = [0] * seats
    for _ in range(3):
        assert game.saboteurs.bit_count() == saboteurs
        assert [len(cards) for cards in game.hands] == [hand] * seats
        discard_round(game)
        assert (len(game.history), game.deck, set(game.hands)) == (67, b"", {b""})
        expected = [total + pay * (game.saboteurs >> seat & 1) for seat, total in enumerate(expected)]
        game.apply(0)
    assert game.result().scores == expected
    assert len(game.gems) == 28


def test_no_card_beyond_a_dead_end():
    game = play(new_game(), "dead-nesw 1,0")
    assert offered(game, "nesw") == {"nesw -1,0", "nesw 0,1", "nesw 0,-1"}


def test_no_card_without_a_link_to_the_start():
    game = play(dig_east(new_game(), 3), "rockfall 1,0")
    assert offered(game, "ew") == {"ew -1,0", "ew 1,0"}
    assert not game.table[cell_at(2, 0)] & JOINED
    assert "ew 4,0" in offered(play(game, "ew 1,0"), "ew")


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ("nw 8,1", [True, False, False]),
        ("sw 8,1", [False, True, False]),
        ("new 8,1", [True, False, False]),
        ("esw 8,1", [False, True, False]),
        ("nsw 8,1", [True, True, False]),
        ("ew 8,1", [False, False, False]),
        ("dead-nesw 8,1", [False, False, False]),
    ],
)
def test_a_turned_card_reveals_the_goals_that_it_opens_to(last, expected):
    game = dig_east(play(new_game(goals=(STONE_NE, STONE_NW, TREASURE)), "es 0,1"), 7, y=1)
    assert face_up(play(game, last)) == expected


def test_seven_cards_lie_between_the_start_and_a_goal():
    assert (START, *GOALS) == (cell_at(0, 0), cell_at(8, 2), cell_at(8, 0), cell_at(8, -2))
    game = dig_east(new_game(goals=IN_THE_MIDDLE), 6)
    assert face_up(game) == [False, False, False]
    assert play(game, "ew 7,0").phase == UNMASKING


# Paths.


def test_a_card_turns_by_180_degrees_only():
    assert offered(new_game(), "ns") == {"ns 0,1", "ns 0,-1"}
    assert offered(new_game(), "ne") == {"ne -1,0", "ne 0,-1", "sw 1,0", "sw 0,1"}
    game = new_game()
    game.hands[0] = bytes((CARDS["ns"],))
    with pytest.raises(Illegal):
        game.apply(CARDS["ew"] << 7)


def test_every_edge_must_match_even_a_cut_off_or_dead_neighbour():
    game = play(new_game(), "ew 1,0", "es 0,1")
    assert "nesw 1,1" not in offered(game, "nesw")
    assert "ew 1,1" in offered(game, "ew")
    game = play(new_game(), "dead-nesw 1,0", "es 0,1")
    assert "ew 1,1" not in offered(game, "ew")
    assert "nesw 1,1" in offered(game, "nesw")


@pytest.mark.parametrize(("card", "dx", "dy"), [("ew", -1, 0), ("ns", 0, 1), ("ns", 0, -1)])
def test_the_table_has_no_edge(card, dx, dy):
    game = play(new_game(), *(f"{card} {dx * step},{dy * step}" for step in range(1, 41)))
    assert f"{card} {dx * 41},{dy * 41}" in offered(game, card)
    assert Game.from_bytes(game.to_bytes()).table == game.table


@pytest.mark.parametrize(("stone", "way"), [(STONE_NE, "sw"), (STONE_NW, "nw")])
def test_a_stone_is_turned_to_fit(stone, way):
    game = dig_east(new_game(goals=(TREASURE, stone, STONE_NE + STONE_NW - stone)), 7)
    assert lies(game, 8, 0) == way


def test_a_stone_may_clash_and_its_wall_stops_a_tunnel():
    game = dig_east(play(new_game(goals=(TREASURE, STONE_NW, STONE_NE)), "es 0,1"), 8, y=1)
    play(dig_east(game, 7), "rockfall 1,1")
    assert lies(game, 8, 0) == "nw"  # its north opening meets the wall of 8,1
    assert not game.table[cell_at(8, 1)] & JOINED


def test_refilling_a_gap_reveals_a_goal_and_a_stone_leads_into_the_next():
    game = new_game(goals=(TREASURE, STONE_NW, STONE_NE))
    game.table[cell_at(8, 1)] = CARDS["ns"]
    game.table[cell_at(7, 0)] = CARDS["ew"]
    play(dig_east(game, 5), "rockfall 2,0")
    game.table[cell_at(6, 0)] = CARDS["ew"]
    assert face_up(play(game, "discard map")) == [False, False, False]
    assert face_up(play(game, "ew 2,0")) == [True, True, False]
    assert game.phase == UNMASKING


# Action cards.


def test_a_broken_tool_stops_digging_and_nothing_else():
    game = play(new_game(), "break-lamp 1")
    assert offered(game, "nesw") == set()
    assert offered(game, "map") == {"map upper", "map middle", "map lower"}
    hold(game, "nesw")
    with pytest.raises(Illegal):
        game.apply(CARDS["nesw"] << 7)


def test_one_break_of_each_kind_on_anyone():
    game = play(new_game(3), "break-pick 0", "break-lamp 0", "break-cart 0")
    assert game.broken[0] == 7
    assert offered(game, "break-pick") == {"break-pick 1", "break-pick 2"}


def test_a_repair_must_match_and_a_double_mends_one():
    game = play(new_game(), "break-pick 4", "break-lamp 4")
    assert offered(game, "repair-cart") == set()
    assert offered(game, "repair-pick-lamp") == {"repair-pick-lamp 4 pick", "repair-pick-lamp 4 lamp"}
    assert play(game, "repair-pick-lamp 4 lamp").broken[4] == 1


def test_a_rockfall_spares_the_start_and_the_goals():
    assert offered(new_game(), "rockfall") == set()
    game = dig_east(new_game(), 7)
    assert offered(game, "rockfall") == {f"rockfall {x},0" for x in range(1, 8)}
    assert offered(game, "map") == {"map upper", "map lower"}


def test_only_the_reader_sees_what_a_map_shows():
    game = play(new_game(), "map upper")
    assert [game.view(viewer).goals for viewer in (0, 1, TABLE)] == [b"\x0f\0\0", bytes(3), bytes(3)]


def test_a_discard_is_face_down_and_draws():
    game = new_game()
    top = game.deck[0]
    play(game, "discard rockfall")
    assert (game.view(1).history, game.hands[0][-1], len(game.hands[0])) == ([0], top, 6)


def test_a_card_that_is_not_held_is_refused():
    game = new_game()
    game.hands[0] = bytes((CARDS["map"],))
    with pytest.raises(Illegal):
        game.apply(CARDS["rockfall"] << 7 | DISCARD)


# The end of a round.


def pickers(game):
    order = []
    while game.phase == PICKING:
        order.append(game.seat)
        game.apply(game.legal()[-1])
    return order


def test_the_finder_picks_first_and_the_cards_go_round_counter_clockwise():
    game = dig_east(new_game(goals=IN_THE_MIDDLE, saboteurs=(0, 3)), 7)
    assert game.view(TABLE).saboteurs == 0b01001
    game.gems = b"\1\2\1\1\2" + game.gems[5:]
    game.apply(0)
    assert [game.view(viewer).offer for viewer in (1, 2, TABLE)] == [b"\1\1\1\2\2", b"", b""]
    assert pickers(game) == [1, 4, 2, 1, 4]
    assert list(game.totals) == [0, 3, 1, 0, 3]
    assert (game.round, game.seat, len(game.table), max(game.broken)) == (1, 2, 4, 0)
    assert (game.view(1).totals, game.view(TABLE).totals) == (b"\0\3\0\0\0", bytes(5))


def test_a_saboteur_who_lays_the_last_card_gets_nothing():
    game = dig_east(new_game(goals=IN_THE_MIDDLE, saboteurs=(0, 1)), 7)
    game.apply(0)
    assert pickers(game) == [4, 3, 2, 4, 3]
    assert game.totals[:2] == b"\0\0"


def test_the_seekers_share_what_is_left_when_the_cards_run_short():
    game = new_game(10)
    picks = []
    for _ in range(3):
        game.goals = bytes(IN_THE_MIDDLE)
        dig_east(game, 7).apply(0)
        picks.append(len(pickers(game)))
    assert picks == [10, 10, 8]
    assert sum(game.result().scores) == sum(pile("gems")) == 16 + 2 * 12


def test_a_one_round_game_with_a_shared_win():
    game = discard_round(new_game(saboteurs=(1, 3), options=b"\2\1"))
    assert game.opener == 2
    game.apply(0)
    assert (game.phase, game.result().winners, game.view(TABLE).totals) == (OVER, [1, 3], b"\0\3\0\3\0")


@pytest.mark.parametrize(("seats", "options"), [(2, b""), (11, b""), (3, b"\3"), (3, b"\0\2")])
def test_an_impossible_set_up_is_refused(seats, options):
    with pytest.raises(ValueError, match="options"):
        Game(seats, options, seed_from_number(0))
