"""Brings each of Cleocatra's texts on screen."""

from games.cleocatra.helpers import open_table, place, take
from steinreich.core.cleocatra.actions import pack
from steinreich.core.cleocatra.layout import (
    DISPATCH,
    DROP,
    EXPLORE,
    FETCH,
    HERD,
    PASS,
    POST,
    RESCUE,
    SEARCH,
    SWAP,
    TEAM_UP,
)
from support.layout import go_to, select, start_game


def _browse(h):
    for index in range(len(h.app.screens.top.offered)):
        go_to(h, index)


def tour(h):
    start_game(h, "cleocatra", 4, b"\0\1", computers=(1,))
    h.press("ok")

    rows = ("O0 B1 O0 G2", "P3 . Y")
    open_table(h, *rows, seats=4, advanced=True, pile="P", scores=[22, 20, 10, 8])
    _browse(h)
    take(h, pack(SWAP, 0, 1, 1), pack(HERD, 2, 5))
    select(h, 1)
    _browse(h)

    open_table(h, "B0 G1 P O Y B G O", pile="P")
    take(h, EXPLORE)
    h.app.screens.top.picker.wide = True  # as on the boards without a D-pad
    h.app.redraw()
    h.settle()
    h.app.screens.top.picker.wide = False

    open_table(h, "B0 G1 P", advanced=True)
    take(h, SEARCH + 2, place(0, -1))
    _browse(h)
    take(h, DISPATCH + 2)

    open_table(h, "P0 G! B! O1!", advanced=True)
    take(h, pack(RESCUE, 0, 0), POST + 0, FETCH + 1)

    open_table(h, ". O Y0 O01 B3", seats=4, advanced=True, scores=[21, 9, 9, 0])
    take(h, pack(RESCUE, 1, 2), pack(RESCUE, 3, 3))

    open_table(h, "B1 G1")
    take(h, DROP + 0, TEAM_UP + 1)

    open_table(h, "B01! G01! P01!")
    take(h, PASS, PASS)
