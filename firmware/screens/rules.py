"""A game's illustrated rule pages: `title1`, `page1` and so on, beside what its `figures.draw` paints, if any."""

from steinreich.firmware import packs, rooms
from steinreich.firmware.keys import BACK, LEFT, MENU, NEXT, OK, PREV, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import EDGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(Base):
    def __init__(self, app: "App", game_id: str) -> None:
        super().__init__(app)
        self._figures = rooms.figures(game_id)
        self.scopes = (game_id + "_cover", game_id, game_id + "_rules")
        self.page = 1
        self.pages = 0

    def enter(self) -> None:
        while packs.find("page%d" % (self.pages + 1)):
            self.pages += 1

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU) or (key == OK and self.page == self.pages):
            self.app.screens.pop()
        else:
            self.page = (self.page - 1 + (-1 if key in (LEFT, UP, PREV) else 1)) % self.pages + 1
            self.app.screens.refresh()
        return EVERYTHING

    def hints(self) -> "Hints":
        if self.app.canvas.touch and self.page == self.pages:
            return ((NEXT, "page"), (OK, "done"), (BACK, "back"))
        return ((NEXT, "page"), (BACK, "back"))

    def draw(self, g: "Canvas") -> None:
        top = heading(g, tr("title%d" % self.page), b"%d/%d" % (self.page, self.pages))
        text = tr("page%d" % self.page)
        if not self._figures:
            margin = 4 if g.small else 10
            g.paragraph(text, margin, top + margin, g.width - 2 * margin)
        elif g.small:
            self._figures.draw(g, self.page, 2, top + 2, 72, 102)
            g.paragraph(text, 79, top + 3, 158)
        else:
            self._figures.draw(g, self.page, 10, top + 4, 300, 88)
            g.rect(10, top + 96, 300, 1, EDGE)
            g.paragraph(text, 10, top + 101, 300)
