"""Entering a few characters with any board's buttons: the base of the screens for a name and for a deal's number."""

from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, MUTED, NIGHT, PANEL, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Box, Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Keypad(Base):
    """The keys are `characters`, then Delete and Done, which share what is left of the last row.

    Without a D-pad a row is picked first, so `columns` must be the length of the picker's runs for that many keys.
    """

    scopes = ("menus", "players")

    def __init__(self, app: "App", title: str, characters: str, columns: int, typed: str) -> None:
        super().__init__(app)
        self.title = title
        self.characters = characters
        self.typed = typed
        self.objection = ""  # names the text that says why the last press did nothing
        self._columns = columns
        self._top = 0  # of the keys, once the heading has been drawn
        count = len(characters)
        self._command_span = (columns - count % columns) // 2
        self._lefts = [index % columns for index in range(count + 1)]
        self._lefts.append(columns - self._command_span)
        rows = [index // columns for index in range(count + 2)]
        self.picker = Picker(self._lefts, rows, 0, not app.buttons.dpad)

    def shown(self, text: str) -> bytes:
        """Characters in the fonts' codes."""
        return text.encode()

    def character(self, index: int) -> str:
        """What a key would add now."""
        return self.characters[index]

    def accepts(self, text: str) -> bool:
        """Whether there is room for this much."""
        return True

    def finish(self) -> None:
        """Done was chosen."""

    def key(self, key: int) -> "Redraw":
        self.objection = ""
        if self.picker.key(key):
            pass
        elif key == OK:
            self._press(self.picker.index)
        elif key == BACK and self.typed:
            self.typed = self.typed[:-1]
        elif key in (BACK, MENU):
            self.app.screens.pop()
        return EVERYTHING

    def _press(self, index: int) -> None:
        picker = self.picker
        if index == len(self.characters):
            self.typed = self.typed[:-1]
        elif index > len(self.characters):
            self.finish()
        else:
            if self.accepts(self.typed + self.character(index)):
                self.typed += self.character(index)
            else:
                self.objection = "no_room"
            if picker.grouped:  # the next character is picked like the first: a row, then a key
                picker.index, picker.wide = picker.first, True

    def hints(self) -> "Hints":
        in_a_row = self.picker.grouped and not self.picker.wide
        return ((NEXT, "move"), (OK, "choose"), (BACK, "delete" if self.typed and not in_a_row else "back"))

    def draw(self, g: "Canvas") -> None:
        gap = 4 if g.small else 8
        top = heading(g, tr(self.title)) + gap
        width = 80 if g.small else 104
        height = 20 if g.small else 28
        g.rect(gap, top, width, height, PANEL, 3)
        g.frame(gap, top, width, height, EDGE, 3)
        end = gap + 4 + g.text(self.shown(self.typed), gap + 4, top + (3 if g.small else 5), CREAM, BOLD)
        g.rect(end, top + 4, 2, height - 8, GOLD)
        words = tr(self.objection or self.title + "_why")
        g.paragraph(words, gap + 1, top + height + gap, width - 1, RED if self.objection else MUTED)
        self._top = top
        self._draw_keys(g)

    def spot(self, index: int) -> "Box":
        """A key's box, with the gap to its right and below it."""
        g, rows = self.app.canvas, self.picker.ys
        left, margin = (88, 2) if g.small else (120, 4)
        across = (g.width - left - margin) // self._columns
        down = min((g.bottom - self._top) // (rows[-1] + 1), across + 4)
        span = 1 if index < len(self.characters) else self._command_span
        return left + self._lefts[index] * across, self._top + rows[index] * down, span * across, down

    def _draw_keys(self, g: "Canvas") -> None:
        picker, count = self.picker, len(self.characters)
        for index in range(count + 2):
            x, y, span, down = self.spot(index)
            span -= 2
            chosen = picker.first <= index < picker.end if picker.wide else index == picker.index
            g.rect(x, y, span, down - 2, GOLD if chosen else PANEL if index < count else EDGE, 3)
            ink = NIGHT if chosen else CREAM
            if index < count:
                label = self.shown(self.character(index)).replace(b" ", b"_")
                g.text(label, x + span // 2 + 1, y + (down - (16 if g.small else 19)) // 2, ink, BOLD | CENTER)
            else:
                label = tr("delete" if index == count else "done")
                g.text(label, x + span // 2 + 1, y + (down - g.line - 1) // 2, ink, CENTER)
