"""Amethysts as small cards, and the words for the variable ones."""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import ONES
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, NIGHT, VIOLET, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

_BACK = const(rgb(0x5B34A0))


def symbol(name: int) -> bytes:
    """What is printed on an amethyst: its points, or a star and a letter."""
    return b"%d" % name if name < ONES else b"\x87" + b"ABCD"[name - ONES : name - ONES + 1]


def rule(name: int) -> bytes:
    return symbol(name) + b": " + tr("rule%d" % (name - ONES))


def row(g: "Canvas", names: "list[int]", x: int, y: int, width: int, first_new: int = 0, end_new: int = 0) -> int:
    """Cards, face down where the name is 0, in as many rows as it takes. Returns the y below them."""
    across, down = (20, 13) if g.small else (24, 19)
    columns = width // across
    for i, name in enumerate(names):
        left = x + i % columns * across
        top = y + i // columns * down
        new = first_new <= i < end_new
        g.rect(left, top, across - 1, down - 1, GOLD if new else VIOLET if name else _BACK, 0 if new else 3)
        g.text(
            symbol(name) if name else b"?",
            left + across // 2,
            top + (down - g.line) // 2,
            NIGHT if name else CREAM,
            CENTER,
        )
    return y + (len(names) + columns - 1) // columns * down
