"""The touch driver against the simulated XPT2046, and what a board without an OK button does at power-on and asleep."""

import random

import pytest

from steinreich.tools import build
from steinreich.tools.boardfile import load_board
from steinreich.tools.sim.handheld import RUNTIMES, Handheld
from steinreich.tools.sim.panel import fitted_glass
from steinreich.tools.sim.sheet import FAINT_OHMS, fitted_unit
from support.rig import KEYS

CYD = load_board("cyd")

# Takes the driver's keys away from the screens while `taking` is true.
LISTEN = """
def get(get=app.buttons.get, finger=app.buttons.finger, app=app):
    key = app.taking and get()
    if key:
        app.heard.append((key, finger.x, finger.y))
    return 0
app.buttons.get, app.heard, app.taking = get, [], True
"""


def listening(*faults, runtime="cpython"):
    h = Handheld(CYD, runtime, draw=False, touch=fitted_unit(CYD, *faults))
    h.execute(LISTEN)
    return h


def heard(h):
    return [(KEYS[key], x, y) for key, x, y in h.execute("result = app.heard[:]; app.heard.clear()")]


def tap_at(x, y):
    return [("touch", x, y), ("lift", x, y)]


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_tap_is_its_very_pixel_despite_drift_and_dropouts(runtime):
    h, chance = listening("dropouts", runtime=runtime), random.Random(1)
    corners = [(0, 0), (319, 0), (0, 239), (319, 239)]
    for x, y in corners + [(chance.randrange(320), chance.randrange(240)) for _ in range(20)]:
        h.tap(x, y, ms=chance.randrange(40, 500))
        assert heard(h) == tap_at(x, y)


def test_noise_and_spikes_move_a_resting_finger_by_two_pixels_at_most():
    h = listening("noisy")
    h.tap(100, 100, ms=2000)
    keys = heard(h)
    assert [key for key, _, _ in keys if key != "slide"] == ["touch", "lift"]
    assert max(max(abs(x - 100), abs(y - 100)) for _, x, y in keys) <= 2


def test_ghosts_and_grazes_are_no_touches():
    h = listening("ghosts")
    for _ in range(30):
        h.wait(1000)
    assert h.chip.touch.transfers > 10
    h.tap(100, 100, ms=300, ohms=FAINT_OHMS)
    assert heard(h) == []


@pytest.mark.parametrize("byte", [0x00, 0xFF])
def test_a_silent_bus_gives_no_touch_and_boot_still_works(byte):
    h = Handheld(CYD, draw=False, touch=fitted_unit(CYD).but(silent=byte))
    h.tap(290, 226)
    assert (h.screen, h.execute("result = app.power.idle_ms() > 200")) == ("title", True)
    for action, screen in ("calibrate", "calibration"), ("back", "title"):
        h.press(action)
        assert h.screen == screen


def test_a_swipe_that_never_rests_is_followed():
    h = listening()
    h.touch(20, 100, settle=False, ms=0)
    h.slide(300, 100, ms=200)
    h.lift()
    keys = heard(h)
    xs = [x for _, x, _ in keys]
    assert (keys[0][0], keys[-1][0]) == ("touch", "lift") and len(keys) > 10
    assert xs == sorted(xs) and xs[0] < 65 and xs[-1] >= 298


def test_waiting_touches_keep_their_pixels_and_slides_do_not_pile_up():
    h = listening()
    h.execute("app.taking = False")
    h.touch(10, 20)
    h.slide(200, 20)
    h.lift()
    for x in range(30):
        h.tap(x, 50, settle=False)
    h.execute("app.taking = True")
    h.wait(1000)
    keys = heard(h)
    assert keys[:2] == [("touch", 10, 20), ("lift", 200, 20)]
    assert keys[2:] == [key for x in range(15) for key in tap_at(x, 50)]  # the queue was full, but no lift is missing


