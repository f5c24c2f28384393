"""The scene in which a seeker keeps one of the amethyst cards on offer."""

from steinreich.firmware.games.amethyst.frames import ONE_GEM, TWO_GEMS
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.games.amethyst.steps import GEMS
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CENTER, GOLD, VIOLET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas


class Picking(Scene):
    """The amethyst cards on offer, the best first. The cursor goes to the first card of each worth."""

    def __init__(self, play: "Screen") -> None:
        super().__init__(play)
        self.cards = sorted(play.view.offer, reverse=True)
        self.offer(GEMS, sorted(play.view.legal(), reverse=True))
        play.app.guard.hesitate()

    def moved(self, index: int) -> None:
        self.play.caption = tr("do_keep%d" % self.play.offered[index])

    def hints(self) -> "Hints":
        return ((NEXT, "move"), (OK, "choose"), (BACK, "menu"))

    def _card_x(self, g: "Canvas", index: int) -> int:
        pitch = self.play.board.size + 5
        return (g.width - len(self.cards) * pitch) // 2 + index * pitch + 2

    def draw(self, g: "Canvas") -> None:
        view, board = self.play.view, self.play.board
        g.text(tr("share_title"), g.width // 2, board.top + board.size // 2, GOLD, BOLD | CENTER)
        for index, worth in enumerate(self.cards):
            frame = ONE_GEM if worth == 1 else TWO_GEMS
            g.sprite("card", self._card_x(g, index), board.top + 2 * board.size, frame, board.style)
        g.text(tr("own", view.totals[view.seat]), g.width // 2, board.bottom - g.line - 4, VIOLET, CENTER)

    def overlay(self, g: "Canvas") -> None:
        board = self.play.board
        x = self._card_x(g, self.cards.index(self.play.offered[self.picker.index]))
        g.frame(x - 4, board.top + 2 * board.size - 4, board.size + 8, board.size + 8, GOLD, 2, 2)
        super().overlay(g)
