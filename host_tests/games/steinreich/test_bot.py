from array import array
from pathlib import Path

import pytest

from games.steinreich.bot_helpers import EDITIONS, choose, dawdling, dice, games, minimax, played
from steinreich.core.game import EASY, HARD, NORMAL, TABLE
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich import bot
from steinreich.core.steinreich import bot_layout as at
from steinreich.core.steinreich.layout import COLLECT, PLACED, RIM
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.sample import sample
from steinreich.tools.games.steinreich import players
from steinreich.tools.games.steinreich.tournament import match
from steinreich.tools.tournament.runtime import on_micropython

DEEP = 103
editions = pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)

# Any allocation raises MemoryError while the heap is locked.
LOCKED = """
def locked_slices(state):
    import micropython
    game = Game.from_bytes(binascii.unhexlify(state))
    thinking = think(game.view(game.seat), HARD, Rng(bytes(16)), lambda: False)
    slices = len(list(think(game.view(game.seat), HARD, Rng(bytes(16)), lambda: False)))
    for _ in range(3):  # the set-up
        next(thinking)
    micropython.heap_lock()
    for _ in range(slices - 4):
        next(thinking)
    micropython.heap_unlock()
    return slices - 4
"""


@pytest.fixture(scope="module")
def call():
    with on_micropython(players, {"players": Path(players.__file__).read_text(encoding="utf-8") + LOCKED}) as call:
        yield call


def hard(call, game, seed=0):
    return call("next_turn", "hard", game.to_bytes().hex(), seed)


def left_squares(view, actions):
    squares = []
    for action in actions[:-1]:
        if view.step() == PLACED:
            squares.append(view.action_cell(action))
        view = played(view, [action])
    return squares


@editions
def test_the_same_moves_on_both_runtimes(call, edition):
    for seating in (["easy", "normal"], ["normal", "easy"]):
        assert call("play", seating, 5, edition.hex()) == players.play(seating, 5, edition.hex())
    history = games(6, edition)
    for game in (history[3], history[20], history[29]):
        assert hard(call, game, 7) == choose(game.view(game.seat), HARD, 7)


@editions
def test_hard_wins_whole_games_of_every_edition(call, edition):
    results = [call("play", ["hard", "easy"][:: 1 - 2 * seat], 3, edition.hex()) for seat in (0, 1)]
    assert [winners for winners, _, _ in results] == [[0], [1]]


@pytest.mark.parametrize(
    ("player", "rival", "count"), [("easy", "random", 20), ("normal", "easy", 20), ("hard", "normal", 10)]
)
def test_each_level_beats_the_one_below(call, player, rival, count):
    assert match(call, player, rival, count, 0).share >= 0.7


@pytest.mark.parametrize("player", players.RUNGS)
def test_secrets_never_change_the_move(call, player):
    for deal in range(3):
        for game in games(deal)[18:32:5]:
            twins = [game, *(sample(game.view(game.seat), dice(seed)) for seed in range(2))]
            assert len({twin.to_bytes() for twin in twins}) > 1
            assert len({tuple(call("next_turn", player, twin.to_bytes().hex(), deal)) for twin in twins}) == 1


def test_its_own_amethysts_do_change_the_move(call):
    changed = 0
    for game in games(0)[20:30]:
        twins = [sample(game.view(TABLE), dice(seed)) for seed in range(3)]
        changed += len({tuple(hard(call, twin)) for twin in twins}) > 1
    assert changed


@pytest.mark.parametrize("name", ["built-in", "odd"])
def test_each_seats_last_turn_is_exact(call, name):
    for deal in range(6):
        for game in games(deal, EDITIONS[name], ("easy", "easy"))[30:32]:
            view = game.view(game.seat)
            assert minimax(played(view, hard(call, game)), view.seat) == minimax(view, view.seat)


def test_it_leaves_a_crystal_for_its_deep_amethyst(call):
    game = dawdling(97, EDITIONS["odd"])[31]
    view, actions = game.view(1), hard(call, game)
    (square,) = left_squares(view, actions)
    assert DEEP in [name for _, name in view.amethysts(1)] and view.area(square) > 1
    assert minimax(played(view, actions), 1) == minimax(view, 1) > minimax(played(view, [*actions[:-2], COLLECT]), 1)


def test_it_leaves_a_gem_to_keep_the_other_companion_out(call):
    game = dawdling(13)[30]
    view, actions = game.view(0), hard(call, game)
    (square,) = left_squares(view, actions)
    assert view.area(square) == view.area(view.companion(1)) + 1
    assert minimax(played(view, actions), 0) > minimax(played(view, [*actions[:-2], COLLECT]), 0)


def test_it_places_its_companion_by_choice_and_descends(call):
    game, levels = Game(2, b"", seed_from_number(1)), set()
    for action in call("play", ["hard", "normal"], 1)[2]:
        game.apply(action)
        if game.turns < 30:
            levels.add(game.area(game.companion(0)))
    assert {1, 2} <= levels


def test_the_search_allocates_nothing(call):
    for game in dawdling(13)[10:31:10]:
        assert call("locked_slices", game.to_bytes().hex()) > 100


def test_work_is_counted_and_sliced():
    view, words = games(2)[12].view(0), array("I", bytes(4 * at.END))
    counts = [words[at.NODES] for _ in bot.deepen(view, HARD, dice(), lambda: False, words)]
    assert bot._BUDGET <= counts[-1] < bot._BUDGET + 2 * bot._SLICE
    assert max(later - earlier for earlier, later in zip(counts, counts[1:], strict=False)) < 1.5 * bot._SLICE


@pytest.mark.parametrize("patience", [0, 1, 2, 3, 5, 8, 13])
@pytest.mark.parametrize("turn", [0, 15, 28])
def test_a_hurried_search_ends_at_once_with_a_whole_turn(turn, patience):
    game, asked = dawdling(13)[turn], []

    def hurry():
        asked.append(None)
        return len(asked) > patience

    *slices, actions = bot.think(game.view(game.seat), HARD, dice(), hurry)
    assert set(slices) == {None} and len(slices) <= patience + 5
    assert played(game, actions).turns == turn + 1


@pytest.mark.parametrize("level", [EASY, NORMAL])
def test_it_completes_a_begun_turn_from_the_tables_view(level):
    game = next(game for game in dawdling(13)[:30] if game.companion(game.seat) and game.landings())
    view = game.view(TABLE)
    descended = played(view, [view.square_action(view.landings()[0])])
    token, *rest = choose(descended, level)
    assert view.area(view.action_cell(token)) == RIM and rest == [COLLECT]
    assert choose(played(descended, [token]), level) == [COLLECT]


def test_the_seed_varies_the_easy_level():
    view = games(0)[0].view(0)
    assert len({tuple(choose(view, EASY, seed)) for seed in range(12)}) >= 6
