"""The whole tunnel map at once, however far it runs."""

from steinreich.core.amethyst.cards import CROSSROADS, DEAD_END
from steinreich.core.amethyst.table import GOALS, JOINED, START
from steinreich.core.compat import const
from steinreich.firmware.games.amethyst.cards import draw_tile
from steinreich.firmware.keys import OK
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CREAM, EDGE, GOLD, MUTED, RED, VIOLET, X2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_CARD = const(13)


class Screen(Base):
    def __init__(self, app: "App", table: dict[int, int], private: int) -> None:
        """Opened from a private turn it counts as private, so that idling ends that turn's view as well."""
        super().__init__(app)
        self._table = table
        self.private = private

    def key(self, key: int) -> "Redraw":
        self.app.screens.pop()
        return EVERYTHING

    def conceal(self) -> None:
        self.app.screens.pop()
        self.app.screens.top.conceal()

    def hints(self) -> "Hints":
        return ((OK, "back"),)

    def draw(self, g: "Canvas") -> None:
        cells = sorted(self._table)
        left = cells[0] >> 7
        top = min([cell & 127 for cell in cells])
        columns = (cells[-1] >> 7) - left + 1
        rows = max([cell & 127 for cell in cells]) - top + 1
        size = min(g.width // columns, g.bottom // rows, 2 * _CARD)
        if size >= _CARD:
            size -= size % _CARD
        for cell in cells:
            x = (g.width - columns * size) // 2 + ((cell >> 7) - left) * size
            y = (g.bottom - rows * size) // 2 + ((cell & 127) - top) * size
            if size >= _CARD:
                draw_tile(g, cell, self._table[cell], x, y, X2 if size > _CARD else 0)
            else:
                _sketch(g, cell, self._table[cell], x, y, size)


def _sketch(g: "Canvas", cell: int, tile: int, x: int, y: int, size: int) -> None:
    """A card too small for its picture: lines for its tunnel, thick if it is joined to the start."""
    g.rect(x, y, size, size, CREAM if cell == START else VIOLET if cell in GOALS else EDGE)
    if not tile & CROSSROADS:
        return
    lit = tile & (JOINED | DEAD_END) == JOINED
    width = (size + 2) // 3 if lit else 1
    near = (size - width) // 2
    far = near + width
    start = 0 if tile & 8 else near  # west, east
    g.rect(x + start, y + near, (size if tile & 2 else far) - start, width, GOLD if lit else MUTED)
    start = 0 if tile & 1 else near  # north, south
    g.rect(x + near, y + start, width, (size if tile & 4 else far) - start, GOLD if lit else MUTED)
    if tile & DEAD_END:
        g.rect(x + near - 1, y + near - 1, 3, 3, RED)
