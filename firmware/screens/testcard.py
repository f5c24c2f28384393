"""The test card, which corrects a panel that differs from the board file's.

The controller is the first row, so that someone who can read nothing gets a picture by pressing OK alone.
"""

from steinreich.firmware.drivers import panel
from steinreich.firmware.drivers.madctl import BGR, FLIP_COLUMNS, FLIP_ROWS, MEMORY_HEIGHT, MEMORY_WIDTH, SWAP_AXES
from steinreich.firmware.drivers.panel import Setup
from steinreich.firmware.keys import BACK, CALIBRATE, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.screens.menu import on_or_off
from steinreich.firmware.ui import hints
from steinreich.firmware.ui.rows import Row, Setting
from steinreich.firmware.ui.theme import CENTER, CREAM, EDGE, GOLD, MUTED, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas

# How each controller is most often fitted: MADCTL and inversion.
_USUAL = (("ili9341", 0x28, False), ("st7789", 0x60, True), ("ili9342c", 0x08, True))
_SWATCHES = (("red", 0xFF0000), ("green", 0x00FF00), ("blue", 0x0000FF), ("white", 0xFFFFFF), ("black", 0))


class Screen(menu.Screen):
    scopes = ("menus", "testcard")

    def __init__(self, app: "App") -> None:
        super().__init__(app, "card")
        self._flashed = Setup(*app.display.flashed)
        self._before = panel.current_setup(app.board, self._flashed, app.settings.get("panel"))
        self.setup = Setup(*self._before.fields())

    def list_rows(self) -> "list[Row | Setting]":
        setup = self.setup
        changed = setup.madctl ^ self._plain(setup.controller).madctl
        across, down = bool(changed & self._across_bit()), bool(changed & self._down_bit())
        rows: list[Row | Setting] = [
            Setting("controller", self._choose_controller, setup.controller.upper().encode()),
            Setting("inverted", self._invert, on_or_off(setup.invert)),
            Setting("order", self._swap_colours, b"BGR" if setup.madctl & BGR else b"RGB"),
            Setting("mirrored", self._mirror, on_or_off(across != down)),
            Setting("turned", self._turn, on_or_off(down)),
        ]
        if self._slack_across():  # glass that fills the controller's memory cannot be shifted
            rows.append(Row("shift_left", lambda: self._shift(-1, 0)))
            rows.append(Row("shift_right", lambda: self._shift(1, 0)))
            rows.append(Row("shift_up", lambda: self._shift(0, -1)))
            rows.append(Row("shift_down", lambda: self._shift(0, 1)))
        rows.append(Row("as_flashed", lambda: self._restart(self._flashed)))
        rows.append(Row("button_test", self._test_buttons))
        return rows

    def _plain(self, controller: str) -> Setup:
        """The uncorrected set-up for a controller: the board's if it knows one, else the usual."""
        flashed = self._flashed
        if controller == flashed.controller:
            return flashed
        for entry in self.app.board.PANELS:
            if entry["controller"] == controller:
                return panel.setup_of(entry, flashed.invert)
        for name, madctl, invert in _USUAL:
            if name == controller:
                return Setup(name, madctl, invert, flashed.x, flashed.y)
        return flashed

    def _choose_controller(self, step: int) -> None:
        # A finger could not find its way back from a picture that lies on its side.
        by_touch = not self.app.buttons.label(OK)
        names = [name for name, madctl, _ in _USUAL if not (by_touch and (madctl ^ self._flashed.madctl) & SWAP_AXES)]
        at = names.index(self.setup.controller) if self.setup.controller in names else 0
        self._restart(self._plain(names[(at + step) % len(names)]))

    def _restart(self, setup: Setup) -> None:
        app = self.app
        self.setup = Setup(*setup.fields())
        app.display.light(0)
        panel.clear(app.display)
        panel.reset(app.display)
        panel.start(app.display, app.board, setup)
        app.power.wake_screen()
        self._adjust()

    def _adjust(self) -> None:
        app = self.app
        panel.adjust(app.display, self.setup)
        if app.buttons.finger:
            from steinreich.firmware.drivers import touch_setup

            touch_setup.adjust(app.buttons.finger, app.display, app.board, app.settings.get("touch"))
        app.screens.refresh()
        self.enter()

    def _invert(self, step: int) -> None:
        self.setup.invert = not self.setup.invert
        self._adjust()

    def _swap_colours(self, step: int) -> None:
        self.setup.madctl ^= BGR
        self._adjust()

    def _across_bit(self) -> int:
        """The bit of MADCTL that swaps left and right."""
        return FLIP_ROWS if self.setup.madctl & SWAP_AXES else FLIP_COLUMNS

    def _down_bit(self) -> int:
        return FLIP_COLUMNS if self.setup.madctl & SWAP_AXES else FLIP_ROWS

    def _slack_across(self) -> int:
        return MEMORY_WIDTH - self.app.display.width

    def _slack_down(self) -> int:
        return MEMORY_HEIGHT - self.app.display.height

    def _mirror(self, step: int) -> None:
        self.setup.madctl ^= self._across_bit()
        self.setup.x = self._slack_across() - self.setup.x  # now counted from the other edge
        self._adjust()

    def _turn(self, step: int) -> None:
        self.setup.madctl ^= self._down_bit()
        self.setup.y = self._slack_down() - self.setup.y
        self._mirror(step)

    def _shift(self, across: int, down: int) -> None:
        panel.clear(self.app.display)  # or the old frame would stay on the edge that the picture leaves
        self.setup.x = max(0, min(self._slack_across(), self.setup.x + across))
        self.setup.y = max(0, min(self._slack_down(), self.setup.y + down))
        self._adjust()

    def _test_buttons(self) -> None:
        from steinreich.firmware.screens import buttontest

        self.app.screens.push(buttontest.Screen(self.app))

    def leave(self) -> None:
        if self.setup.fields() == self._before.fields():
            self.app.screens.pop()
        else:
            # Undo comes first, so that only someone who can read the picture keeps it.
            rows = [Row("undo", self._undo), Row("keep", self._keep)]
            self.ask("keep_picture", rows, tr("keep_why", hints.button(self.app, OK)))

    def _undo(self) -> None:
        self.app.screens.pop()
        self._restart(self._before)
        self.app.screens.pop()

    def _keep(self) -> None:
        app = self.app
        if not app.settings.set("panel", panel.correction(app.board, self._flashed, self.setup)):
            app.notices.append("settings_not_saved")
        app.screens.pop(2)

    def hints(self) -> "Hints":
        if not self.app.canvas.touch:
            return super().hints()
        # A tap only selects a row, so that its advice can be read before the picture changes.
        return (BACK, "back"), (OK, "switch" if isinstance(self.rows[self.picker.index], Setting) else "open_row")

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
        rows = 3 * width - 2 - (4 if g.small or g.touch else 0)  # there they scroll, beside a bar
        self.draw_rows(g, margin, top, rows)
        name = self.rows[self.picker.index].name
        advice = tr(("shift" if name.startswith("shift") else name) + "_why")
        g.paragraph(advice, margin + 3 * width + 4, top + 1, 2 * width - 6, CREAM)
        if g.touch:
            remedy = tr("taps_miss", hints.button(self.app, CALIBRATE))
            top = g.bottom - 6 - g.line * len(g.wrap(remedy, 2 * width - 6))
            g.paragraph(remedy, margin + 3 * width + 4, top, 2 * width - 6, MUTED)

    def overlay(self, g: "Canvas") -> None:
        g.frame(0, 0, g.width, g.height, GOLD)  # drawn here to lie over the hint bar
