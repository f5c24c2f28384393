"""A heading, some words and a list of rows: every menu, question and message."""

from steinreich.firmware.keys import BACK, LEFT, MENU, NEXT, OK, RIGHT
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, MUTED, NIGHT, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.app import App
    from steinreich.firmware.ui.canvas import Canvas


def heading(g: "Canvas", text: bytes, note: bytes = b"") -> int:
    """Returns the y below it."""
    height = 16 if g.small else 26
    g.rect(0, 0, g.width, height, PANEL)
    g.rect(0, height, g.width, 1, EDGE)
    g.text(text, 6 if g.small else 10, 1 if g.small else 4, GOLD, BOLD)
    g.text(note, g.width - (6 if g.small else 10), 3 if g.small else 7, MUTED, RIGHT_ALIGNED)
    return height + 1


class Screen(Base):
    """A row is (text's name, function), or (text's name, function, value's text, emblem or -1) for a setting.

    A setting's function is given 1 or -1; the rows are then listed again.
    """

    scopes: "tuple[str, ...]" = ("menus",)

    def __init__(self, app: "App", title: str = "", rows: "Any" = (), body: bytes = b"") -> None:
        super().__init__(app)
        self.title = title
        self.body = body
        self.rows: Any = rows
        self._first = 0  # the first row in sight

    def list_rows(self) -> "Any":
        return self.rows

    def enter(self) -> None:
        self.rows = self.list_rows()
        count = len(self.rows)
        self.picker = Picker(bytes(count), range(count), min(self.picker.index, count - 1) if self.picker else 0)

    def leave(self) -> None:
        self.app.pop()

    def key(self, key: int) -> int | None:
        row = self.rows[self.picker.index]
        if len(row) > 2 and key in (OK, LEFT, RIGHT):
            row[1](-1 if key == LEFT else 1)
            if self.app.screen is self:
                self.enter()
        elif key == OK:
            row[1]()
        elif key in (BACK, MENU):
            self.leave()
        else:
            self.picker.key(key)

    def hints(self) -> "tuple[tuple[int, str], ...]":
        if len(self.rows) == 1:
            return ((OK, "choose"),)
        return ((NEXT, "move"), (OK, "change" if len(self.rows[self.picker.index]) > 2 else "choose"), (BACK, "back"))

    def draw(self, g: "Canvas") -> None:
        margin = 6 if g.small else 16
        top = heading(g, tr(self.title), self.note()) + margin // 2
        if self.body:
            top = g.paragraph(self.body, margin + 2, top, g.width - 2 * margin - 4) + margin // 2
        self.draw_rows(g, margin, top, g.width - 2 * margin)

    def note(self) -> bytes:
        return b""

    def draw_rows(self, g: "Canvas", x: int, top: int, width: int) -> None:
        pitch = 16 if g.small else 24
        count = len(self.rows)
        room = min(count, (g.bottom - top) // pitch)
        index = self.picker.index
        if not self._first <= index < self._first + room:  # by the page, which repaints least often
            self._first = min(index // room * room, count - room)
        first = self._first = min(self._first, count - room)
        if room < count:
            span = room * pitch - 2
            g.rect(x + width + 2, top, 2, span, PANEL)
            g.rect(x + width + 2, top + span * first // count, 2, span * room // count + 1, MUTED)
        for i in range(first, first + room):
            self._draw_row(g, self.rows[i], x, top + (i - first) * pitch, width, pitch - 2, i == index)

    def _draw_row(self, g: "Canvas", row: "Any", x: int, y: int, width: int, height: int, chosen: bool) -> None:
        ink = NIGHT if chosen else CREAM
        g.rect(x, y, width, height, GOLD if chosen else PANEL, 3)
        base = y + (height - g.line + 1) // 2
        if chosen:
            g.text(b"\x81", x + 7, base, ink, CENTER)
        left = x + 14
        if len(row) > 2:
            if row[3] >= 0:
                g.fit("emblem", left, y, height, height, row[3])
                left += height + 4
            value = b"\x80 " + row[2] + b" \x81" if chosen else row[2]
            g.text(value, x + width - 6, base, ink if chosen else GOLD, RIGHT_ALIGNED)
        g.text(tr(row[0]), left, base, ink)
