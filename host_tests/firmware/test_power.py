import pytest

from steinreich.tools.sim.handheld import Handheld
from support.boards import BUTTON_BOARDS
from support.rig import REAL_AND_SIMULATED, heard, probe

DIM_MS, SLEEP_MS, GAUGE_MS = 90_000, 300_000, 10_100
WHITE = (255, 255, 255)


def device(board="devkit", runtime="micropython", **options):
    return probe(Handheld(board, runtime, draw=runtime == "micropython", **options))


def test_the_clock_drops_while_waiting_and_a_press_raises_it():
    h = device()
    assert h.chip.hz == 240_000_000
    h.wait(3500)
    assert h.chip.hz == 80_000_000
    h.press("up")
    assert (h.chip.hz, heard(h)) == (240_000_000, ["up"])


@pytest.mark.parametrize("runtime", REAL_AND_SIMULATED)
def test_dims_and_the_first_press_only_brightens(runtime):
    h = device(runtime=runtime)
    h.wait(DIM_MS - 2000)
    assert h.chip.light == 1
    h.wait(3000)
    assert 0 < h.chip.light < 0.1
    h.press("up")
    assert (h.chip.light, heard(h)) == (1, [])
    h.press("up")
    assert heard(h) == ["up"]


@pytest.mark.parametrize("percent", [0, 25, 50, 100, 900])
def test_any_brightness_is_visible_and_dimming_is_darker(percent):
    h = device()
    h.execute(f"app.settings.set('brightness', {percent}); app.power.wake_screen()")
    bright = h.chip.light
    h.wait(DIM_MS + 100)
    assert 0 < h.chip.light < bright == pytest.approx(max(20, min(100, percent)) ** 2 / 10_000, abs=0.001)


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_sleeps_late_and_every_wired_button_wakes_it_without_acting(board):
    h = device(board)
    picture = h.image()
    for button in h.board.spec.BUTTONS:
        if button["adc"]:
            continue
        h.wait(SLEEP_MS - 5000)
        assert not h.asleep
        h.wait(6000)
        assert h.asleep
        assert (h.chip.light, h.chip.panel.awake, h.chip.tone) == (0, False, 0)
        h.press(button["label"], ms=700)
        assert not h.asleep
        assert (h.chip.light, h.image()) == (1, picture)
        assert set(heard(h)) <= {"release"}
        assert not any(h.chip.pin(other["pin"]).held for other in h.board.spec.BUTTONS)
    assert h.errors == 0, h.error_report()


def test_wake_pins_keep_their_pull_ups_in_sleep():
    h = device()
    h.wait(SLEEP_MS + 1000)
    assert all(h.chip.pin(button["pin"]).held for button in h.board.spec.BUTTONS)


def test_a_secret_is_gone_before_sleep_and_stays_gone():
    h = device()
    h.execute("app.screens.top.private = 1; app.redraw()")
    h.settle()
    assert (h.private, h.image().getpixel((50, 50))) == (1, WHITE)
    h.wait(SLEEP_MS + 1000)
    assert (h.asleep, h.private) == (True, -1)
    h.press("ok")
    h.wait(300)
    assert (h.asleep, h.private, h.image().getpixel((50, 50))) == (False, -1, (0, 0, 255))


def test_a_stuck_button_does_not_keep_it_awake():
    h = device()
    h.down("left")
    h.wait(SLEEP_MS + 25_000)
    assert h.asleep
    h.press("ok")
    h.wait(300)
    assert not h.asleep


def asleep_again_with(board, *stuck):
    """A handheld that has slept once, which armed every wake pin, and now sleeps with buttons held down."""
    h = device(board)
    h.wait(SLEEP_MS + 1000)
    h.press("ok")
    h.wait(500)
    for name in stuck:
        h.down(name)
    h.wait(SLEEP_MS + 25_000)
    return h


def wakes_in_a_minute(h):
    before = h.chip.sleeps
    h.wait(60_000)
    return h.chip.sleeps - before


@pytest.mark.parametrize(("board", "stuck"), [("devkit", "left"), ("t-display", "L")])
def test_a_stuck_button_that_was_armed_before_lets_it_sleep_and_another_wakes_it(board, stuck):
    h = asleep_again_with(board, stuck)
    assert (wakes_in_a_minute(h), h.asleep, h.chip.hz) == (0, True, 80_000_000)
    assert all(h.chip.pin(button["pin"]).held for button in h.board.spec.BUTTONS)
    h.press("ok")
    h.wait(300)
    assert (h.asleep, h.chip.light, h.chip.hz) == (False, 1, 240_000_000)


