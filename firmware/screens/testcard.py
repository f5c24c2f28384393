"""The test card, which corrects a panel that differs from the board file's.

The controller is the first row, so that someone who can read nothing gets a picture by pressing OK alone.
"""

from steinreich.core.compat import const
from steinreich.firmware import modules
from steinreich.firmware.drivers import panel
from steinreich.firmware.keys import OK
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui import hints
from steinreich.firmware.ui.theme import CENTER, CREAM, EDGE, GOLD, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.app import App
    from steinreich.firmware.ui.canvas import Canvas

modules.release("firmware.drivers.panel")  # it leaves memory together with this module

# The places in a panel's set-up.
_CONTROLLER = const(0)
_MADCTL = const(1)
_INVERT = const(2)
_X = const(3)
_Y = const(4)

# The bits of MADCTL.
_FLIP_ROWS = const(0x80)
_FLIP_COLUMNS = const(0x40)
_SWAP_AXES = const(0x20)
_BGR = const(0x08)

# How each controller is most often fitted: MADCTL and inversion.
_USUAL = (("ili9341", 0x28, False), ("st7789", 0x60, True), ("ili9342c", 0x08, True))
_SWATCHES = (("red", 0xFF0000), ("green", 0x00FF00), ("blue", 0x0000FF), ("white", 0xFFFFFF), ("black", 0))


class Screen(menu.Screen):
    scopes = ("menus", "testcard")

    def __init__(self, app: "App") -> None:
        super().__init__(app, "card")
        self._before = panel.current_setup(app.board, app.display.flashed, app.settings.get("panel"))
        self.setup = self._before[:]

    def list_rows(self) -> "Any":
        setup = self.setup
        changed = setup[_MADCTL] ^ self._plain(setup[_CONTROLLER])[_MADCTL]
        across, down = bool(changed & self._flip_bit(_X)), bool(changed & self._flip_bit(_Y))
        rows: list[Any] = [
            ("controller", self._choose_controller, setup[_CONTROLLER].upper().encode(), -1),
            ("inverted", self._invert, tr("on" if setup[_INVERT] else "off"), -1),
            ("order", self._swap_colours, b"BGR" if setup[_MADCTL] & _BGR else b"RGB", -1),
            ("mirrored", lambda _: self._flip(_X), tr("off" if across == down else "on"), -1),
            ("turned", lambda _: self._flip(_X, _Y), tr("on" if down else "off"), -1),
        ]
        if self._slack(_X):  # glass that fills the controller's memory cannot be shifted
            rows.append(("shift_left", lambda: self._shift(_X, -1)))
            rows.append(("shift_right", lambda: self._shift(_X, 1)))
            rows.append(("shift_up", lambda: self._shift(_Y, -1)))
            rows.append(("shift_down", lambda: self._shift(_Y, 1)))
        rows.append(("as_flashed", lambda: self._restart(self.app.display.flashed)))
        rows.append(("button_test", lambda: self.app.open("buttontest")))
        return rows

    def _plain(self, controller: str) -> "list[Any]":
        """The uncorrected set-up for a controller: the board's if it knows one, else the usual."""
        flashed = self.app.display.flashed
        if controller == flashed[_CONTROLLER]:
            return flashed
        for entry in self.app.board.PANELS:
            if entry["controller"] == controller:
                return panel.setup_of(entry, flashed[_INVERT])
        for usual in _USUAL:
            if usual[0] == controller:
                return list(usual) + flashed[_X:]
        return flashed

    def _choose_controller(self, step: int) -> None:
        at = max(i * (usual[0] == self.setup[_CONTROLLER]) for i, usual in enumerate(_USUAL))
        self._restart(self._plain(_USUAL[(at + step) % len(_USUAL)][0]))

    def _restart(self, setup: "list[Any]") -> None:
        app = self.app
        self.setup = setup[:]
        app.display.light(0)
        panel.clear(app.display)
        panel.reset(app.display)
        panel.start(app.display, app.board, setup)
        app.power.wake_screen()
        self._adjust()

    def _adjust(self) -> None:
        panel.adjust(self.app.display, self.setup)
        self.app.refresh()
        self.enter()

    def _invert(self, step: int) -> None:
        self.setup[_INVERT] = not self.setup[_INVERT]
        self._adjust()

    def _swap_colours(self, step: int) -> None:
        self.setup[_MADCTL] ^= _BGR
        self._adjust()

    def _flip_bit(self, axis: int) -> int:
        return _FLIP_ROWS if (axis == _X) == bool(self.setup[_MADCTL] & _SWAP_AXES) else _FLIP_COLUMNS

    def _slack(self, axis: int) -> int:
        display = self.app.display
        return panel.MEMORY_WIDTH - display.width if axis == _X else panel.MEMORY_HEIGHT - display.height

    def _flip(self, *axes: int) -> None:
        for axis in axes:
            self.setup[_MADCTL] ^= self._flip_bit(axis)
            self.setup[axis] = self._slack(axis) - self.setup[axis]  # now counted from the other edge
        self._adjust()

    def _shift(self, axis: int, step: int) -> None:
        panel.clear(self.app.display)  # or the old frame would stay on the edge that the picture leaves
        self.setup[axis] = max(0, min(self._slack(axis), self.setup[axis] + step))
        self._adjust()

    def leave(self) -> None:
        if self.setup == self._before:
            self.app.pop()
        else:
            # Undo comes first, so that only someone who can read the picture keeps it.
            rows = ("undo", self._undo), ("keep", self._keep)
            self.app.open("menu", "keep_picture", rows, tr("keep_why", hints.button(self.app, OK)))

    def _undo(self) -> None:
        self.app.pop()
        self._restart(self._before)
        self.app.pop()

    def _keep(self) -> None:
        app = self.app
        if not app.settings.set("panel", [panel.owner(app.board, app.display.flashed)] + self.setup):
            app.notices.append("settings_not_saved")
        app.back_to(app.stack[-3])

    def draw(self, g: "Canvas") -> None:
        margin = 4 if g.small else 8
        top = menu.heading(g, tr(self.title), tr("top")) + 2
        height = 15 if g.small else 23
        width = (g.width - 2 * margin + 2) // len(_SWATCHES)
        for i, (name, colour) in enumerate(_SWATCHES):
            x = margin + i * width
            ink = rgb(0 if colour & 0x00FF00 else 0xFFFFFF)
            g.rect(x, top, width - 2, height, rgb(colour))
            g.text(tr(name), x + width // 2 - 1, top + (height - g.line + 1) // 2, ink, CENTER)
        g.frame(margin + (len(_SWATCHES) - 1) * width, top, width - 2, height, EDGE)
        top += height + (3 if g.small else 4)
        rows = 3 * width - 2 - (4 if g.small else 0)  # on the small screen they scroll, beside a bar
        self.draw_rows(g, margin, top, rows)
        name = self.rows[self.picker.index][0]
        advice = tr(("shift" if name.startswith("shift") else name) + "_why")
        g.paragraph(advice, margin + 3 * width + 4, top + 1, 2 * width - 6, CREAM)

    def overlay(self, g: "Canvas") -> None:
        g.frame(0, 0, g.width, g.height, GOLD)  # drawn here to lie over the hint bar
