"""The solver's amethysts in a puzzle, where they are no secret."""

from steinreich.core.steinreich.layout import ONES
from steinreich.core.steinreich.scoring import worth
from steinreich.firmware.games.steinreich import chips
from steinreich.firmware.keys import BACK, MENU, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.redraw import NOTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BIG, BOLD, CENTER, CREAM, GOLD, MUTED, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.puzzle_play import Screen as Table
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(Base):
    scopes = ("steinreich_amethysts",)

    def __init__(self, play: "Table") -> None:
        super().__init__(play.app)
        self._view = play.game.view(play.puzzle.seat)

    def key(self, key: int) -> "Redraw":
        if key in (OK, BACK, MENU):
            self.app.painter.acknowledge("wait")
            self.app.screens.pop()
        return NOTHING

    def hints(self) -> "Hints":
        return ((BACK, "back"),)

    def draw(self, g: "Canvas") -> None:
        view, seat = self._view, self._view.viewer
        names = [name for _, name in view.amethysts(seat)]
        worths = [worth(view, seat, name) for name in names]
        gap, x = (4, 60) if g.small else (12, 116)
        width = g.width - x - gap
        y = heading(g, tr("held", len(names))) + gap
        g.fit("geode", 0, y, x, 52 if g.small else 96, 1)
        g.text(b"%d" % sum(worths), x // 2, y + (56 if g.small else 106), GOLD, BOLD | BIG | CENTER)
        y = chips.row(g, names, x, y, width) + gap
        for name, points in zip(names, worths):
            if name >= ONES:
                g.text(b"= %d" % points, x + width, y, GOLD, RIGHT_ALIGNED)
                y = g.paragraph(chips.rule(name), x, y, width - 30, CREAM)
        g.text(tr("total_now", view.open_score(seat) + sum(worths)), x, g.bottom - g.line - gap, MUTED)
