"""Whoever ends the glow game picks one of three coins."""

from steinreich.core.labyrinth.rules import COIN
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import EVERYTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BIG, BOLD, CENTER, CREAM, GOLD, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.labyrinth import play
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(Base):
    """The chosen coin is turned over only once the choice is saved."""

    def __init__(self, table: "play.Screen") -> None:
        super().__init__(table.app)
        self._table = table
        self.picker = Picker(range(3), bytes(3), 1)
        self.worth = 0

    def enter(self) -> None:
        self.app.guard.hesitate()

    def key(self, key: int) -> "Redraw":
        table = self._table
        if self.worth:
            if key == OK:
                self.app.screens.pop()
        elif key == OK:
            table.stale = True
            table.session.play([COIN + self.picker.index])
            self.worth = table.session.view().coin
            self.app.guard.hesitate()
        elif key in (BACK, MENU):
            table.stale = True
            table.pause()
        elif self.picker.key(key):
            return OVERLAY
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((OK, "next"),) if self.worth else ((NEXT, "move"), (OK, "choose"), (BACK, "menu"))

    def _box(self, g: "Canvas", index: int) -> tuple[int, int, int]:
        size = 56 if g.small else 80
        return (g.width - size) // 2 + (index - 1) * (size + 12), g.bottom - size - (10 if g.small else 44), size

    def draw(self, g: "Canvas") -> None:
        table = self._table
        top = heading(g, tr("seat_is_home", table.session.name(table.seat)))
        words = tr("coin_is_worth", self.worth) if self.worth else tr("pick_a_coin")
        g.paragraph(words, 8, top + (8 if g.small else 24), g.width - 16, CREAM, CENTER)
        for index in range(3):
            x, y, size = self._box(g, index)
            g.fit("coin_picture", x, y, size, size)
            face = b"%d" % self.worth if self.worth and index == self.picker.index else b"?"
            g.text(face, x + size // 2, y + size // 2 - g.fonts[1][0], NIGHT, CENTER | BOLD | BIG)

    def overlay(self, g: "Canvas") -> None:
        x, y, size = self._box(g, self.picker.index)
        g.frame(x, y, size, size, GOLD, 4, 2)
