"""Changing games by a soft reset."""

import dataclasses

import pytest

from steinreich.tools.bench import plans, timing
from steinreich.tools.boardfile import load_board
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import RUNTIMES, Handheld
from steinreich.tools.sim.panel import fitted_glass
from steinreich.tools.sim.protocol import FirmwareError
from support.boards import BUTTON_BOARDS
from support.layout import select

OPEN = "result = [type(screen).__module__.split('.')[-1] for screen in app.screens.stack], app.screens.top.game_id"
IN_THE_SECOND_LOBBY = [["title", "lobby"], "amethyst"]


def turn_the_shelf(h):
    h.press("right" if "right" in h.controls else "next")


def before_a_change(h):
    """Look into the first game's lobby, and turn to the second game."""
    h.press("ok", "back")
    turn_the_shelf(h)
    assert (h.screen, h.chip.soft_resets) == ("title", 0)
    return h


def lights(h):
    """A list that gets the backlight's level whenever a pin changes."""
    chip, levels = h.chip, []
    changed = chip.pin_changed
    chip.pin_changed = lambda pin: (changed(pin), levels.append(chip.light))
    return levels


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_another_game_opens_on_a_fresh_heap(runtime):
    with before_a_change(Handheld(runtime=runtime, lang="de", draw=False)) as h:
        h.live_heap()  # after which wasm runs its own loop
        h.press("ok")
        assert (h.execute(OPEN), h.chip.soft_resets, h.errors) == (IN_THE_SECOND_LOBBY, 1, 0)
        assert "steinreich.core.steinreich" not in h.execute("import sys; result = list(sys.modules)")
        h.press("back", "ok")
        assert (h.execute(OPEN), h.chip.soft_resets) == (IN_THE_SECOND_LOBBY, 1)


@pytest.mark.parametrize(("board", "inverted"), [(board, False) for board in BUTTON_BOARDS] + [("m5stack-basic", True)])
def test_the_panel_stays_lit_and_ends_as_it_would_without_a_reset(board, inverted):
    glass = fitted_glass(load_board(board))
    glass = dataclasses.replace(glass, invert=glass.invert != inverted)
    with Handheld(board, "micropython", glass=glass) as h, Handheld(board, "micropython", glass=glass) as direct:
        for handheld in h, direct:
            handheld.execute("app.settings.set('brightness', 50); app.power.wake_screen()")
        turn_the_shelf(direct)
        direct.press("ok")
        title, levels, pictures = before_a_change(h).image(), lights(h), []
        h.after_reset.append(lambda again: pictures.append(again.image()))
        h.chip.panel._restart = lambda: pytest.fail("the panel was reset")
        h.press("ok")
        assert (pictures, direct.chip.soft_resets) == ([title], 0)
        assert min(levels) == h.chip.light == direct.chip.light < 1
        assert h.image() == direct.image()
        assert h.execute("result = app.display.flashed") == direct.execute("result = app.display.flashed")


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_the_ok_button_that_is_still_held_does_nothing(board):
    with before_a_change(Handheld(board, draw=False)) as h:
        h.set_button(h.controls["ok"].button, True)
        h.wait(7000)
        h.up("ok")
        assert (h.execute(OPEN), h.chip.soft_resets) == (IN_THE_SECOND_LOBBY, 1)


def test_it_does_nothing_either_whenever_it_is_let_go():
    with before_a_change(Handheld(draw=False)) as h:
        for resets, ms in enumerate(range(40, 70, 2), 1):
            h.press("ok", ms=ms)
            assert (h.screen, h.chip.soft_resets) == ("lobby", resets), ms
            h.press("back", "left" if resets % 2 else "right")


@pytest.mark.parametrize("name", ["ok", "back", "down"])
def test_a_tap_while_the_lobby_loads_is_dropped(name):
    def tap_at_the_first_tidying(h):
        memory, chip = h.module("steinreich.firmware.memory").Memory, h.module("sim_machine")
        clear_the_decks = memory.clear_the_decks

        def with_a_tap(self):
            memory.clear_the_decks = clear_the_decks
            for level in 4095, 0, 4095:
                chip.spend(100_000)
                chip.levels[h.controls[name].button["pin"]] = level
                clear_the_decks(self)

        memory.clear_the_decks = with_a_tap

    with before_a_change(Handheld(draw=False)) as h:
        h.after_reset.append(tap_at_the_first_tidying)
        h.press("ok")
        assert (h.execute(OPEN), h.app.screens.top.picker.index, h.chip.soft_resets) == (IN_THE_SECOND_LOBBY, 0, 1)


def test_the_last_game_is_kept_for_the_next_power_on():
    with Handheld(draw=False) as h:
        list(autoplay.until_playing(autoplay.plan(h, "steinreich")))
        h.power_cycle()
        h.press("menu")
        select(h, "main_menu")
        stored = h.files()
        select(h, 1)
        assert (h.execute(OPEN), h.chip.soft_resets, h.files()) == (IN_THE_SECOND_LOBBY, 1, stored)
        h.power_cycle()
        assert (h.screen, h.app.session.id) == ("play", "steinreich")