@pytest.mark.parametrize("stuck", [["R"], ["R", "L"]])
def test_a_stuck_button_wakes_it_once_it_has_been_let_go_and_pressed(stuck):
    h = asleep_again_with("t-display", *stuck)
    assert (wakes_in_a_minute(h), h.asleep) == (0, True)
    h.up("R")
    h.wait(500)
    assert (wakes_in_a_minute(h), h.asleep, h.chip.light) == (0, True, 0)
    h.press("R")
    h.wait(300)
    assert (h.asleep, h.chip.light) == (False, 1)


def test_a_glitch_wakes_the_chip_but_not_the_screen():
    h = device("m5stack-basic")
    h.execute(
        "import machine\n"
        "def brief(real=machine.lightsleep, early=[1, 1]):\n"
        "    real(50) if early and early.pop() else real()\n"
        "machine.lightsleep = brief"
    )
    h.wait(SLEEP_MS + 2000)
    assert (h.asleep, h.chip.light) == (True, 0)


def test_a_press_while_falling_asleep_is_not_missed():
    h = device()
    h.wait(SLEEP_MS - h.execute("result = app.power.idle_ms()") - 10)
    h.wait(1)
    h.press("ok", ms=120)
    h.wait(500)
    assert (h.asleep, h.chip.light) == (False, 1)
    assert "ok" not in heard(h)


def level(h, millivolts):
    h.set_battery(millivolts)
    h.wait(GAUGE_MS)
    return tuple(h.execute("result = app.power.battery, app.power.low"))


@pytest.mark.parametrize("calibrated", [True, False])
@pytest.mark.parametrize("board", ["odroid-go", "t-display"])
def test_a_cell_is_gauged_and_a_wavering_one_stays_low(board, calibrated):
    h = Handheld(board, "micropython", on=False)
    h.chip.adc_calibrated = calibrated
    h.start()
    probe(h)
    assert [level(h, mv) for mv in (4200, 3800, 3670, 3600, 3670, 3300, 3720, None)] == [
        (100, False),
        (50, False),
        (20, False),
        (10, True),
        (20, True),
        (0, True),
        (30, False),
        (-1, False),
    ]


def test_the_ip5306_is_read_in_quarters():
    h = device("m5stack-basic")
    levels = [level(h, mv) for mv in (4100, 3800, 3650, 3500, 3300, None)]
    assert levels == [(100, False), (75, False), (50, False), (25, True), (0, True), (-1, False)]


@pytest.mark.parametrize("board", ["devkit", "m5stack-basic"])
def test_a_board_that_cannot_tell_never_warns(board):
    assert level(device(board, battery_mv=None), None) == (-1, False)


def test_a_low_battery_is_announced_once():
    h = device("odroid-go")
    level(h, 3500)
    assert h.screen == "notice"
    h.settle()
    h.press("ok")
    level(h, 3670)
    level(h, 3500)
    assert h.screen != "notice"


@pytest.mark.parametrize("board", ["devkit", "odroid-go", "m5stack-basic"])
def test_different_tunes_that_end_and_do_not_block(board):
    h = device(board)
    tunes = set()
    for tune in range(8):
        h.chip.sounds.clear()
        began = h.now
        h.execute(f"app.power.beep({tune})")
        assert h.now == began
        assert h.chip.tone
        h.wait(1500)
        assert h.chip.sounds[-1][1] == 0
        assert h.chip.sounds[-1][0] - began < (1000 if tune == 4 else 350)
        tunes.add(tuple(hz for _, hz in h.chip.sounds))
    assert len(tunes) == 8


def test_a_tune_keeps_time_while_the_panel_is_repainted():
    h = device()
    h.execute("app.power.beep(0); app.screens.refresh()")
    h.settle()
    (began, _), (ended, _) = h.chip.sounds
    assert 12 <= ended - began <= 15


def test_the_volume_button_mutes_across_a_power_cycle():
    h = device("odroid-go")
    h.press("mute")
    h.power_cycle()
    h.execute("app.power.beep(4)")
    h.wait(100)
    assert h.chip.sounds == []


def test_a_board_without_a_speaker_ignores_sounds():
    assert device("t-display").execute("app.power.beep(1); result = app.power.has_sound") is False
