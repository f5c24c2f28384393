"""The memory budgets, on the 32-bit runtime."""

from itertools import cycle

import pytest

from steinreich.core.games import GAME_IDS
from steinreich.tools import limits
from steinreich.tools.assets.texts import languages
from steinreich.tools.bench import machinecode, memory, plans, practice
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import Handheld
from support.boards import EACH_BOARD_AND_GAME
from support.layout import start_game
from support.system import play, viper_modules, whole_game

# The games take the languages in turn. The benchmark measures each game in all of them.
CASES = list(zip(GAME_IDS, cycle(languages())))


@pytest.mark.parametrize(("game", "lang"), CASES)
def test_live_heap_all_through_a_game(game, lang):
    gestures = whole_game("cyd", game)  # the board with the least room
    peak = memory.peak_heap("cyd", gestures, lang)
    assert 40_000 < peak.net <= limits.HEAP, (peak, gestures[peak.gesture])


@pytest.mark.parametrize("game", GAME_IDS)
def test_live_heap_while_the_computer_thinks(game):
    peak = memory.peak_heap("cyd", plans.against_computers("cyd", game))
    assert 40_000 < peak.net <= limits.HEAP


@pytest.mark.parametrize("board", ["t-display", "cyd"])
def test_live_heap_all_through_a_game_against_the_computer(board):
    """Of all plain games this one meets the most names, and comes closest to doubling their table."""
    peak = memory.peak_heap(board, plans.against_easy(board, GAME_IDS[0]))
    assert 40_000 < peak.net <= limits.HEAP


@pytest.mark.parametrize("game", GAME_IDS)
def test_live_heap_after_everything_has_been_visited(game):
    gestures = list(plans.until_turn(iter(plans.against_computers("cyd", game)), 2))
    peak = memory.peak_heap("cyd", gestures, "de", visited=game)
    assert 40_000 < peak.net <= limits.SEASONED_HEAP


@pytest.mark.parametrize(("board", "game"), EACH_BOARD_AND_GAME)
def test_idle_ticks_allocate_nothing(board, game):
    with Handheld(board, "wasm", draw=False) as handheld:
        assert handheld.now < 3000  # so the wait crosses the wrap of the ticks
        assert memory.idle_allocation(handheld) == 0
        play(handheld, autoplay.until_playing(whole_game(board, game)))
        assert memory.idle_allocation(handheld) == 0


def test_an_integer_that_is_only_large_at_32_bits_is_noticed():
    with Handheld("devkit", "wasm", draw=False) as handheld:
        handheld.execute("import time; app.power.tick = lambda: time.ticks_ms() + 0x3FFFFFFF < 0")
        assert memory.idle_allocation(handheld) > 0


def test_each_games_machine_code_fits_beside_the_heap():
    sizes = machinecode.by_module()
    assert sorted(sizes) == sorted(viper_modules())
    assert max(sizes.values()) < machinecode.at_one_time() <= limits.MACHINE_CODE, sizes


def test_a_standby_that_makes_a_roomy_heap_short_is_not_loaded_for_ever():
    with Handheld(draw=False) as handheld:
        loaded = handheld.module("sys").modules
        handheld.module("gc").mem_free = lambda: 1000 if "steinreich.firmware.screens.pause" in loaded else 100_000
        handheld.app.screens.top.standby = ("firmware.screens.pause",)
        handheld.app.screens.refresh()
        handheld.wait(1000)
        assert not handheld.busy
        assert handheld.imported().count("steinreich.firmware.screens.pause") == 1


def test_as_much_of_a_standby_stays_as_there_is_room_for():
    rows, pause = "steinreich.firmware.ui.rows", "steinreich.firmware.screens.pause"
    with Handheld(draw=False) as handheld:
        loaded = handheld.module("sys").modules
        handheld.module("gc").mem_free = lambda: 58_000 if pause in loaded else 60_000
        start_game(handheld, "cleocatra")
        assert (rows in loaded, pause in loaded, pause in handheld.imported()) == (True, False, True)


def dropped_pieces(handheld):
    return sum(not piece for parts in handheld.app.canvas.sprites for piece in parts)


def test_sprites_that_are_not_shown_give_way_before_the_menu_does():
    with Handheld("cyd", draw=False) as handheld:
        play(handheld, plans.until_turn(iter(whole_game("cyd", "steinreich")), 1))
        assert not dropped_pieces(handheld)
        handheld.module("gc").mem_free = lambda: 58_900 if dropped_pieces(handheld) else 58_000
        handheld.app.redraw()
        handheld.wait(100)
        assert dropped_pieces(handheld) and not handheld.busy
        assert "steinreich.firmware.games.steinreich.menu" in handheld.module("sys").modules


@pytest.mark.parametrize("game", GAME_IDS)
def test_sprites_that_have_given_way_come_back_with_the_same_pixels(game):
    gestures = list(plans.until_turn(iter(whole_game("cyd", game)), 3))
    with Handheld("cyd", "micropython", "1M") as roomy, Handheld("cyd", "micropython", "1M") as tight:
        dropped = 0
        for gesture in gestures:
            gesture.make(roomy)
            gesture.make(tight)
            assert tight.image().tobytes() == roomy.image().tobytes(), gesture
            dropped += tight.execute("result = app.canvas.forget_unseen()")
        assert dropped and not tight.errors


def test_a_part_that_a_screen_takes_on_later_stays_loaded_while_it_is_used():
    turn = "steinreich.firmware.games.amethyst.turn"
    with Handheld(draw=False) as handheld:
        start_game(handheld, "amethyst", players=3)
        handheld.press("ok", "ok")
        assert turn in handheld.module("sys").modules
        handheld.press("back")
        handheld.press("back")
        assert handheld.screen == "handover"
        assert turn not in handheld.module("sys").modules


def test_a_repeated_run_at_other_addresses_measures_the_same():
    visit = practice.puzzles("t-display")
    start = {"files": visit.files, "first": visit.first}
    first, again = (
        memory._run("t-display", visit.gestures, "en", None, repeated, **start) for repeated in (False, True)
    )
    assert abs(first.net - again.net) < 3000


def test_live_heap_on_the_button_board_with_the_most_drivers():
    assert 40_000 < memory.peak_heap("odroid-go", whole_game("odroid-go", GAME_IDS[0])).net <= limits.HEAP


def test_by_touch_the_menu_is_on_standby_nearly_all_through_steinreich():
    """A game against the computer leaves it the least room."""
    assert memory.menu_on_standby("cyd", plans.against_easy("cyd", GAME_IDS[0])) > 90
