"""A list of rows to choose from or to change. screens/menu.py and screens/pause.py each draw a frame round it."""

from steinreich.firmware.keys import BACK, LEFT, MENU, NEXT, OK, RIGHT
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, MUTED, NIGHT, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Box, Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


def row_pitch(g: "Canvas") -> int:
    return 16 if g.small else 30 if g.touch else 24


class Row:
    """A row that does something when it is chosen. `name` is that of its text."""

    label = b""  # is shown in place of that text

    def __init__(self, name: str, act: "Callable[[], None]") -> None:
        self.name = name
        self.act = act


class Setting:
    """A row that shows a value. `change` is given 1 or -1, and the rows are then listed again."""

    label = b""
    sprite = "emblem"  # `emblem` is a frame of this one

    def __init__(self, name: str, change: "Callable[[int], None]", value: bytes, emblem: int = -1) -> None:
        self.name = name
        self.change = change
        self.value = value
        self.emblem = emblem


class RowList(Base):
    scopes: "tuple[str, ...]" = ("menus",)
    room = 0  # how many rows are in sight
    _box: "Box" = (0, 0, 0, 0)  # of the first of them

    def __init__(self, app: "App", rows: "Sequence[Row | Setting]" = ()) -> None:
        super().__init__(app)
        self.rows = rows
        self.picker = Picker(b"\0", b"\0")
        self._first = 0  # the first row in sight

    def list_rows(self) -> "Sequence[Row | Setting]":
        return self.rows

    def enter(self) -> None:
        """The cursor stays on its row, even if others have come or gone."""
        chosen = self.rows[self.picker.index].name if self.rows else ""
        self.rows = self.list_rows()
        names = [row.name for row in self.rows]
        index = names.index(chosen) if chosen in names else min(self.picker.index, len(names) - 1)
        self.picker = Picker(bytes(len(names)), range(len(names)), index)

    def leave(self) -> None:
        self.app.screens.pop()

    def key(self, key: int) -> "Redraw":
        row = self.rows[self.picker.index]
        if isinstance(row, Setting) and key in (OK, LEFT, RIGHT):
            row.change(-1 if key == LEFT else 1)
            if self.app.screens.top is self:
                self.enter()
        elif isinstance(row, Row) and key == OK:
            row.act()
        elif key in (BACK, MENU):
            self.leave()
        else:
            self.picker.key(key)
        return EVERYTHING

    @property
    def stride(self) -> int:
        return self._box[3] if self.room < len(self.rows) else 0

    def spot(self, index: int) -> "Box | None":
        x, top, width, pitch = self._box
        place = index - self._first
        return (x, top + place * pitch, width, pitch) if 0 <= place < self.room or index == self.picker.index else None

    def drag(self, across: int, down: int) -> "Redraw":
        """The cursor stays in sight."""
        first = self._first = max(0, min(self._first - down, len(self.rows) - self.room))
        self.picker.index = max(first, min(self.picker.index, first + self.room - 1))
        return HINTS if self.borrows_base else EVERYTHING

    def hints(self) -> "Hints":
        if len(self.rows) == 1 and not self.app.canvas.touch:
            return ((OK, "choose"),)
        verb = "change" if isinstance(self.rows[self.picker.index], Setting) else "choose"
        return ((NEXT, "move"), (OK, verb), (BACK, "back"))

    def draw_rows(self, g: "Canvas", x: int, top: int, width: int, bottom: int = 0) -> None:
        pitch = row_pitch(g)
        count = len(self.rows)
        room = self.room = min(count, ((bottom or g.bottom) - top) // pitch)
        self._box = x, top, width, pitch
        index = self.picker.index
        if not self._first <= index < self._first + room:  # by the page, which repaints least often
            self._first = min(index // room * room, count - room)
        first = self._first = min(self._first, count - room)
        if room < count:
            span = room * pitch - 2
            g.rect(x + width + 2, top, 2, span, PANEL)
            g.rect(x + width + 2, top + span * first // count, 2, span * room // count + 1, MUTED)
        for i in range(first, first + room):
            _draw_row(g, self.rows[i], x, top + (i - first) * pitch, width, pitch - 2, i == index)


def _draw_row(g: "Canvas", row: "Row | Setting", x: int, y: int, width: int, height: int, chosen: bool) -> None:
    ink = NIGHT if chosen else CREAM
    g.rect(x, y, width, height, GOLD if chosen else PANEL, 3)
    base = y + (height - g.line + 1) // 2
    if chosen:
        g.text(b"\x81", x + 7, base, ink, CENTER)
    left = x + 14
    if isinstance(row, Setting):
        if row.emblem >= 0:
            g.fit(row.sprite, left, y, height, height, row.emblem)
            left += height + 4
        value = row.value + b" \x81" if chosen or g.touch else row.value
        if chosen and not g.touch:  # a tap only goes forwards
            value = b"\x80 " + value
        g.text(value, x + width - 6, base, ink if chosen else GOLD, RIGHT_ALIGNED)
    g.text(row.label or tr(row.name), left, base, ink)
