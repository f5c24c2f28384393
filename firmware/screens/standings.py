"""A table of how one player has fared against each opponent, a page at a time."""

from steinreich.firmware.keys import BACK, LEFT, MENU, NEXT, PREV, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, MUTED, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_ROWS = 5
_COLUMNS = ("column_won", "column_drawn", "column_lost", "column_marked")


class Screen(Base):
    def __init__(self, app: "App", title: str, name: bytes, rows: list[tuple[bytes, list[int]]]) -> None:
        """A row is an opponent's name, and a count for each column."""
        super().__init__(app)
        self._title = title
        self._name = name
        self._rows = rows
        self._pages = (len(rows) + _ROWS - 1) // _ROWS
        self._page = 0

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU) or self._pages < 2:
            self.app.screens.pop()
        else:
            self._page = (self._page + (-1 if key in (LEFT, UP, PREV) else 1)) % self._pages
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((NEXT, "page"), (BACK, "back")) if self._pages > 1 else ((BACK, "back"),)

    def draw(self, g: "Canvas") -> None:
        y = heading(g, tr(self._title), self._name) + (1 if g.small else 8)
        if not self._rows:
            g.paragraph(tr("no_others"), 16, g.bottom // 2 - g.line, g.width - 32, CREAM, CENTER)
            return
        margin, pitch, step = (6, 16, 34) if g.small else (10, 27 if g.touch else 30, 44)
        first_x = g.width - margin - 4 - step * (len(_COLUMNS) - 1)
        if self._pages > 1:
            g.text(b"%d/%d" % (self._page + 1, self._pages), margin + 4, y, MUTED)
        for column, label in enumerate(_COLUMNS):
            g.text(tr(label), first_x + column * step, y, MUTED, RIGHT_ALIGNED)
        y += g.line + (1 if g.small else 3)
        for name, counts in self._rows[self._page * _ROWS : (self._page + 1) * _ROWS]:
            base = y + (pitch - g.line - 1) // 2
            g.rect(margin, y, g.width - 2 * margin, pitch - 2, PANEL, 3)
            g.text(name, margin + 4, base)
            for column, count in enumerate(counts):
                g.number(
                    count, first_x + column * step, base, (CREAM if column else GOLD) if count else MUTED, RIGHT_ALIGNED
                )
            y += pitch
        g.text(tr("marked_means"), g.width // 2, g.bottom - g.line - (1 if g.small else 4), MUTED, CENTER)
