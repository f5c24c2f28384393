"""Long runs on real MicroPython under the heap cap."""

from itertools import cycle, islice

import pytest

from steinreich.core.game import NORMAL
from steinreich.core.games import GAME_IDS
from steinreich.tools.bench import plans
from steinreich.tools.bench.memory import meet_every_name
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.monkey import monkey
from steinreich.tools.sim.pilot import Pilot, route
from support.boards import BUTTON_BOARDS
from support.system import viper_modules

# Tables such as sys.modules keep the size they once needed, and the collector may be misled by a stale word.
SLACK = 2048
PRESSES_A_BOARD = 5000

# A short heap is collected after every 4 KB that are allocated, which takes half of a soak's time. This port's blocks
# are twice as large as the chip's, so twice the bytes give the chip's pace. More garbage only makes the heap tighter.
COLLECT_AT_THE_CHIPS_PACE = """
import gc, sys
class paced:
    collect, mem_free, mem_alloc = gc.collect, gc.mem_free, gc.mem_alloc
    def threshold(amount):
        gc.threshold(max(amount, 8192) if amount > 0 else amount)
sys.modules["gc"] = paced
"""
TO_THE_TITLE = """
from steinreich.firmware import flow, packs
packs.speak("en")
app.notices.clear()
flow.leave(app)
"""
TO_THE_LOBBY = """
from steinreich.firmware import flow
flow.leave_to_lobby(app, %r)
"""
NO_RESET_WITHIN_A_GAME = """
from steinreich.firmware import restart
restart._reset = lambda *_: None
restart.__path__ = ""  # so that it is taken for a package, and stays loaded
"""
DEAL = """
from steinreich.core.games import facts
from steinreich.core.match import Seat
from steinreich.firmware import flow, rooms
game, count, computer = %r, %d, %d
seats = [Seat(emblem, 0) if computer and emblem == 1 else Seat(emblem) for emblem in range(count)]
flow.new_game(app, game, seats, rooms.setup(game).prepare(seats, 0, bytes(len(facts(game).choices))), 0)
"""


def heap_at_the_title(handheld):
    if handheld.asleep:
        handheld.press("ok")
    handheld.execute(TO_THE_TITLE)
    handheld.settle()
    return handheld.live_heap()


def change_to(handheld, game):
    """Into a game's lobby, by the buttons."""
    heap_at_the_title(handheld)
    while handheld.execute("result = app.screens.top.picker.index") != GAME_IDS.index(game):
        handheld.press("right" if "right" in handheld.controls else "next")
    while handheld.screen == "title":
        handheld.press("ok")


def soak(handheld, game, presses, resets=False, seed=0):
    """The live heap after each of two spells of random presses in one game, since few would find their way there.

    The monkey is kept from the other games. Without `resets` it meets every name and none is ever freed, since a reset
    would hide a leak.
    """
    change_to(handheld, game)
    screens, heaps, resets_before = set(), [], handheld.chip.soft_resets
    if not resets:
        handheld.execute(NO_RESET_WITHIN_A_GAME)
    meet_every_name(handheld, game, asides=not resets)
    for computer in False, True:
        handheld.execute(DEAL % (game, plans.MOST_SEATS[game], computer))
        for _ in monkey(handheld, presses // 2, seed + GAME_IDS.index(game) + computer * len(GAME_IDS)):
            screens.add(handheld.screen)
            if handheld.screen == "title":
                handheld.execute(TO_THE_LOBBY % game)
        assert handheld.errors == 0, handheld.error_report()
        heaps.append(heap_at_the_title(handheld))
    assert resets or handheld.chip.soft_resets == resets_before
    return heaps, screens


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_random_presses_cause_no_error(board):
    share = -(-PRESSES_A_BOARD // (2 * len(GAME_IDS) + 2)) * 2  # even, for its two spells
    first_seed = BUTTON_BOARDS.index(board) * PRESSES_A_BOARD  # or boards with like buttons would take the same walk
    seen = set()
    with Handheld(board, "micropython", "200K", on=False) as handheld:
        handheld.execute(COLLECT_AT_THE_CHIPS_PACE)
        handheld.after_reset.append(lambda reset: reset.execute(COLLECT_AT_THE_CHIPS_PACE))
        handheld.start()
        for game in GAME_IDS:
            seen |= soak(handheld, game, share, resets=True, seed=first_seed)[1]
        for seed in range(0, share, 50):  # and now it may go where it likes
            heap_at_the_title(handheld)
            list(monkey(handheld, 50, first_seed + seed))
        assert handheld.errors == 0, handheld.error_report()
        assert handheld.presses >= PRESSES_A_BOARD
        assert handheld.chip.soft_resets > len(GAME_IDS)
    assert {"play", "pause", "title"} <= seen


@pytest.mark.parametrize("game", GAME_IDS)
def test_random_presses_cause_no_growth(game):
    """Without its resets the firmware needs more room than the chip has."""
    with Handheld("devkit", "micropython", "230K", draw=False) as handheld:
        (first, second), _ = soak(handheld, game, 2000)
        assert second <= first + SLACK


def test_the_soak_notices_a_leak_of_one_word_a_press():
    with Handheld("devkit", "micropython", "400K") as handheld:
        handheld.execute("kept = []; touch = app.power.touch; app.power.touch = lambda: kept.append(0) or touch()")
        (first, second), _ = soak(handheld, GAME_IDS[0], 1000)
    assert second > first + SLACK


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


def machine_code_after_a_visit(real, twin, game):
    """The modules with machine code that are loaded afterwards."""
    for kind, action in visit(twin, game):
        getattr(twin, kind)(action)
        getattr(real, kind)(action)
        assert real.errors == twin.errors == 0, real.error_report() or twin.error_report()
    assert real.screen == "title"
    loaded = real.execute("import sys; result = list(sys.modules)")
    of_games = {name for name in loaded if any(f".{other}." in name for other in GAME_IDS)}
    assert of_games <= {name for name in viper_modules() if f".{game}." in name}
    # Only a reset frees machine code, so until then a module that has any must be run once only.
    assert all(twin.imported().count(name) <= 1 for name in viper_modules())
    return [name for name in viper_modules() if name in loaded]


def test_fifty_changes_of_game_grow_neither_heap_nor_machine_code():
    heaps, rounds = [], len(GAME_IDS)
    with Handheld("devkit", "micropython", "200K") as real, autoplay.twin_of(real) as twin:
        for changes, game in enumerate(islice(cycle(GAME_IDS), 52)):
            assert machine_code_after_a_visit(real, twin, game)
            assert real.chip.soft_resets > 2 * changes  # for each change of game, and for each start of one
            heaps.append(real.live_heap())
    assert heaps[-1] <= heaps[2 * rounds - 1] + SLACK // 2, heaps
