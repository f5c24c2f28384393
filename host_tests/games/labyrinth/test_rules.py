from collections import Counter

import pytest

from games.labyrinth.helpers import copy, fetch, go, home, idle, new_game, open_game, random_positions
from steinreich.core.game import TABLE, Illegal, Newer
from steinreich.core.labyrinth import deal, maze
from steinreich.core.labyrinth.layout import BASIC, CHILDREN, COIN, EAST, GLOW, NORTH, SHIFT, SOUTH, WALK, WEST
from steinreich.core.labyrinth.rules import Game
from steinreich.core.labyrinth.sample import sample
from steinreich.core.rng import Rng, seed_from_number

VARIANTS = (BASIC, CHILDREN, GLOW)


def letters(tile):
    return "".join(letter for bit, letter in enumerate("NESW") if tile >> bit & 1)


def shape(tile):
    return "tee" if tile.bit_count() == 3 else "straight" if tile in (5, 10) else "bend"


def refused(game, action):
    before = game.to_bytes()
    with pytest.raises(Illegal) as error:
        game.apply(action)
    assert game.to_bytes() == before
    return error.value.args[0]


def test_fixed_tiles_and_their_treasures():
    game = new_game()
    rows = [" ".join(letters(game.paths[row * 7 + column]) for column in (0, 2, 4, 6)) for row in (0, 2, 4, 6)]
    assert rows == ["ES ESW ESW SW", "NES NES ESW NSW", "NES NEW NSW NSW", "NE NEW NEW NW"]
    fixed = [game.treasures[cell] for cell in range(49) if deal.is_fixed(cell) and cell not in maze.CORNERS]
    assert fixed == list(range(1, 13))
    assert not any(game.treasures[cell] for cell in maze.CORNERS)


def test_loose_tiles():
    game = new_game()
    kinds = Counter(
        (shape(game.paths[place]), "plain" if not treasure else "day" if treasure <= 24 else "night")
        for place, treasure in enumerate(game.treasures)
        if not deal.is_fixed(place)
    )
    assert kinds == {
        ("tee", "day"): 6,
        ("bend", "day"): 6,
        ("straight", "night"): 6,
        ("bend", "night"): 6,
        ("straight", "plain"): 6,
        ("bend", "plain"): 4,
    }
    assert sorted(filter(None, game.treasures)) == list(range(1, 37))


def test_loose_tiles_are_shuffled_and_turned():
    assert {new_game(seed=seed).paths[1] for seed in range(200)} == {3, 6, 12, 9, 5, 10, 7, 11, 13, 14}


@pytest.mark.parametrize(
    ("seats", "variant", "day", "night"),
    [(2, BASIC, 12, 0), (3, BASIC, 8, 0), (4, CHILDREN, 6, 0), (2, GLOW, 4, 4), (3, GLOW, 4, 4), (4, GLOW, 3, 3)],
)
def test_cards_are_dealt_evenly(seats, variant, day, night):
    game = new_game(seats, variant)
    assert game.view(TABLE).left == [day] * seats
    assert [len(cards) for cards in game.view(TABLE).night_cards] == [night] * seats
    cards = [card for seat in range(seats) for card in game.cards(seat, 0) + game.cards(seat, 1)]
    assert len(set(cards)) == seats * (day + night)


@pytest.mark.parametrize(
    ("seats", "corners", "first", "order", "cells"),
    [
        (2, (), 0, [0, 1, 0], [0, 48]),
        (4, (), 2, [2, 3, 0, 1, 2], [0, 6, 48, 42]),
        (3, (4, 3, 1), 0, [0, 2, 1, 0], [42, 48, 0]),
        (3, (0, 1, 1), 1, [1, 0, 2, 1], [6, 0, 48]),
    ],
)
def test_players_choose_corners_and_play_goes_clockwise(seats, corners, first, order, cells):
    game = open_game(seats, first=first, corners=corners)
    assert list(game.pawns) == cells
    for seat in order:
        assert game.seat == seat
        idle(game)


@pytest.mark.parametrize(("seats", "options"), [(1, b""), (5, b""), (2, b"\2"), (2, b"\0\3"), (2, b"\0\0\5")])
def test_bad_set_up(seats, options):
    with pytest.raises(ValueError, match="seats or options"):
        Game(seats, options, bytes(16))


LINES = [(1, 7), (3, 7), (5, 7), (13, -1), (27, -1), (41, -1), (47, -7), (45, -7), (43, -7), (35, 1), (21, 1), (7, 1)]