def test_an_idle_poll_uses_no_bus_and_no_poll_allocates():
    h = Handheld(CYD, "wasm", draw=False)
    h.wait(1000)
    assert h.chip.touch.transfers == 1
    polls = """
def run(poll=app.buttons.poll):
    import gc, time
    before = gc.mem_alloc()
    for _ in range(50):
        time.sleep_us(5000)
        poll()
    return gc.mem_alloc() - before
result = run()
"""
    assert h.execute(polls) == 0
    h.touch(160, 30)
    transfers = h.chip.touch.transfers
    assert h.execute(polls) == 0
    assert h.chip.touch.transfers - transfers == 25


def test_the_keys_are_folded_away():
    """They would not be if one of them had the name of an entry in the board file, and all would take heap."""
    files = build.device_files(CYD, arch=None)
    del files["steinreich/firmware/keys.mpy"]  # only the doctor loads it
    assert [name for name, code in files.items() if b"steinreich.firmware.keys" in code] == []


def test_only_a_board_with_touch_loads_the_driver_and_the_led_is_off():
    assert not [name for name in Handheld("devkit", draw=False).imported() if "touch" in name or "panel_id" in name]
    h = Handheld(CYD, draw=False)
    assert "steinreich.firmware.drivers.touch" in h.imported()
    assert [h.chip.level(pin) for pin in (4, 16, 17)] == [4095] * 3


@pytest.mark.parametrize(
    ("fitted", "silent", "flashed", "taken"),
    [
        ("st7789", None, None, "st7789"),
        ("ili9341", None, "st7789", "ili9341"),
        ("st7789", 0x00, "st7789", "st7789"),
        ("st7789", 0xFF, "st7789", "st7789"),
        ("st7789", 0x00, None, "ili9341"),
    ],
)
def test_the_panel_is_believed_where_it_answers(fitted, silent, flashed, taken):
    h = Handheld(CYD, draw=False, panel=flashed, glass=fitted_glass(CYD, fitted).but(silent=silent))
    assert (h.app.display.flashed[0], h.chip.spi_hz) == (taken, 40_000_000)
    h.tap(290, 226)
    assert h.screen == "lobby"


def test_a_touch_or_boot_wakes_and_does_nothing_else_and_a_ghost_does_not():
    h = Handheld(CYD, draw=False)
    h.tap(290, 226)
    for wake in lambda: h.tap(20, 226), lambda: h.press("BOOT"):
        h.execute("app.power._touched -= 300_000")
        h.wait(1000)
        sleeps = h.chip.sleeps
        h.tap(20, 226, ms=200, ohms=FAINT_OHMS)
        h.wait(300)
        assert h.asleep and h.chip.sleeps > sleeps and not h.chip.light
        wake()
        h.wait(1000)
        assert (h.asleep, bool(h.chip.light), h.screen) == (False, True, "lobby")
    h.tap(20, 226)
    assert h.screen == "title"


def test_something_that_lies_on_the_screen_lets_the_board_sleep():
    h = Handheld(CYD, draw=False)
    h.touch(160, 30)
    h.execute("app.power._touched -= 300_000")
    h.wait(5000)
    h.lift()
    h.wait(1000)
    assert h.asleep and h.chip.sleeps <= 4
    h.tap(160, 30)
    h.wait(500)
    assert not h.asleep


@pytest.mark.parametrize("held", ["screen", "BOOT"])
@pytest.mark.parametrize(("ms", "screen"), [(1000, "testcard"), (7000, ""), (12_000, "title")])
def test_holding_at_power_on_gives_the_test_card_or_safe_mode_and_a_stuck_contact_plays(held, ms, screen):
    h = Handheld(CYD, draw=False, held=[held])
    h.wait(ms)
    h.lift() if held == "screen" else h.up(held)
    h.wait(1000)
    assert (h.screen, "Safe mode" in h.console(), h.flash.journal) == (screen, not screen, [])
