"""Draws one card. `style` is X2 or 0: the same art serves both screens."""

from steinreich.core.amethyst.cards import BREAK, CROSSROADS, DEAD_END, MAP, REPAIR, ROCKFALL
from steinreich.core.amethyst.table import FACE_DOWN, GOALS, JOINED, START
from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

# For each set of openings: its frame of `path`, plus MIRROR and FLIP.
_PATHS = b"\x00\x06\x07\x02\x16\x00\x12\x03\x0f\x0a\x01\x04\x1a\x0b\x14\x05"
_LIT = const(8)

# Frames of `card`.
_REPAIRS = b"\x00\x07\x08\x03\x09\x05\x06"  # by their tools; a break's frame is its tool
_ROCKFALL = const(10)
_MAP = const(11)
_FACE_DOWN = const(12)
_BARRIER = const(22)
_LADDER = const(23)
_TREASURE_REACHED = const(24)
_STONE_REACHED = const(25)


def draw_tile(g: "Canvas", cell: int, tile: int, x: int, y: int, style: int) -> None:
    """A card on the table. Only the tunnel that is joined to the start is lit."""
    mark = _FACE_DOWN
    if tile != FACE_DOWN:
        look = _PATHS[tile & CROSSROADS]
        g.sprite("path", x, y, (look & 7) + _LIT * (tile & (JOINED | DEAD_END) == JOINED), style | look & 24)
        if tile & DEAD_END:
            mark = _BARRIER
        elif cell == START:
            mark = _LADDER
        elif cell in GOALS:
            mark = _TREASURE_REACHED if tile & CROSSROADS == CROSSROADS else _STONE_REACHED
        else:
            return
    g.sprite("card", x, y, mark, style)


def draw_card(g: "Canvas", card: int, x: int, y: int, style: int) -> None:
    """A card of the deck; 0 is its back."""
    if 0 < card < BREAK:
        draw_tile(g, 0, card | JOINED, x, y, style)
    elif card < ROCKFALL:
        g.sprite("card", x, y, card & 7 if card < REPAIR else _REPAIRS[card & 7], style)
    else:
        g.sprite("card", x, y, _MAP if card == MAP else _ROCKFALL, style)
