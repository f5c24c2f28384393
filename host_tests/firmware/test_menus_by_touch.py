"""The shelf, the keypad and the code's pad under a finger."""

import pytest

from steinreich.core.match_layout import CODES
from steinreich.tools.sim.handheld import Handheld
from support.layout import push, select, start_game, tap_choice, tap_for_presses, top
from support.players import KEYS, enter, to_lobby
from support.tour_shared import to_title


@pytest.mark.parametrize("board", ["cyd", "t-display"])
def test_the_shelf_turns_by_its_arrows_and_by_a_swipe_and_opens_by_a_tap(board):
    with Handheld(board, lang="en", touch=True, draw=False) as h:
        to_title(h)
        picker, width = h.app.screens.top.picker, h.app.canvas.width
        h.tap(width - 15, 60)
        assert picker.index == 1
        h.touch(100, 60)
        h.slide(170, 60)
        h.lift()
        assert (top(h), picker.index) == ("title", 0)
        h.tap(width // 2, 60)
        assert top(h) == "lobby"


def test_a_name_with_a_double_letter_is_tapped_in():
    with Handheld("cyd", lang="en", draw=False) as h:
        to_lobby(tap_for_presses(h))
        select(h, "people")
        select(h, "new_name")
        enter(h, "ann", done=False)
        tap_choice(h, KEYS.index("a"))
        assert h.app.screens.top.typed == "Anna"


@pytest.mark.parametrize(
    ("code", "taps"), [(0b1_11_01_10_00, (40, 120, 200, 280)), (0b1_01_01_10_11_11_01, (270, 270, 50, 160, 160, 270))]
)
def test_a_code_from_either_kind_of_button_board_opens_on_the_pad(code, taps):
    with Handheld("cyd", lang="en", draw=False) as h:
        start_game(h, "steinreich", flags=CODES)
        h.app.session.seats[0].code = code
        opened = []
        push(h, "code", h.app.screens.stack[0], 0, lambda: opened.append(True))
        for x in taps:
            assert not opened
            h.tap(x, 180)
        assert opened
