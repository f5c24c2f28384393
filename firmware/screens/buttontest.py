"""Shows each button as it is pressed, and where a finger is felt.

It also ends by itself, since the button to leave with may be the broken one.
"""

from time import sleep_ms, ticks_diff, ticks_ms

from steinreich.core.compat import const
from steinreich.firmware.keys import OK, RELEASE, TOUCH
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui import crosshair
from steinreich.firmware.ui.hints import spelled
from steinreich.firmware.ui.redraw import NOTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, GREEN, MUTED, NIGHT, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_PATIENCE_S = const(10)
_LEAVE_MS = const(1000)
_NAP_MS = const(8)
_COLUMNS = const(4)


class Screen(Base):
    scopes = ("testcard",)

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._only_touch = not app.buttons.label(OK)  # then the screen counts as one more button
        self._pixel: tuple[int, int] | None = None  # of the last touch
        self.seen = 0  # a bit for each button
        self.down = self._down()
        self._seconds = _PATIENCE_S
        self.task = self._watch()

    def _down(self) -> int:
        buttons = self.app.buttons
        return buttons.down | bool(self._only_touch and buttons.finger and buttons.finger.down) << len(buttons.labels)

    def touched(self, key: int, x: int, y: int) -> "Redraw | None":
        if key == TOUCH and y >= self.app.canvas.bottom:
            return None
        self._pixel = x, y
        return OVERLAY

    def key(self, key: int) -> "Redraw":
        if key == OK and self.app.loop.by_touch:
            self.app.screens.pop()
        return NOTHING

    def _watch(self) -> "Task":
        buttons = self.app.buttons
        ok = sum(1 << i for i, action in enumerate(buttons.presses) if action == OK)
        changed = ticks_ms()
        while self._seconds > 0:
            down = self._down()
            fresh = down != self.down
            if fresh:
                self.seen |= down & ~self.down
                self.down = down
                changed = ticks_ms()
            waited = ticks_diff(ticks_ms(), changed)
            if self.down & self.seen & ok and waited >= _LEAVE_MS:
                break
            if fresh or self._seconds != _PATIENCE_S - waited // 1000:
                self._seconds = _PATIENCE_S - waited // 1000
                yield 0
            else:
                sleep_ms(_NAP_MS)
                yield None
        buttons.forget()
        self.app.screens.pop()

    def hints(self) -> "Hints":
        return ((OK, "done"),) if self._only_touch else ((RELEASE, "back"),)

    def draw(self, g: "Canvas") -> None:
        labels = [spelled(label) for label in self.app.buttons.labels]
        if self._only_touch:
            labels.append(tr("screen_tile"))
        top = menu.heading(g, tr("button_test"), tr("ends_in", self._seconds))
        gap = 3 if g.small else 10
        everything = self.seen == (1 << len(labels)) - 1
        words = tr("all_work" if everything else "press_each")
        g.text(words, g.width // 2, top + gap, GREEN if everything else MUTED, CENTER)
        top += gap + g.line
        columns = min(len(labels), _COLUMNS)
        rows = (len(labels) + columns - 1) // columns
        width, height = (54, 26) if g.small else (96, 46) if columns < _COLUMNS and g.touch else (66, 46)
        top += (g.bottom - top - rows * (height + gap) + gap) // 2
        for i, label in enumerate(labels):
            in_row = min(columns, len(labels) - i // columns * columns)
            x = (g.width - in_row * (width + gap) + gap) // 2 + i % columns * (width + gap)
            self._draw_button(g, i, label, x, top + i // columns * (height + gap), width, height)

    def overlay(self, g: "Canvas") -> None:
        if self._pixel:
            crosshair.draw(g, self._pixel[0], self._pixel[1], CREAM)

    def _draw_button(self, g: "Canvas", i: int, name: bytes, x: int, y: int, width: int, height: int) -> None:
        down, seen = self.down >> i & 1, self.seen >> i & 1
        g.rect(x, y + 3, width, height - 3, EDGE, 4)
        if down:
            y += 3
        g.rect(x, y, width, height - 3, GOLD if down else PANEL, 4)
        g.text(name, x + width // 2, y + (height - g.line - 5) // 2, NIGHT if down else CREAM, CENTER | BOLD)
        if seen:
            g.text(b"\x85", x + width - 6, y + 1, NIGHT if down else GREEN, CENTER)
