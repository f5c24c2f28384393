"""Brings every text of the test card, the button test and the calibration on screen."""

from steinreich.tools.sim import fingers
from support.layout import go_to, has_only_touch, push, select

# Rows that only a screen smaller than its controller's memory has.
SMALL_ONLY = {"shift_left", "shift_right", "shift_up", "shift_down", "shift_why"}


def tour(h):
    app = h.app
    push(h, "testcard", h.app)
    h.settle()
    for row in range(len(app.screens.top.rows)):
        go_to(h, row)

    by_touch = has_only_touch(h)
    if by_touch:  # the last row is the button test, which is busy until it ends
        _tap_ok(h)
        h.tap(160, 100, settle=False)
    else:
        h.press("ok", settle=False)
    for button in h.board.spec.BUTTONS:
        for down in True, False:
            h.set_button(button, down)
            h.wait(40)
    if by_touch:
        _tap_ok(h)
        h.settle()
    else:
        h.press("ok", ms=1200)

    select(h, "inverted")
    h.press("back")
    select(h, "undo")
    if h.unit:
        _calibrate(h)


def _tap_ok(h):
    h.tap(*map(int, fingers.on_button(h.app, "ok").split(",")), settle=False)
    h.wait(500)


def _calibrate(h):
    push(h, "preferences", h.app)
    select(h, "calibrate")
    crosses = h.app.screens.top.crosses
    h.tap(*crosses[0], ms=30)
    for cross in crosses[0], *crosses[::-1], *crosses:
        h.tap(*cross)
    h.press("ok", "back")
