import pytest

from games.labyrinth.helpers import copy, decide, home, new_game, random_positions
from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.labyrinth import bot, maze
from steinreich.core.labyrinth.layout import BASIC, CHILDREN, EAST, GLOW, SPARE, WALK, WEST
from steinreich.tools import vipercheck

LEVELS = (bot.GREEDY, NORMAL, HARD)


def goal_cells(game, seat):
    view = game.view(seat)
    if not view.left[seat]:
        return {home(game, seat)}
    return {game.treasures.index(card) for card in view.wanted[seat]} - {SPARE}


def after_each_shift(game):
    for action in game.legal():
        trial = copy(game)
        trial.apply(action)
        yield action, trial


def arriving_shifts(game):
    return [
        action
        for action, trial in after_each_shift(game)
        if goal_cells(trial, game.seat) & {walk - WALK for walk in trial.legal()}
    ]


def arrives(game, actions):
    trial = copy(game)
    trial.apply(actions[0])
    goals = goal_cells(trial, game.seat)
    trial.apply(actions[1])
    return actions[1] - WALK in goals


def walled_game(target_at, pawn_at):
    """A maze without any paths, for a test to draw its own."""
    game = new_game()
    game.paths[:] = bytes(50)
    game.treasures[:] = bytes(50)
    game.treasures[target_at] = game.cards(0, 0)[0]
    game.pawns[0] = pawn_at
    return game


@pytest.mark.parametrize("variant", [BASIC, CHILDREN, GLOW])
def test_a_treasure_within_one_turn_is_always_taken(variant):
    outcomes = set()
    for turn, game in enumerate(random_positions(3, variant, 7, 24)):
        possible = bool(arriving_shifts(game))
        outcomes.add(possible)
        assert arrives(game, decide(game, LEVELS[turn % 3], turn)) == possible
        assert arrives(game, decide(game, HARD, turn, hurry=lambda: True)) == possible
    assert outcomes == {True, False}


def test_greedy_otherwise_ends_as_near_as_it_can():
    checked = 0
    for game in random_positions(2, BASIC, 3, 16):
        distances = {
            (action, walk): abs(goal // 7 - (walk - WALK) // 7) + abs(goal % 7 - (walk - WALK) % 7)
            for action, trial in after_each_shift(game)
            for goal in goal_cells(trial, game.seat)
            for walk in trial.legal()
        }
        if 0 < min(distances.values()) < 4:
            checked += 1
            assert distances[tuple(decide(game))] == min(distances.values())
    assert checked > 3


def test_easy_overlooks_shifts_but_takes_what_its_own_shift_opens():
    outcomes = set()
    for turn, game in enumerate(random_positions(2, CHILDREN, 5, 20)):
        actions, good = decide(game, EASY, turn), arriving_shifts(game)
        assert arrives(game, actions) == (actions[0] in good)
        outcomes.add((bool(good), actions[0] in good))
    assert {(True, True), (True, False)} <= outcomes


@pytest.mark.parametrize(("found", "tries"), [((0, 0, 0), 1), ((3, 0, 1), 1), ((0, 5, 0), 1), ((1, 5, 3), 3)])
def test_easy_tries_harder_only_while_it_is_last(found, tries):
    game = new_game(3)
    for seat, count in enumerate(found):
        for card in game.cards(seat, 0)[:count]:
            game.taken[card] = 1
    assert bot._tries(game.view(0)) == tries


@pytest.mark.parametrize("level", LEVELS)
def test_its_own_pawn_is_pushed_off_the_edge(level):
    game = walled_game(target_at=2, pawn_at=43)
    game.paths[2], game.paths[SPARE] = WEST, EAST | WEST
    assert decide(game, level) == [0, WALK + 2]


@pytest.mark.parametrize("level", LEVELS)
def test_the_forbidden_arrow_is_not_used_even_when_it_would_win(level):
    game = walled_game(target_at=2, pawn_at=0)
    game.paths[0], game.paths[2], game.paths[SPARE] = EAST, WEST, EAST | WEST
    assert decide(game, level) == [0, WALK + 2]
    game.barred = 0
    for seed in range(4):
        assert decide(game, level, seed)[0] in game.legal()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("quarters", range(4))
def test_the_search_returns_the_turn_of_the_spare_that_it_found(level, quarters):
    game = walled_game(target_at=SPARE, pawn_at=0)
    game.paths[0] = EAST
    game.paths[SPARE] = maze.turned(WEST, -quarters % 4)
    assert decide(game, level) == [quarters, WALK + 1]


def test_it_finishes_a_turn_that_was_left_after_the_shift():
    game = walled_game(target_at=2, pawn_at=0)
    game.paths[0], game.paths[2], game.paths[SPARE] = EAST, WEST, EAST | WEST
    game.apply(0)
    assert decide(game) == [WALK + 2]


def test_the_fast_count_agrees_with_the_rules():
    for game in list(random_positions(2, CHILDREN, 11, 12))[::4]:
        seat = game.seat
        expected = [set() for _ in range(49)]
        for action, trial in after_each_shift(game):
            goals = goal_cells(trial, seat)
            for cell in range(49):
                if goals & set(maze.walks(trial.paths, maze.carried(cell, action // 4))):
                    expected[cell].add(action // 4)
        search = bot._Search(game.view(seat), rng=None, hurry=None)
        counts = search.chances(search.tiles, game.barred)
        assert list(counts[:49]) == [len(arrows) for arrows in expected]


def test_secrets_never_change_its_move():
    game = new_game(3, GLOW)
    other = copy(game)
    other.deck[1:24] = bytes(reversed(other.deck[1:24]))
    other.coins.reverse()
    assert decide(game, HARD) == decide(other, HARD)


def test_the_fast_count_stays_within_32_bit_viper():
    game = new_game(variant=CHILDREN)
    expected = decide(game, NORMAL)
    with vipercheck.installed("steinreich.core.labyrinth.native"):
        assert decide(game, NORMAL) == expected
