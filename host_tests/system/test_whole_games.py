"""Every game on every board, from power-on to the result, on real MicroPython under the heap cap."""

from itertools import pairwise
from statistics import median

import pytest

from steinreich.core.games import GAME_IDS
from steinreich.tools import limits, runtimes
from steinreich.tools.bench import budgets, plans
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import Handheld
from support.boards import BUTTON_BOARDS
from support.system import play, whole_game


@pytest.mark.parametrize("board", BUTTON_BOARDS)
@pytest.mark.parametrize("game", GAME_IDS)
def test_a_whole_game_fits_160k_and_its_budgets_of_bytes_and_presses(game, board):
    gestures = whole_game(board, game)
    with Handheld(board, "micropython", "160K") as handheld:
        sent = [handheld.bus_bytes for _ in autoplay.follow(handheld, gestures)]
        assert handheld.errors == 0, handheld.error_report()
        assert handheld.finished
        assert handheld.execute("result = len(app.session.seats)") == plans.MOST_SEATS[game]
    moves = zip(pairwise(sent), pairwise(gestures), strict=True)
    steps = [after - before for (before, after), pair in moves if plans.is_cursor_step(*pair)]
    assert 0 < median(steps) <= budgets.cursor_bytes_budget(game)
    assert plans.presses_a_turn(gestures) <= budgets.presses_budget(board, game)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_whole_game_on_the_oldest_micropython(game):
    with Handheld("devkit", "micropython", "160K", version=runtimes.OLDEST) as handheld:
        assert handheld.execute("import sys; result = '%d.%d' % sys.implementation.version[:2]") == runtimes.OLDEST
        play(handheld, whole_game("devkit", game))
        assert handheld.finished


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_strongest_computers_fit_the_heap(game):
    with Handheld("devkit", "micropython", "200K") as handheld:
        play(handheld, plans.against_computers("devkit", game))
        assert handheld.execute("result = app.session.match.game.turns") > plans.MOST_SEATS[game]


@pytest.mark.parametrize(
    ("game", "board", "length"),
    [(GAME_IDS[0], "devkit", None)] + [(game, board, 60) for game in GAME_IDS for board in ("odroid-go", "t-display")],
)
def test_cpython_and_micropython_show_the_same_pixels(game, board, length):
    with Handheld(board, "cpython") as ours, Handheld(board, "micropython") as real:
        pictures = set()
        for gesture in autoplay.follow(real, whole_game(board, game)[:length]):
            gesture.make(ours)
            picture = real.image().tobytes()
            assert ours.image().tobytes() == picture, f"press {real.presses}"
            pictures.add(hash(picture))
        assert real.errors == ours.errors == 0
        assert len(pictures) > 20
        for save in f"data/{game}.0", f"data/{game}.1":
            assert ours.files()[save] == real.files()[save]


def test_a_steinreich_game_and_its_save_stay_small():
    state, save = budgets.sizes("devkit", "steinreich")
    assert 0 < state < save <= limits.SAVE
