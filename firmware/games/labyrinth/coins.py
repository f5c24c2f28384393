"""Whoever ends the glow game picks one of three coins."""

from steinreich.core.labyrinth.layout import COIN_COUNT
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import EVERYTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BIG, BOLD, CENTER, CREAM, GOLD, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.labyrinth.play import Screen as PlayScreen
    from steinreich.firmware.protocols import Box, Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(Base):
    """The chosen coin is turned over only once the choice is saved."""

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.app)
        self._play = play
        self.offered = play.view.possible()
        self.picker = Picker(range(COIN_COUNT), bytes(COIN_COUNT), 1)
        self.worth = 0

    def enter(self) -> None:
        self.app.guard.hesitate()

    def key(self, key: int) -> "Redraw":
        play = self._play
        if self.worth:
            if key == OK:
                self.app.screens.pop()
        elif key == OK:
            play.stale = True
            play.session.play([self.offered[self.picker.index]])
            self.worth = play.view_of().coin
            self.app.guard.hesitate()
        elif key in (BACK, MENU):
            play.stale = True
            play.pause()
        elif self.picker.key(key):
            return OVERLAY
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((OK, "next"),) if self.worth else ((NEXT, "move"), (OK, "confirm"), (BACK, "menu"))

    def spot(self, index: int) -> "Box":
        g = self.app.canvas
        size = 56 if g.small else 80
        return (g.width - size) // 2 + (index - 1) * (size + 12), g.bottom - size - (10 if g.small else 44), size, size

    def draw(self, g: "Canvas") -> None:
        play = self._play
        top = heading(g, tr("seat_is_home", play.session.name(play.seat)))
        words = tr("coin_is_worth", self.worth) if self.worth else tr("pick_a_coin")
        g.paragraph(words, 8, top + (8 if g.small else 24), g.width - 16, CREAM, CENTER)
        for index in range(COIN_COUNT):
            x, y, size, _ = self.spot(index)
            g.fit("coin_picture", x, y, size, size)
            face = b"%d" % self.worth if self.worth and index == self.picker.index else b"?"
            g.text(face, x + size // 2, y + size // 2 - g.bold_line, NIGHT, CENTER | BOLD | BIG)

    def overlay(self, g: "Canvas") -> None:
        x, y, size, _ = self.spot(self.picker.index)
        g.frame(x, y, size, size, GOLD, 4, 2)
