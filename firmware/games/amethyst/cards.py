"""Draws one card. `style` is X2 or 0: the same art serves both screens."""

from steinreich.core.amethyst.cards import is_dead_end, is_path, openings, tools_of
from steinreich.core.amethyst.layout import FACE_DOWN, MAP, REPAIR, ROCKFALL, START, TREASURE
from steinreich.core.amethyst.table import GOALS, is_joined
from steinreich.core.compat import const
from steinreich.firmware.games.amethyst.frames import (
    BARRIER,
    CART_REPAIR,
    FALLING_ROCKS,
    GOAL_BACK,
    LADDER,
    LAMP_CART_REPAIR,
    LAMP_REPAIR,
    OPEN_MAP,
    PICK_CART_REPAIR,
    PICK_LAMP_REPAIR,
    PICK_REPAIR,
    STONE_REACHED,
    TREASURE_REACHED,
)
from steinreich.firmware.ui.theme import FLIP, MIRROR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

# The frames of the sprite `path`, named for their openings. The same shapes follow again, lit.
_NS = const(0)
_EW = const(1)
_NE = const(2)
_NES = const(3)
_NEW = const(4)
_NESW = const(5)
_N = const(6)
_E = const(7)
_SHAPES = const(8)

# For each set of openings, the shape that shows it and how that is reflected.
_PATHS = (
    _NS,  # no card is closed all round
    _N,
    _E,
    _NE,
    _N + FLIP,
    _NS,
    _NE + FLIP,
    _NES,
    _E + MIRROR,
    _NE + MIRROR,
    _EW,
    _NEW,
    _NE + MIRROR + FLIP,
    _NES + MIRROR,
    _NEW + FLIP,
    _NESW,
)

# For each set of one or two tools, the frame of its repair.
_REPAIRS = (0, PICK_REPAIR, LAMP_REPAIR, PICK_LAMP_REPAIR, CART_REPAIR, PICK_CART_REPAIR, LAMP_CART_REPAIR)


def draw_path(g: "Canvas", card: int, joined: bool, x: int, y: int, style: int) -> None:
    """A path is lit if it is joined to the start and leads on."""
    look = _PATHS[openings(card)]
    shape = look % _SHAPES
    dead_end = is_dead_end(card)
    g.sprite("path", x, y, shape + _SHAPES if joined and not dead_end else shape, style + look - shape)
    if dead_end:
        g.sprite("card", x, y, BARRIER, style)


def draw_tile(g: "Canvas", cell: int, tile: int, x: int, y: int, style: int) -> None:
    """A card as it lies on the table."""
    if tile == FACE_DOWN:
        g.sprite("card", x, y, GOAL_BACK, style)
        return
    draw_path(g, tile, is_joined(tile), x, y, style)
    if cell == START:
        g.sprite("card", x, y, LADDER, style)
    elif cell in GOALS:
        g.sprite("card", x, y, TREASURE_REACHED if openings(tile) == TREASURE else STONE_REACHED, style)


def draw_card(g: "Canvas", card: int, x: int, y: int, style: int) -> None:
    """A card of the deck. A discard, which shows no tool, gets the frame of a card's back."""
    if is_path(card):
        draw_path(g, card, True, x, y, style)
    elif card < ROCKFALL:
        g.sprite("card", x, y, tools_of(card) if card < REPAIR else _REPAIRS[tools_of(card)], style)
    else:
        g.sprite("card", x, y, OPEN_MAP if card == MAP else FALLING_ROCKS, style)
