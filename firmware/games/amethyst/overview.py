"""The whole tunnel map at once, however far it runs."""

from steinreich.core.amethyst.cards import is_dead_end, openings
from steinreich.core.amethyst.layout import EAST, FACE_DOWN, NORTH, SOUTH, START, WEST
from steinreich.core.amethyst.table import GOALS, column_of, is_joined, row_of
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
        left = column_of(cells[0])
        top = min(map(row_of, cells))
        columns = column_of(cells[-1]) - left + 1
        rows = max(map(row_of, cells)) - top + 1
        size = min(g.width // columns, g.bottom // rows, 2 * _CARD)
        if size >= _CARD:
            size -= size % _CARD
        for cell in cells:
            x = (g.width - columns * size) // 2 + (column_of(cell) - left) * size
            y = (g.bottom - rows * size) // 2 + (row_of(cell) - top) * size
            if size >= _CARD:
                draw_tile(g, cell, self._table[cell], x, y, X2 if size > _CARD else 0)
            else:
                _sketch(g, cell, self._table[cell], x, y, size)


def _sketch(g: "Canvas", cell: int, tile: int, x: int, y: int, size: int) -> None:
    """A card too small for its picture: lines for its tunnel, thick if it is joined to the start."""
    g.rect(x, y, size, size, CREAM if cell == START else VIOLET if cell in GOALS else EDGE)
    if tile == FACE_DOWN:
        return
    lit = is_joined(tile) and not is_dead_end(tile)
    width = (size + 2) // 3 if lit else 1
    near = (size - width) // 2
    far = near + width
    start = 0 if openings(tile, WEST) else near
    g.rect(x + start, y + near, (size if openings(tile, EAST) else far) - start, width, GOLD if lit else MUTED)
    start = 0 if openings(tile, NORTH) else near
    g.rect(x + near, y + start, width, (size if openings(tile, SOUTH) else far) - start, GOLD if lit else MUTED)
    if is_dead_end(tile):
        g.rect(x + near - 1, y + near - 1, 3, 3, RED)
