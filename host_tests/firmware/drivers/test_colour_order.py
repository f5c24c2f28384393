"""Red is red on an ST7789: as flashed, with an earlier release's corrections, and with a maker's board file."""

from pathlib import Path

import pytest

from steinreich.tools.boardfile import BOARD_IDS, load_board
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.panel import Glass

SAMPLES = Path(__file__).parents[2] / "samples"
OLD_BOARD = SAMPLES / "boards" / "v1-st7789.py"
LARGE, SMALL = Glass("st7789", 0x60, True), Glass("st7789", 0x60, True, (40, 53))
RED, BLUE = (255, 0, 0), (0, 0, 255)


def first_pixel(board, **options):
    """What the top left corner of the glass shows when the firmware paints it red."""
    with Handheld(board, draw=False, **options) as h:
        h.app.display.window(0, 0, 1, 1)
        h.app.display.write(b"\xf8\x00")
        return h.image().getpixel((0, 0))


@pytest.mark.parametrize(
    ("board", "panel"), [(board, panel["controller"]) for board in BOARD_IDS for panel in load_board(board).spec.PANELS]
)
def test_red_is_red_on_every_built_in_panel(board, panel):
    assert first_pixel(board, panel=panel) == RED


@pytest.mark.parametrize(
    ("sample", "board", "panel", "glass"),
    [
        ("t-display", "t-display", None, SMALL),
        ("t-display-rotated", "t-display", None, SMALL.but(madctl=0xA0, offset=(40, 52))),
        ("devkit-st7789", "devkit", "st7789", LARGE),
        ("devkit-switched", "devkit", None, LARGE),
        ("maker", OLD_BOARD, None, LARGE),
    ],
)
def test_a_correction_stored_by_the_first_release_still_gives_the_right_picture(sample, board, panel, glass):
    stored = {f"data/{path.name}": path.read_bytes() for path in (SAMPLES / "panels" / f"v1-{sample}").iterdir()}
    assert first_pixel(board, panel=panel, glass=glass, files=stored) == RED


def test_a_makers_madctl_is_sent_as_written():
    assert first_pixel(OLD_BOARD, glass=LARGE.but(madctl=0x68)) == RED
    assert first_pixel(OLD_BOARD, glass=LARGE) == BLUE


@pytest.mark.parametrize("glass", [LARGE, None])
def test_a_makers_file_may_set_register_c0_instead(tmp_path, glass):
    board = tmp_path / "lunchbox.py"
    board.write_text(OLD_BOARD.read_text().replace("0x68,", '0x68, "commands": ((0xC0, 0x0C),),'))
    assert first_pixel(board, glass=glass) == RED
