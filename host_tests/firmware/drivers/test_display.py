import pytest

from steinreich.tools.boardfile import BOARD_IDS, load_board
from steinreich.tools.sim.panel import fitted_glass
from support.rig import Bench

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
FITTED = [(board, panel["controller"]) for board in BOARD_IDS for panel in load_board(board).spec.PANELS]


def lit(bench, corrected=None):
    display = bench.boot.make_display(bench.board)
    bench.boot.start_panel(display, bench.board, corrected)
    assert bench.h.chip.light == 0
    display.light(100)
    return display


def assert_true_picture(bench, display):
    right, bottom = display.width - 1, display.height - 1
    display.window(0, 0, 2, 1)
    display.write(b"\xf8\x00")
    display.write(b"\xf8\x00")
    display.window(right, bottom, 1, 1)
    display.write(b"\x00\x1f")
    image = bench.h.image()
    assert [image.getpixel(at) for at in ((0, 0), (1, 0), (right, bottom))] == [RED, RED, BLUE]
    assert dict((colour, count) for count, colour in image.getcolors()) == {
        RED: 2,
        BLUE: 1,
        BLACK: display.width * display.height - 3,
    }


@pytest.mark.parametrize(("board", "controller"), FITTED)
def test_every_fitted_panel_is_black_when_lit_and_then_true(board, controller):
    bench = Bench(board, panel=controller)
    display = lit(bench)
    assert bench.h.chip.panel.on
    assert bench.h.chip.first_lit.getbbox() is None
    assert_true_picture(bench, display)


@pytest.mark.parametrize("invert", [False, True])
def test_both_m5stack_glasses_are_told_apart(invert):
    bench = Bench("m5stack-basic", glass=fitted_glass(load_board("m5stack-basic")).but(invert=invert))
    assert_true_picture(bench, lit(bench))


@pytest.mark.parametrize("board", BOARD_IDS)
def test_a_soft_reset_wipes_what_was_shown(board):
    bench = Bench(board)
    display = lit(bench)
    display.window(0, 0, 50, 1)
    display.write(b"\xff\xff" * 50)
    assert bench.h.image().getbbox()
    lit(bench)
    assert bench.h.image().getbbox() is None


def test_a_window_sends_the_same_bytes_whatever_came_before():
    bench = Bench()
    display = lit(bench)
    sizes = []
    for x in 5, 5, 9:
        before = bench.h.bus_bytes
        display.window(x, 5, 10, 10)
        sizes.append(bench.h.bus_bytes - before)
    assert sizes == [11, 11, 11]


@pytest.mark.parametrize(
    "stored",
    [
        ["Another board/ili9341", "ili9341", 0xE8, True, 0, 0],
        ["ESP32 DevKit/st7789", "ili9341", 0xE8, True, 0, 0],
        ["ESP32 DevKit/ili9341", "ili9341", 0xE8, True, 9, 0],
        ["ESP32 DevKit/ili9341", "ili9341", 999, True, 0, 0],
        ["ESP32 DevKit/ili9341", "ili9341", "x", True, 0, 0],
        ["ESP32 DevKit/ili9341"],
        "st7789",
    ],
)
def test_a_correction_that_is_not_for_this_panel_is_ignored(stored):
    bench = Bench()
    assert_true_picture(bench, lit(bench, stored))


def test_a_board_without_backlight_or_reset_pin(tmp_path):
    source = load_board("devkit").source.replace("BACKLIGHT = 4", "").replace("'rst': 22, ", "")
    (tmp_path / "bare.py").write_text(source)
    bench = Bench(tmp_path / "bare.py")
    display = bench.boot.make_display(bench.board)
    bench.boot.start_panel(display, bench.board, None)
    display.light(50)
    assert_true_picture(bench, display)
