"""The rulebook's examples and rules. Its pictures are not known, so each example is rebuilt from its text."""

import itertools

import pytest

from games.steinreich.cases import ODD_EDITION
from games.steinreich.notation_helpers import cell, names, play, taken
from steinreich.core.game import TABLE, Illegal, Newer
from steinreich.core.rng import Rng, seed_from_number
from steinreich.core.steinreich.builtin import EDITION
from steinreich.core.steinreich.layout import COLLECT, ONES, RIM
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.sample import sample
from steinreich.core.steinreich.scoring import worth
from steinreich.core.steinreich.view import token_action
from steinreich.tools import vipercheck
from steinreich.tools.records import summarize
from support.playouts import Playout

WAIT = ["A compass d13", "A compass c12", "B lamp e12", "B lamp b11"]  # red rim spaces that collect nothing
PICKAXE = 3  # a face


def amethysts(game):
    return summarize(game)["amethysts"]


def test_example_a_compass_is_placed():
    game = play("A compass j1")
    assert (game.piece(cell("j1")), list(game.hand(0)), list(game.hand(1)), game.seat) == (0, [4, 5, 5], [5, 5, 5], 1)


def test_example_fifteen_squares_take_the_companion_and_it_gets_the_celestite():
    assert len(play().landings()) == 15
    game = play("companion k5", k5="m")
    assert (taken(game), game.open_score(0), list(game.hand(0))) == ({"k5"}, 1, [5, 5, 5])


def test_example_the_moth_descends_onto_a_crystal_or_an_empty_square():
    turns = ["companion k5", "A compass d1", "B lamp c2", "B pickaxe e2"]
    tiles = {"k5": "1", "c3": "1", "e5": "1"}
    assert names(play(*turns, **tiles).landings()) == {"c3", "d2", "e5"}
    game = play(*turns, "descend e5 A lamp j1", **tiles)
    assert (taken(game), game.open_score(0), game.companion(0)) == ({"e5"}, 2, cell("e5"))


def test_example_two_lamps_and_a_compass_need_a_pickaxe():
    turns = ["A lamp j1", "A lamp e6", "A compass o6"]
    assert taken(play(*turns, j6="7")) == set()
    game = play(*turns, "B pickaxe j11", j6="7")
    assert (taken(game), game.open_score(1)) == ({"j6"}, 7)


def test_example_the_moth_stands_in_for_a_lamp_and_gets_the_geode():
    game = play("companion k4", "B pickaxe j11", "A compass g4", k4="1", j4="g")
    assert (taken(game), amethysts(game), game.open_score(0)) == ({"j4"}, [["4"], []], 1)


def test_example_lamp_pickaxe_and_moth_on_two_sides_take_nothing():
    assert taken(play("companion k4", "B pickaxe j11", "A lamp m4", k4="1", j4="5")) == set()


@pytest.mark.parametrize("space", ["g4", "j1"])
@pytest.mark.parametrize("wait", [[], WAIT[:1]])
def test_example_whoever_adds_the_third_tool_on_a_free_side_gets_the_emerald(space, wait):
    game = play("companion k4", "A compass j11", "A lamp m4", *wait, f"B pickaxe {space}", k4="1", j4="5")
    assert "j4" in taken(game)
    assert game.collection(1 - len(wait))[5] >= 1


def test_example_four_spaces_see_into_two_caves_and_one_of_them_four_ways():
    game = play()
    rim = [space for space in range(195) if game.area(space) == RIM]
    assert len(rim) == 40
    shared = [space for space in rim if len({game.area(square) for square in game.seen(space)}) == 2]
    assert names(shared) == {"g4", "f5", "e6", "d7"}
    assert names(space for space in rim if space not in game.reach(space)) == {"f5"}


def test_example_a_pickaxe_sees_one_cave_where_a_compass_sees_both():
    game = play()
    assert names(game.seen(cell("a4"))) == {"b4", "c4", "d4", "e4", "f4"}
    assert names(game.seen(cell("g4"))) == {
        "b4",
        "c4",
        "d4",
        "e4",
        "f4",
        "h4",
        "i4",
        "j4",
        "k4",
        "l4",
        "g5",
        "g6",
        "g7",
    }
    game = play("A lamp d1", "A lamp j1", "B pickaxe d7", "B pickaxe j11", "A compass g4")
    assert taken(game) == {"d4", "j4"}


def test_example_a_green_geode_draws_from_the_green_bag():
    game = play("A compass d1", "B lamp c2", "B pickaxe e2", d2="g")
    assert (game.amethysts(0), game.open_score(0)) == ([(2, ONES + 2)], 0)


def test_example_a_set_of_celestites_draws_from_the_blue_bag_and_stays():
    turns = ["A compass j1", "A lamp j11", "B pickaxe i2", WAIT[0], "B pickaxe h3", WAIT[1], "B pickaxe g4"]
    assert amethysts(play(*turns, j2="s", j3="m", j4="m")) == [[], []]
    game = play(*turns, j2="s", j3="m", j4="t")
    assert (amethysts(game), game.sets(0), game.open_score(0)) == ([["4"], []], 1, 3)
    game = play(*turns, WAIT[2], "B pickaxe f5", j2="s", j3="m", j4="t", j5="s")
    assert (amethysts(game), game.open_score(0)) == ([["4"], []], 4)


def test_the_other_companion_neither_helps_nor_blocks():
    assert taken(play("companion k4", "B pickaxe j11", WAIT[0], "A compass g4", k4="1")) == set()
    assert "j4" in taken(play("companion k4", "B pickaxe j11", "A lamp m4", "A compass g4", k4="1"))


def test_the_companion_sees_only_its_own_cave():
    assert taken(play("companion h4", "A lamp d1", "B pickaxe d7", h4="1", d4="3")) == set()


