"""Brings every text of the test card and the button test on screen."""

from support.layout import go_to, push, select

# Rows that only a screen smaller than its controller's memory has.
SMALL_ONLY = {"shift_left", "shift_right", "shift_up", "shift_down", "shift_why"}


def tour(h):
    app = h.app
    push(h, "testcard", h.app)
    h.settle()
    for row in range(len(app.screens.top.rows)):
        go_to(h, row)

    h.press("ok", settle=False)  # the last row is the button test
    for button in h.board.spec.BUTTONS:
        for down in True, False:
            h.set_button(button, down)
            h.wait(40)
    h.press("ok", ms=1200)

    select(h, "inverted")
    h.press("back")
    select(h, "undo")
