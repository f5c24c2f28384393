"""A heading, some words and a list of rows: every menu, question and message."""

from steinreich.firmware.packs import tr
from steinreich.firmware.ui.rows import RowList
from steinreich.firmware.ui.theme import BOLD, EDGE, GOLD, MUTED, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.firmware.app import App
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.rows import Row, Setting


def heading(g: "Canvas", text: bytes, note: bytes = b"") -> int:
    """Returns the y below it."""
    height = 16 if g.small else 26
    g.rect(0, 0, g.width, height, PANEL)
    g.rect(0, height, g.width, 1, EDGE)
    g.text(text, 6 if g.small else 10, 1 if g.small else 4, GOLD, BOLD)
    g.text(note, g.width - (6 if g.small else 10), 3 if g.small else 7, MUTED, RIGHT_ALIGNED)
    return height + 1


def on_or_off(on: bool) -> bytes:
    return tr("on" if on else "off")


class Screen(RowList):
    def __init__(self, app: "App", title: str = "", rows: "Sequence[Row | Setting]" = (), body: bytes = b"") -> None:
        super().__init__(app, rows)
        self.title = title
        self.body = body

    def ask(self, title: str, rows: "Sequence[Row]", body: bytes) -> None:
        """Open a question over this menu."""
        self.app.screens.push(Screen(self.app, title, rows, body))

    def draw(self, g: "Canvas") -> None:
        margin = 6 if g.small else 16
        top = heading(g, tr(self.title), self.note()) + margin // 2
        if self.body:
            top = g.paragraph(self.body, margin + 2, top, g.width - 2 * margin - 4) + margin // 2
        self.draw_rows(g, margin, top, g.width - 2 * margin)

    def note(self) -> bytes:
        """What stands at the right of the heading."""
        return b""