@pytest.mark.parametrize("arrow", range(12))
def test_a_shift_moves_one_line_and_its_pawns(arrow):
    entry, step = LINES[arrow]
    cells = [entry + i * step for i in range(7)]
    game = new_game(4, seed=arrow)
    game.pawns[:] = bytes([cells[6], cells[6], cells[2], 24 if 24 not in cells else 8])
    bystander = game.pawns[3]
    tiles = list(zip(game.paths, game.treasures, strict=True))
    expected = tiles[:]
    for source, target in zip([49, *cells], [*cells, 49], strict=True):
        expected[target] = tiles[source]
    game.apply(arrow * 4)
    assert list(zip(game.paths, game.treasures, strict=True)) == expected
    assert list(game.pawns) == [entry, entry, cells[3], bystander]
    assert LINES[game.barred] == (cells[6], -step)


def test_the_spare_turns_clockwise():
    for quarters, expected in enumerate(["NE", "ES", "SW", "NW"]):
        game = new_game()
        game.paths[49] = NORTH | EAST
        game.apply(quarters)
        assert letters(game.paths[1]) == expected


def test_the_shift_is_required():
    assert refused(new_game(), WALK + 0) == "step"


def test_shifting_twice_in_a_turn_is_refused():
    game = new_game()
    game.apply(0)
    assert {refused(game, action) for action in range(WALK)} == {"step"}
    assert {refused(copy(game), action) for action in range(WALK)} == {"step"}


def test_only_the_arrow_where_the_spare_came_out_is_forbidden():
    game = new_game()
    assert game.legal() == list(range(48))
    go(game, 0)
    assert sorted(set(range(48)) - set(game.legal())) == [32, 33, 34, 35]
    assert refused(game, 33) == "barred"


def test_walks_need_both_tiles_open_and_do_not_wrap_round_the_board():
    paths = bytearray(50)
    paths[6], paths[7] = EAST | SOUTH | WEST, WEST
    paths[13], paths[5], paths[20] = NORTH | SOUTH, NORTH | SOUTH, NORTH
    before = bytearray(49)
    assert maze.walks(paths, 6, before) == [6, 13, 20]
    assert [before[cell] - 1 for cell in (13, 20)] == [6, 13]
    game = new_game()
    game.apply(0)
    assert refused(game, WALK + 48) == "no_path"
    assert refused(game, 100) == refused(game, -1) == "unknown"


def test_no_side_leads_off_the_board():
    for cell in range(49):
        row, column = divmod(cell, 7)
        assert letters(maze.INWARD[cell]) == "N" * (row > 0) + "E" * (column < 6) + "S" * (row < 6) + "W" * (column > 0)


def test_pawns_may_stay_and_do_not_block():
    game = open_game()
    go(game, 48)
    go(game, 48)
    assert list(game.pawns) == [48, 48]


def test_only_the_top_card_counts():
    game = open_game()
    first, second, *_ = game.cards(0, 0)
    fetch(game, second)
    fetch(game, first)  # the other seat gains nothing from it
    assert game.view(TABLE).found == [b"", b""]
    fetch(game, first)
    assert game.view(TABLE).found == [bytes([first]), b""]
    assert game.view(0).wanted == [bytes([second]), b""]


def test_being_pushed_onto_the_target_is_not_a_move():
    game = open_game(first=1)
    target = game.cards(0, 0)[0]
    place = game.treasures.index(target)
    game.treasures[place], game.treasures[49] = game.treasures[49], target
    game.pawns[0] = 43
    go(game, 6)
    assert game.treasures[game.pawns[0]] == target
    assert game.found(0) == b""
    game.apply(4)
    game.apply(WALK + 1)  # staying on it does end the turn there
    assert game.found(0) == bytes([target])


@pytest.mark.parametrize("variant", [BASIC, CHILDREN])
def test_the_first_pawn_home_with_everything_wins(variant):
    game = open_game(variant=variant)
    go(game, home(game, 0))
    idle(game)
    cards = game.cards(0, 0)
    for card in cards if variant == BASIC else reversed(cards):
        fetch(game, card)
        fetch(game, game.cards(1, 0)[0])
    go(game, home(game, 1))
    assert game.result() is None
    go(game, home(game, 1))
    assert (game.result().scores, game.result().winners) == ([12, 12], [1])
    assert (game.seat, game.legal(), refused(game, 0)) == (TABLE, [], "over")


