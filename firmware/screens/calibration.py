"""Calibrates the touch panel. Until that is done it trusts no touch to be anywhere, so a button opens and leaves it.

Nothing is stored before the owner has hit a button with the new calibration.
"""

from time import ticks_diff, ticks_ms

from steinreich.core.compat import const
from steinreich.firmware import calibration
from steinreich.firmware.drivers import touch_setup
from steinreich.firmware.keys import BACK, CALIBRATE, LIFT, MENU, OK, TOUCH
from steinreich.firmware.packs import tr
from steinreich.firmware.ui import crosshair, hints
from steinreich.firmware.ui.redraw import EVERYTHING, NOTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, GREEN, MUTED, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.calibration import Point
    from steinreich.firmware.protocols import Finger, Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_READINGS = const(4096)  # that the chip can give on each axis
_SHORTEST_MS = const(85)  # from TOUCH to LIFT, of which the driver waits 50. A ghost touch is shorter, and a tap longer
_MOST_SLIP = const(90)  # counts, which is about eight pixels
_LEAST_APART = const(300)  # counts between two crosses, also on a panel that gives half of the usual range


def toggle(app: "App") -> None:
    """What the calibrate button does: it opens this screen over any other, and leaves it again."""
    top = app.screens.top
    if isinstance(top, Screen):
        top.key(BACK)
    elif app.buttons.finger:
        top.conceal()
        app.screens.push(Screen(app, app.buttons.finger))


class Screen(Base):
    scopes = ("calibration",)

    def __init__(self, app: "App", finger: "Finger") -> None:
        super().__init__(app)
        self._finger = finger
        self._before = finger.axes
        self.crosses = calibration.crosses(app.canvas.width, app.canvas.bottom)
        self._readings: list[Point] = []
        self._problem = ""  # the name of a text
        self._landed: Point | None = None  # the reading of the finger that is down
        self._since = ticks_ms()
        self._pixel: Point | None = None  # of the last touch with the new calibration

    @property
    def trying(self) -> bool:
        """All crosses are done, and the new calibration is in use."""
        return len(self._readings) == len(self.crosses)

    def touched(self, key: int, x: int, y: int) -> "Redraw | None":
        if self.trying:
            if key == TOUCH and y >= self.app.canvas.bottom:
                return None
            self._pixel = x, y
            return OVERLAY
        reading = divmod(self._finger.place, _READINGS)
        if key == TOUCH:
            self._landed, self._since = reading, ticks_ms()
            return OVERLAY
        if key == LIFT and self._landed:
            landed, self._landed = self._landed, None
            self._problem = self._fault(landed, reading) or self._take(landed)
            return EVERYTHING
        return NOTHING

    def _fault(self, landed: "Point", lifted: "Point") -> str:
        if ticks_diff(ticks_ms(), self._since) < _SHORTEST_MS or _apart(landed, lifted) > _MOST_SLIP:
            return "unsteady"
        return "same_place" if any(_apart(landed, other) < _LEAST_APART for other in self._readings) else ""

    def _take(self, reading: "Point") -> str:
        self._readings.append(reading)
        if self.trying:
            g = self.app.canvas
            axes = calibration.fit(self.crosses, self._readings, g.width, g.height)
            if not axes:
                self._readings.clear()
                return "no_fit"
            self._finger.axes = axes
        return ""

    def key(self, key: int) -> "Redraw":
        app = self.app
        if key in (BACK, MENU):
            self._finger.axes = self._before
            app.screens.pop()
        elif key == OK and self.trying:
            if not app.settings.set("touch", touch_setup.setting(self._finger, app.display, app.board)):
                app.notices.append("settings_not_saved")
            app.screens.pop()
        return NOTHING

    def hints(self) -> "Hints":
        return ((BACK, "give_up"), (OK, "keep_touch")) if self.trying else ()

    def draw(self, g: "Canvas") -> None:
        middle, gap = g.bottom // 2, 13 if g.small else 26
        done = len(self._readings)
        for index, (x, y) in enumerate(self.crosses):
            if self.trying:
                crosshair.draw(g, x, y, MUTED)
            elif index < done:
                g.text(b"\x85", x, y - g.line // 2, GREEN, CENTER)
            elif index > done:
                g.rect(x - 1, y - 1, 3, 3, EDGE)
        g.text(tr("calibrate_touch"), g.width // 2, middle - gap - 2 * g.line - 6, GOLD, CENTER | BOLD)
        progress = tr("all_crosses") if self.trying else tr("cross_of", done + 1, len(self.crosses))
        g.text(progress, g.width // 2, middle - gap - g.line, GREEN if self.trying else MUTED, CENTER)
        advice = tr(self._problem or ("try_it" if self.trying else "tap_the_cross"))
        margin = g.width // 7
        g.paragraph(advice, margin, middle + gap, g.width - 2 * margin, RED if self._problem else CREAM, CENTER)

    def status(self, g: "Canvas") -> None:
        if not self.trying:  # the bar's buttons could not be hit yet
            button = hints.button(self.app, BACK) or hints.button(self.app, CALIBRATE)
            g.text(tr("to_give_up", button), g.width // 2, (g.bottom + g.height - g.line + 1) // 2, CREAM, CENTER)

    def overlay(self, g: "Canvas") -> None:
        if not self.trying:
            x, y = self.crosses[len(self._readings)]
            crosshair.draw(g, x, y, GREEN if self._landed else GOLD, bool(self._landed))
        elif self._pixel:
            crosshair.draw(g, self._pixel[0], self._pixel[1], GOLD, True)


def _apart(a: "Point", b: "Point") -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))
