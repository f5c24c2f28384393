"""The title screen: a shelf of games, with the settings at its end."""

import sys

from steinreich.core.compat import const
from steinreich.core.games import GAME_IDS
from steinreich.firmware.keys import BACK, DOWN, LEFT, LIFT, MENU, NEXT, OK, PREV, RIGHT, TOUCH, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import EVERYTHING, NOTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BIG, BOLD, CENTER, CREAM, EDGE, GOLD, MUTED, PANEL, RIGHT_ALIGNED, X2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_SHELF = GAME_IDS + ("settings",)
_SWIPE = const(32)  # pixels that a finger must move; less is a shaky tap


class Screen(Base):
    def __init__(self, app: "App", game_id: str) -> None:
        super().__init__(app)
        self.picker = Picker(range(len(_SHELF)), bytes(len(_SHELF)), _SHELF.index(game_id) if game_id else 0)
        self._x = 0  # where the finger landed
        self._turn()

    def _turn(self) -> None:
        name = _SHELF[self.picker.index]
        self.scopes = ("menus", name + "_cover", name + "_box")

    def key(self, key: int) -> "Redraw":
        chosen = _SHELF[self.picker.index]
        if key in (BACK, MENU) or (key == OK and chosen == "settings"):
            from steinreich.firmware.screens import preferences

            self.app.screens.push(preferences.Screen(self.app))
        elif key == OK:
            self._open(chosen)
        elif self.picker.key({UP: LEFT, DOWN: RIGHT}.get(key, key)):
            self._turn()
            self.app.screens.refresh()
        return EVERYTHING

    def touched(self, key: int, x: int, y: int) -> "Redraw | None":
        """A swipe or a tap on an arrow turns the shelf, and a tap between the arrows opens the game."""
        g = self.app.canvas
        if key == TOUCH:
            self._x = x
            return NOTHING if y < g.bottom else None
        if key != LIFT:
            return NOTHING
        if abs(x - self._x) >= _SWIPE:
            return self.key(NEXT if x < self._x else PREV)
        side = g.width // 6
        return self.key(PREV if x < side else NEXT if x >= g.width - side else OK)

    def _open(self, game_id: str) -> None:
        met_another = any("steinreich.core." + other in sys.modules for other in GAME_IDS if other != game_id)
        if met_another:  # a package is never unloaded, and neither are its modules' names
            from steinreich.firmware import restart

            restart.into_lobby(self.app, game_id)
        from steinreich.firmware.screens import lobby

        self.app.screens.push(lobby.Screen(self.app, game_id))

    def hints(self) -> "Hints":
        return ((NEXT, "games"), (OK, "choose"))

    def draw(self, g: "Canvas") -> None:
        middle = g.width // 2
        self._cave(g)
        if g.small:
            g.fit("cover", 10, 22, 84, 76)
            g.text(tr("title"), 164, 22, GOLD, BOLD | CENTER)
            g.paragraph(tr("blurb"), 100, 40, 128, CREAM, CENTER)
            g.text(tr("credit"), middle, 98, MUTED, CENTER)
        else:
            g.text(tr("title"), middle + 2, 22, EDGE, BOLD | BIG | CENTER)
            g.text(tr("title"), middle, 20, GOLD, BOLD | BIG | CENTER)
            top = 50 if g.touch else 56
            g.fit("cover", 60, top, 200, 100)
            g.paragraph(tr("blurb"), 30, top + (102 if g.touch else 104), 260, CREAM, CENTER)
            g.text(tr("credit"), middle, 182 if g.touch else 190, MUTED, CENTER)
        if self.app.buttons.finger or self.app.buttons.label(LEFT) or self.app.buttons.label(PREV):
            g.text(b"\x80", 3 if g.small else 12, g.bottom // 2 - 10, GOLD, 0 if g.small else BIG)
        g.text(b"\x81", g.width - (3 if g.small else 12), g.bottom // 2 - 10, GOLD, RIGHT_ALIGNED | BIG * (not g.small))
        for i in range(len(_SHELF)):
            here = i == self.picker.index
            x = middle + (2 * i + 1 - len(_SHELF)) * 6
            g.text(b"\x88" if here else b"\x89", x, g.bottom - g.line - 2, GOLD if here else MUTED, CENTER)
        if self.app.power.battery >= 0:
            self._battery(g, self.app.power.battery)

    def _cave(self, g: "Canvas") -> None:
        size = 1 if g.small else 2
        for x in range(0, g.width, 80 * size):
            g.sprite("roof", x, 0, 0, X2 * (size - 1))
        for i in range(4):
            g.sprite("sparkle", (14, 296, 38, 270)[i] * g.width // 320, (44, 60, 134, 140)[i] * g.height // 240, i % 2)

    def _battery(self, g: "Canvas", percent: int) -> None:
        x = g.width - 24
        y = g.bottom - g.line
        g.rect(x, y, 17, 9, PANEL)
        g.frame(x, y, 17, 9, MUTED, 1)
        g.rect(x + 17, y + 3, 2, 3, MUTED)
        g.rect(x + 2, y + 2, (13 * percent + 99) // 100, 5, CREAM)
        g.text(b"%d%%" % percent, x - 3, y - 2, MUTED, RIGHT_ALIGNED)