def test_childrens_cards_lie_open():
    game = new_game(3, CHILDREN)
    assert game.view(TABLE).wanted == [game.cards(seat, 0) for seat in range(3)]


def play_until_night(seats=2, others_find=0):
    game = open_game(seats, GLOW)
    for turn, card in enumerate(game.cards(0, 0)):
        assert not game.night
        fetch(game, card)
        while game.seat and not game.night:
            fetch(game, game.cards(game.seat, 0)[0]) if turn < others_find else idle(game)
    return game


def test_night_treasures_are_unseen_and_cannot_be_taken_by_day():
    game = open_game(variant=GLOW)
    assert max(game.view(0).treasures) == 24
    fetch(game, game.cards(0, 1)[0])
    assert game.found(0) == b""


def test_night_falls_with_the_last_day_treasure():
    game = play_until_night(3, others_find=3)
    view = game.view(TABLE)
    assert (view.night, view.seat, view.step, view.left) == (1, 1, SHIFT, [4, 4, 4])
    assert view.treasures[view.pawns[0]] == view.walk_find
    assert sorted(filter(None, view.treasures)) == list(range(1, 37))
    fetch(game, game.cards(1, 0)[0])  # the card was dropped
    assert len(game.found(1)) == 3


@pytest.mark.parametrize(
    ("coin", "other_day", "other_night", "scores", "winners"),
    [(5, 0, 4, [12, 13], [1]), (3, 0, 4, [12, 11], [0]), (1, 3, 4, [12, 12], [0]), (3, 1, 4, [12, 12], [0])],
)
def test_glow_scoring(coin, other_day, other_night, scores, winners):
    game = play_until_night(others_find=other_day)
    for mine, theirs in zip(reversed(game.cards(1, 1)), game.cards(0, 1)[:other_night], strict=True):
        fetch(game, mine)
        fetch(game, theirs)
    go(game, home(game, 1))
    assert (game.seat, game.legal(), game.result(), game.view(1).coin) == (1, [COIN, COIN + 1, COIN + 2], None, 0)
    assert refused(game, 0) == "step"
    game.apply(COIN + game.coins.index(coin))
    assert (game.result().scores, game.result().winners, game.view(TABLE).coin) == (scores, winners, coin)


def test_a_tie_on_points_and_cards_is_shared():
    game = play_until_night(4, others_find=0)
    for seat in (0, 2):
        for card in game.dealt(seat, 0) + game.dealt(seat, 1):
            game.taken[card] = 1
    for card in game.dealt(1, 1):
        game.taken[card] = 1
    go(game, home(game, 1))
    game.apply(COIN + game.coins.index(1))
    assert (game.result().scores, game.result().winners) == ([9, 7, 9, 0], [0, 2])


def test_views_hide_each_kind_of_secret():
    game = new_game(3, GLOW)
    other = copy(game)
    other.coins.reverse()
    other.deck[1], other.deck[23] = other.deck[23], other.deck[1]  # below seat 0's top card
    straights = [other.treasures.index(25), other.treasures.index(26)]
    other.treasures[straights[0]], other.treasures[straights[1]] = 26, 25
    for viewer in (TABLE, 0, 1, 2):
        assert vars(game.view(viewer)) == vars(other.view(viewer))
    other.deck[4], other.deck[22] = other.deck[22], other.deck[4]  # seat 1's target
    assert [vars(game.view(viewer)) == vars(other.view(viewer)) for viewer in (TABLE, 0, 1, 2)] == [1, 1, 0, 1]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_samples_fit_the_view_and_hold_every_card_and_treasure(seats, variant):
    rng = Rng(seed_from_number(5))
    for game in list(random_positions(seats, variant, seats, 60))[::4]:
        for viewer in (TABLE, game.seat):
            guess = sample(game.view(viewer), rng)
            assert vars(guess.view(viewer)) == vars(game.view(viewer))
            assert sorted(guess.deck) == sorted(filter(None, guess.treasures)) == list(range(1, 37))


def test_stored_states():
    data = new_game(4, GLOW).to_bytes()
    with pytest.raises(Newer):
        Game.from_bytes(b"\3" + data[1:])
    for damaged in (b"", data[:9], data[:-1], data + b"\0"):
        with pytest.raises(ValueError, match="size"):
            Game.from_bytes(damaged)
