import pytest

from steinreich.tools.boardfile import load_board
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.panel import fitted_glass
from support.boards import BUTTON_BOARDS
from support.layout import Watch, push, select, words
from support.tour_testcard import tour


def open_card(h):
    h.power_cycle(held=["ok"])
    h.up("ok")
    h.wait(300)
    assert h.screen == "testcard"


def choose(h, *names):
    """Press OK on each named row, as an owner would who counts rows from the manual."""
    for name in names:
        rows, at = h.execute("result = [row.name for row in app.screens.top.rows], app.screens.top.picker.index")
        h.press(*["down" if "down" in h.controls else "next"] * ((rows.index(name) - at) % len(rows)), "ok")


def keep(h):
    h.press("back")
    choose(h, "keep")


WRONG = [
    ("devkit", {"controller": "st7789", "madctl": 0x60, "invert": True}, ["controller"]),
    ("devkit", {"controller": "st7789", "madctl": 0x68}, ["controller", "inverted", "order"]),
    ("devkit", {"controller": "ili9342c", "madctl": 0x08, "invert": True}, ["controller", "controller"]),
    ("devkit", {"invert": True}, ["inverted"]),
    ("devkit", {"madctl": 0x20}, ["order"]),
    ("devkit", {"madctl": 0xA8}, ["mirrored"]),
    ("devkit", {"madctl": 0xE8}, ["turned"]),
    ("devkit", {"madctl": 0x68}, ["mirrored", "turned"]),
    ("odroid-go", {"madctl": 0x60, "invert": True}, ["inverted", "order", "turned"]),
    ("m5stack-basic", {"madctl": 0x48}, ["mirrored"]),
    ("m5stack-basic", {"controller": "ili9341", "madctl": 0x28, "invert": False}, ["controller"]),
    ("m5stack-basic", {"controller": "st7789", "madctl": 0x60}, ["controller", "controller"]),
    ("t-display", {"madctl": 0xA0, "offset": (40, 52)}, ["turned"]),
    ("t-display", {"madctl": 0x68}, ["order"]),
    ("t-display", {"offset": (42, 52)}, ["shift_right", "shift_right", "shift_up"]),
    ("t-display", {"offset": (39, 54)}, ["shift_left", "shift_down"]),
]


@pytest.mark.parametrize(("board", "differences", "rows"), WRONG)
def test_a_wrong_panel_is_corrected_and_remembered(board, differences, rows):
    with Handheld(board, "micropython") as good:
        right = good.image()
    h = Handheld(board, "micropython", glass=fitted_glass(load_board(board)).but(**differences))
    assert h.image() != right
    open_card(h)
    choose(h, *rows)
    keep(h)
    assert h.image() == right
    h.power_cycle()
    assert h.chip.first_lit == right
    assert h.errors == 0, h.error_report()


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_undo_is_the_default_and_nothing_is_stored_unasked(board):
    h = Handheld(board, "micropython")
    right = h.image()
    open_card(h)
    choose(h, "controller", "inverted", "mirrored")
    h.press("back", "ok")
    assert h.image() == right
    assert not h.flash.journal


def test_reset_drops_stored_corrections():
    h = Handheld(runtime="micropython")
    right = h.image()
    open_card(h)
    choose(h, "turned", "order")
    keep(h)
    assert h.image() != right
    open_card(h)
    choose(h, "as_flashed")
    keep(h)
    h.power_cycle()
    assert h.image() == right


def test_a_shift_leaves_no_old_frame_and_stops_at_the_edge_of_memory():
    h = Handheld("t-display", "micropython")
    open_card(h)
    choose(h, "shift_right")
    assert h.image().crop((0, 0, 1, 135)).getbbox() is None
    h.press(*["ok"] * 45)
    assert h.execute("result = app.display.x") == 80


def test_a_failing_flash_is_reported_and_the_picture_holds():
    h = Handheld(runtime="micropython")
    open_card(h)
    choose(h, "inverted")
    h.fail_flash()
    keep(h)
    assert h.screen == "notice"
    assert min(h.image().getpixel((0, 120))) > 200


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_the_button_test_ticks_each_button_and_is_left_by_holding_ok(board):
    h = Handheld(board, draw=False)
    push(h, "buttontest", h.app, settle=False)
    for button in h.board.spec.BUTTONS:
        assert "Every button works" not in words(h)
        h.press(button["label"], ms=80, settle=False)
    assert "Every button works" in words(h)
    h.press("ok", ms=1100, settle=False)
    assert h.screen == "title"
    assert h.errors == 0, h.error_report()


def test_the_button_test_ends_by_itself():
    h = Handheld(draw=False)
    push(h, "testcard", h.app)
    h.settle()
    began = h.now
    select(h, "button_test")
    assert h.screen == "testcard"
    assert 10_000 < h.now - began < 11_500


@pytest.mark.parametrize("lang", ["en", "de", "es"])
@pytest.mark.parametrize("board", ["odroid-go", "t-display", "cyd"])
def test_all_words_fit(board, lang):
    h = Handheld(board, lang=lang, draw=False)
    watch = Watch(h)
    tour(h)
    assert watch.problems == set()
    assert {("testcard", "all_work"), ("testcard", "keep_why")} <= watch.used
    assert (h.screen, h.errors) == ("title", 0), h.error_report()
