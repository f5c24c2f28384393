"""Calibrating the touch panel, and keeping it in line with the picture."""

from pathlib import Path

import pytest

from steinreich.tools.boardfile import load_board
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.panel import fitted_glass
from steinreich.tools.sim.sheet import fitted_unit
from support.layout import push, select, start_game, tap_for_presses, words

CYD = load_board("cyd")
CROSSES = [(26, 26), (294, 26), (294, 186), (26, 186), (160, 106)]
KEEP = 290, 226
SAMPLE = Path(__file__).parents[2] / "samples" / "touch-1"  # of a mirrored unit


def unit(*faults, **options):
    return Handheld(CYD, touch=fitted_unit(CYD, *faults), **{"draw": False} | options)


def tap_all(h, pixels):
    for pixel in pixels:
        h.tap(*pixel)


def worst_miss(h):
    """Of some taps that choose nothing, on the screens that these tests end on."""
    misses = []
    for x, y in (3, 3), (316, 10), (250, 205):
        h.tap(x, y)
        felt = h.execute("result = app.buttons.finger.x, app.buttons.finger.y")
        misses += abs(felt[0] - x), abs(felt[1] - y)
    return max(misses)


@pytest.mark.parametrize(
    ("odd", "runtime"),
    [
        (fitted_unit(CYD, "mirrored", "ghosts", "dropouts"), "micropython"),
        (fitted_unit(CYD, "swapped"), "cpython"),
        (fitted_unit(CYD, "shifted"), "cpython"),
        (fitted_unit(CYD).but(x=(2000, 250), y=(3800, 2100)), "cpython"),
    ],
)
def test_an_odd_unit_is_calibrated_for_good(odd, runtime):
    h = Handheld(CYD, runtime, draw=False, touch=odd)
    assert worst_miss(h) >= 10
    h.power_cycle()
    h.press("calibrate")
    tap_all(h, [*CROSSES, KEEP])
    assert h.screen == "title"
    h.power_cycle()
    assert worst_miss(h) <= 1
    assert h.errors == 0, h.error_report()


@pytest.mark.parametrize("taps", [0, 3, 5])
@pytest.mark.parametrize("action", ["back", "calibrate"])
def test_boot_leaves_at_any_point_and_changes_nothing(action, taps):
    h = unit("mirrored")
    axes = h.app.buttons.finger.axes
    h.press("calibrate")
    tap_all(h, CROSSES[:taps])
    h.press(action)
    assert (h.screen, h.app.buttons.finger.axes, h.flash.journal) == ("title", axes, [])


def test_ghosts_slips_and_double_taps_are_not_taken_for_a_cross():
    h = unit("swapped")
    h.press("calibrate")
    h.tap(200, 90, ms=25)
    h.touch(*CROSSES[0])
    h.slide(60, 40)
    h.lift()
    assert "Cross 1 of 5 That did not count" in words(h)
    tap_all(h, CROSSES[:1] * 2)
    assert "Cross 2 of 5 That one is done" in words(h)
    tap_all(h, [*CROSSES[1:], KEEP])
    assert worst_miss(h) <= 1


def test_a_stray_touch_at_any_cross_starts_again_and_a_shaky_hand_does_not():
    h = unit("inexact")
    h.press("calibrate")
    for stray in range(5):
        tap_all(h, [(x, y + 38 * (index == stray)) for index, (x, y) in enumerate(CROSSES)])
        assert "Cross 1 of 5 Those taps do not fit" in words(h)
    tap_all(h, CROSSES)
    assert "All crosses done" in words(h)


def test_it_hides_a_secret_and_gives_the_game_back():
    h = tap_for_presses(unit())
    start_game(h, "labyrinth")
    for _ in range(3):
        if h.private < 0:
            h.lift()
            h.down("ok")
    assert h.private >= 0
    h.press("BOOT", ms=600)
    assert (h.screen, h.private) == ("calibration", -1)
    h.lift()
    h.press("BOOT")
    assert h.screen != "calibration" and h.private == -1 and h.app.session
    assert h.errors == 0, h.error_report()


def test_the_first_version_of_the_setting_is_read_but_not_on_another_board():
    files = {f"data/{path.name}": path.read_bytes() for path in SAMPLE.iterdir()}
    assert worst_miss(unit("mirrored", files=files)) <= 1
    assert worst_miss(Handheld("devkit", draw=False, touch=True, files=files)) == 0


def test_a_setting_that_makes_no_sense_leaves_the_default():
    h = unit()
    setup, app = h.module("steinreich.firmware.drivers.touch_setup"), h.app
    finger = app.buttons.finger
    default, head = finger.axes, setup.setting(finger, app.display, app.board)[:4]
    edges = [[9, 9, 0, 4000], [0, 1 << 40, 0, 4000], [0, "4000", 0, 4000], [0, 4000, 0], [0, 4000, 0, 4000, 0]]
    for stored in ["x", {}, [], [2, *head[1:], 0, 4000, 0, 4000], *(head + wrong for wrong in edges)]:
        setup.adjust(finger, app.display, app.board, stored)
        assert finger.axes == default, stored


def test_a_failing_flash_is_reported_and_the_calibration_holds():
    h = unit("mirrored")
    h.fail_flash()
    h.press("calibrate")
    tap_all(h, [*CROSSES, KEEP])
    assert h.screen == "notice"
    assert h.app.buttons.finger.axes[1] > 3600


def seen_at(h, flip_x, flip_y):
    """From now on, taps are aimed at a picture that is flipped so on the glass."""
    h._land = lambda x, y, *more: Handheld._land(h, 319 - x if flip_x else x, 239 - y if flip_y else y, *more)


def test_touch_turns_with_the_picture():
    h = tap_for_presses(unit())
    push(h, "testcard", h.app)
    select(h, "turned")
    seen_at(h, True, True)
    h.press("back")
    select(h, "keep")
    h.power_cycle()
    assert worst_miss(h) <= 1


def test_a_silent_panel_of_the_other_kind_is_put_right_by_boot_and_touch():
    right = Handheld(CYD).image()
    h = tap_for_presses(Handheld(CYD, glass=fitted_glass(CYD, "st7789").but(silent=0), held=["BOOT"]))
    h.up("BOOT")
    h.wait(1000, settle=True)
    seen_at(h, False, True)
    h.press("BOOT", ms=600)
    tap_all(h, [*CROSSES, KEEP])
    select(h, "controller")
    seen_at(h, False, False)
    h.press("back")
    select(h, "keep")
    h.power_cycle()
    assert h.image() == right
    assert worst_miss(h) <= 1
