"""What each bag held at the start, who has drawn from it, and the celestite sets. All of it is public."""

from steinreich.core.steinreich.layout import BLUE_CAVE, ONES, RED_CAVE
from steinreich.firmware.games.steinreich import chips
from steinreich.firmware.games.steinreich.board import FLOORS
from steinreich.firmware.games.steinreich.table import portrait
from steinreich.firmware.keys import BACK, LEFT, MENU, NEXT, PREV, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CREAM, MUTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(Base):
    scopes = ("steinreich_amethysts",)

    def __init__(self, play: "Table") -> None:
        super().__init__(play.app)
        self._play = play
        self._cave = BLUE_CAVE

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU):
            self.app.screens.pop()
        elif key in (LEFT, UP, PREV):
            self._cave = RED_CAVE if self._cave == BLUE_CAVE else self._cave - 1
        else:
            self._cave = BLUE_CAVE if self._cave == RED_CAVE else self._cave + 1
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((NEXT, "next_bag"), (BACK, "back"))

    def draw(self, g: "Canvas") -> None:
        view = self._play.view
        cave = self._cave
        gap = 3 if g.small else 12
        bag = list(view.bag(cave))
        y = heading(g, tr("bag%d" % cave), b"%d/3" % cave)
        g.rect(0, y, g.width, (26 if g.small else 48) + gap, FLOORS[cave])
        g.text(tr("at_start"), gap, y + gap // 2)
        chips.row(g, bag, gap, y + g.line + gap, g.width - 2 * gap)
        y += (26 if g.small else 56) + gap
        for name in sorted(set(bag)):
            if name >= ONES:
                y = g.paragraph(chips.rule(name), gap, y, g.width - 2 * gap, CREAM)
        pitch = 15 if g.small else 28
        for seat in (0, 1):
            emblem = self._play.session.emblem(seat)
            y = g.bottom - (2 - emblem) * pitch - gap // 2
            drawn = sum(1 for source, _ in view.amethysts(seat) if source == cave)
            words = tr("drawn_and_sets", drawn, view.sets(seat)) if cave == BLUE_CAVE else tr("drawn", drawn)
            portrait(g, self._play.session, seat, gap, y)
            g.text(words, gap + pitch + 2, y + (pitch - g.line) // 2 - 1, MUTED)