def test_the_note_is_used_once_and_only_after_a_soft_reset():
    with before_a_change(Handheld(draw=False)) as h:
        notes = []
        h.after_reset.append(lambda again: notes.append(again.chip.rtc_memory))
        h.press("ok")
        h.execute("import machine; machine.soft_reset()")
        h.settle()
        assert (h.screen, notes[1]) == ("title", b"")
        h.power_cycle(on=False)
        h.chip.rtc_memory = notes[0]  # as after the reset button, which leaves that memory alone
        h.start()
        assert (h.screen, h.chip.rtc_memory) == ("title", b"")


@pytest.mark.parametrize("data", [b"x", b"another program's", b"errand\0\0"])
def test_anything_else_in_the_rtc_memory_gives_a_plain_start(data):
    with Handheld(draw=False) as h:
        h.execute(f"import machine; machine.RTC().memory({data!r}); machine.soft_reset()")
        h.settle()
        assert (h.screen, h.errors, h.chip.soft_resets) == ("title", 0, 1)


def test_a_setting_that_could_not_be_saved_is_worth_more_than_the_memory():
    with before_a_change(Handheld(draw=False)) as h:
        h.fail_flash()
        h.app.settings.set("mute", True)
        h.press("ok")
        assert (h.execute(OPEN), h.chip.soft_resets, h.app.settings.flag("mute")) == (IN_THE_SECOND_LOBBY, 0, True)


def test_a_tune_ends_and_the_amplifier_is_switched_off():
    with before_a_change(Handheld("odroid-go", draw=False)) as h:
        heard = []
        h.after_reset.append(lambda again: heard.append((again.chip.tone, again.chip.level(25))))
        h.execute("from steinreich.firmware import tunes; app.power.beep(tunes.FANFARE_TUNE)")
        assert h.chip.tone
        h.press("ok")
        assert heard == [(0, 0)]


def test_a_low_battery_is_reported_once():
    with Handheld("odroid-go", draw=False, battery_mv=3400) as h:
        assert h.screen == "notice"
        h.press("ok")
        before_a_change(h).press("ok")
        h.wait(30_000)
        assert (h.screen, h.chip.soft_resets, h.app.power.low) == ("lobby", 1, True)


def test_the_stopwatch_runs_on():
    handheld, events = timing.watched("devkit")
    with before_a_change(handheld) as h:
        events.clear()
        h.press("ok")
        span = timing.response(events, h.chip.spi_hz)
        assert span.display_bytes > 100_000
        assert span.waits_us > 45_000


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_game_starts_on_a_fresh_heap(runtime):
    with Handheld(runtime=runtime, draw=False) as h, Handheld(draw=False) as twin:
        for gesture in autoplay.until_playing(autoplay.plan(twin, "steinreich")):
            gesture.make(h)
        assert (h.screen, h.turns(), h.chip.soft_resets) == ("play", 0, 1)
        assert h.files()["data/steinreich.0"] == twin.files()["data/steinreich.0"]
        assert "steinreich.firmware.screens.title" not in twin.imported()


def test_a_game_is_resumed_from_its_lobby_on_a_fresh_heap():
    with Handheld(draw=False) as h:
        list(autoplay.until_playing(autoplay.plan(h, "steinreich")))
        h.press("menu")
        select(h, "main_menu")
        h.press("ok")
        select(h, "resume")
        assert (h.screen, h.turns(), h.chip.soft_resets) == ("play", 0, 2)


@pytest.mark.parametrize(("row", "resets"), [("settings", 2), ("rules", 1)])
def test_a_game_comes_back_from_the_settings_on_a_fresh_heap(row, resets):
    with Handheld(draw=False) as h:
        list(plans.until_turn(autoplay.plan(h, "steinreich"), 1))
        h.press("menu")
        select(h, row)
        h.press("back")
        assert (h.screen, h.turns(), h.chip.soft_resets) == ("play", 1, resets)


def test_a_game_that_could_not_be_saved_starts_without_a_reset():
    with Handheld(draw=False) as h:
        h.press("ok")
        select(h, "new_game")
        h.fail_flash()
        h.press("ok")
        assert (h.screen, h.app.session.unsaved, h.chip.soft_resets) == ("notice", True, 0)
        h.press("ok")
        assert (h.screen, h.chip.soft_resets) == ("play", 0)


@pytest.mark.parametrize("pressed", [True, False])
def test_a_heap_that_cannot_even_show_the_crash_screen_is_reset_once_a_key_was_pressed(pressed):
    def no_room(*_):
        raise MemoryError

    with Handheld(draw=False) as h:
        list(autoplay.until_playing(autoplay.plan(h, "steinreich")))
        h.power_cycle()
        if pressed:
            h.press("right")
        h.app.painter.paint = no_room
        h.app.redraw()
        if pressed:
            h.settle()
            assert (h.screen, h.turns(), h.chip.soft_resets) == ("play", 0, 1) and h.errors
        else:
            with pytest.raises(FirmwareError, match="MemoryError"):
                h.settle()