def test_a_gem_that_was_left_goes_to_anybody_later():
    turns = ["A compass j1", "A lamp i2", "B pickaxe k2 leave j2"]
    assert taken(play(*turns)) == set()
    game = play(*turns, WAIT[0], j2="7")
    assert (taken(game), game.open_score(0), game.open_score(1)) == ({"j2"}, 0, 7)


def test_a_set_made_by_the_companion_draws_before_the_geodes_and_only_when_the_turn_ends():
    turns = ["A compass j1", "A lamp j11", "B pickaxe i2", "A compass d1", "B pickaxe h3", "B lamp c2"]
    game = play(*turns, WAIT[0], "B pickaxe e2 leave d2", j2="s", j3="m", n6="t", d2="g")
    game.apply(game.square_action(cell("n6")))
    assert game.view(0).amethysts(0) == [(1, 0)]
    game.apply(COLLECT)
    assert amethysts(game) == [["4", "blue"], []]


def test_the_variable_amethysts():
    turns = ["companion n6", WAIT[0], "A compass j1", "A lamp j11", "B pickaxe i2", WAIT[1], "B pickaxe h3"]
    game = play(*turns, "A compass d1", "B lamp c2", "B pickaxe e2", n6="s", j2="1", j3="3", j6="5")
    assert [worth(game, 0, ONES + i) for i in range(4)] == [2, 1, 41 - 4, 2 * (26 - 1)]
    assert (worth(game, 1, ONES), worth(game, 1, 12)) == (0, 12)


def test_views_keep_the_secrets():
    game = play("A compass j1", "A lamp i2", "B pickaxe k2", j2="g")
    assert [game.view(viewer).amethysts(0) for viewer in (0, 1, TABLE)] == [[(1, 4)], [(1, 0)], [(1, 0)]]
    assert list(game.view(0).bag(1)) == [4, 4, 5, 5, 6, 6, ONES, ONES + 1]
    rng = Rng(seed_from_number(0))
    assert {amethysts(sample(game.view(0), rng))[0][0] for _ in range(40)} == {"4"}
    assert {amethysts(sample(game.view(1), rng))[0][0] for _ in range(80)} == {"4", "5", "6", "ones", "threes"}


def test_a_staged_turn_reveals_nothing_and_leaves_the_view_alone():
    view = play("A compass j1", "A lamp i2", j2="g").view(0)
    before = bytes(view.data)
    staged = view.copy()
    staged.apply(token_action(PICKAXE, cell("k2")))
    staged.apply(COLLECT)
    assert staged.amethysts(0) == [(1, 0)]
    latest = staged.latest()
    assert (latest.origin, latest.target, latest.face, latest.draws) == (0, cell("k2"), PICKAXE, 1)
    assert (list(latest.taken), list(latest.tiles)) == ([cell("j2")], [7])
    assert view.data == before


def test_a_turn_cannot_end_before_a_placement_nor_place_twice():
    game = play()
    with pytest.raises(Illegal, match="unplaced"):
        game.apply(COLLECT)
    game.apply(token_action(0, cell("j1")))
    with pytest.raises(Illegal, match="placed"):
        game.apply(token_action(0, cell("d1")))


def by_the_book(game):
    """The collectable squares, by trying every way to give the three tools to three sides."""
    found = []
    for square in game.squares:
        sides = []
        for end, step in zip(game.reach(square), (-1, 1, -game.width, game.width), strict=True):
            wild = game.companion(game.seat) in range(square + step, end, step)
            sides.append({0, 1, 2} if wild else {game.piece(end)})
        if game.piece(square) >= 0 and any(
            0 in a and 1 in b and 2 in c for a, b, c in itertools.permutations(sides, 3)
        ):
            found.append(square)
    return found


@pytest.mark.parametrize("edition", [b"", ODD_EDITION], ids=["built-in", "odd"])
@pytest.mark.parametrize("number", range(3))
def test_sight_agrees_with_the_book_and_with_its_own_preview(edition, number):
    playout = Playout("steinreich", 2, edition, number)
    game, out, seen = playout.game, bytearray(143), 0
    with vipercheck.installed("steinreich.core.steinreich.native"):
        for action in playout:
            if game.step() < 2:
                after = game.copy()
                after.apply(action)
                place = game.action_cell(action)
                preview = out[: game.collectable(out, place, max(0, after.piece(place)))]
                assert list(preview) == list(after.ready()) == by_the_book(after)
                seen += len(preview)
    assert game.turns == 32
    assert seen > 10


def test_a_seed_gives_the_same_deal_for_ever():
    game = Game(2, b"", seed_from_number(1))
    assert "".join("smt1357g"[game.piece(square)] for square in game.squares) == (
        "5ggg537g31531g1713337s5g1553g5m7113sm5sm3t3355133t553gg3375375t33g5"
    )
    assert [list(game.bag(cave)) for cave in (1, 2, 3)] == [
        [100, 6, 4, 101, 4, 5, 6, 5],
        [9, 7, 102, 8, 8],
        [10, 103, 12],
    ]


def test_a_saved_game_keeps_its_edition(monkeypatch):
    save = Game(2, b"", bytes(16)).to_bytes()
    monkeypatch.setattr("steinreich.core.steinreich.deal.EDITION", ODD_EDITION)
    assert Game(2, b"", bytes(16)).options == ODD_EDITION
    assert Game.from_bytes(save).options == EDITION


def test_edition_bytes_from_a_later_release_or_cut_short_are_refused():
    with pytest.raises(Newer):
        Game(2, b"\x02" + EDITION[1:], bytes(16))
    for length in (1, 20, len(EDITION) - 1):
        with pytest.raises(ValueError, match="size"):
            Game(2, EDITION[:length], bytes(16))
