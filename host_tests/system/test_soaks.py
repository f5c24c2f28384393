"""Long runs on real MicroPython under the heap cap."""

from itertools import cycle, islice

import pytest

from steinreich.core.game import NORMAL
from steinreich.core.games import GAME_IDS
from steinreich.tools.bench import plans
from steinreich.tools.bench.memory import meet_every_name
from steinreich.tools.boardfile import BOARD_IDS
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.monkey import monkey
from steinreich.tools.sim.pilot import Pilot, route
from support.system import viper_modules

# Tables such as sys.modules keep the size they once needed, and the collector may be misled by a stale word.
SLACK = 2048

TO_THE_TITLE = """
from steinreich.firmware import flow, packs
packs.speak("en")
app.notices.clear()
flow.leave(app)
"""
DEAL = """
from steinreich.core.games import facts
from steinreich.core.match import PERSON, Seat
from steinreich.firmware import flow, rooms
game, count, computer = %r, %d, %d
seats = [Seat(emblem, 0 if computer and emblem == 1 else PERSON) for emblem in range(count)]
flow.new_game(app, game, seats, rooms.setup(game).prepare(seats, 0, bytes(len(facts(game).choices))), 0)
"""


def heap_at_the_title(handheld):
    if handheld.asleep:
        handheld.press("ok")
    handheld.execute(TO_THE_TITLE)
    handheld.settle()
    return handheld.live_heap()


def soak(handheld, presses):
    """An equal share of random presses from inside each game, since few would find their way there."""
    screens, heaps = set(), []
    meet_every_name(handheld)
    for seed, game in enumerate(GAME_IDS * 2):
        handheld.execute(DEAL % (game, plans.MOST_SEATS[game], seed >= len(GAME_IDS)))
        for _ in monkey(handheld, presses // (2 * len(GAME_IDS)), seed):
            screens.add(handheld.screen)
        assert handheld.errors == 0, handheld.error_report()
        heaps.append(heap_at_the_title(handheld))
    assert {"play", "pause", "title"} <= screens
    return heaps


@pytest.mark.parametrize("board", BOARD_IDS)
def test_random_presses_cause_no_error_and_no_growth(board):
    presses = 20_000 if board == "devkit" else 5000
    with Handheld(board, "micropython", "200K") as handheld:
        heaps = soak(handheld, presses)
        assert handheld.presses >= presses
    assert max(heaps[len(GAME_IDS) :]) <= max(heaps[: len(GAME_IDS)]) + SLACK, heaps


def test_the_soak_notices_a_leak_of_one_word_a_press():
    with Handheld("devkit", "micropython", "400K") as handheld:
        handheld.execute("kept = []; touch = app.power.touch; app.power.touch = lambda: kept.append(0) or touch()")
        heaps = soak(handheld, 1000)
    assert heaps[-1] > max(heaps[: len(GAME_IDS)]) + SLACK


def visit(twin, game):
    """Gestures from the title screen into a game with a computer in it, and out through its menu."""
    pilot = Pilot(twin, game)
    pilot.computers = {1: NORMAL}
    while twin.screen != "play" or twin.app.session.match.game.turns < 2:
        yield from pilot.step()
    yield "press", "menu"
    pause = twin.app.screens.top
    yield from route(pause.picker, [row.name for row in pause.rows].index("main_menu"), twin.app.buttons)
    yield "press", "ok"


def test_fifty_changes_of_game_grow_neither_heap_nor_machine_code():
    heaps = []
    with Handheld("devkit", "micropython", "200K") as real, autoplay.twin_of(real) as twin:
        for game in islice(cycle(GAME_IDS), 52):
            for kind, action in visit(twin, game):
                getattr(twin, kind)(action)
                getattr(real, kind)(action)
                assert real.errors == twin.errors == 0, real.error_report() or twin.error_report()
            assert real.screen == "title"
            loaded = real.execute("import sys; result = {name: id(sys.modules[name]) for name in sys.modules}")
            heaps.append((real.live_heap(), {name: loaded[name] for name in viper_modules() if name in loaded}))
            of_games = {name for name in loaded if any(f".{other}." in name for other in GAME_IDS)}
            assert of_games <= set(viper_modules())
        # Machine code is never freed, so a module that has any must be run once only.
        assert all(twin.imported().count(name) <= 1 for name in viper_modules())
    rounds = len(GAME_IDS)
    assert heaps[-1][0] <= heaps[2 * rounds - 1][0] + SLACK // 2, [heap for heap, _ in heaps]
    assert len(heaps[-1][1]) >= rounds
    assert all(earlier.items() <= heaps[-1][1].items() for _, earlier in heaps)
