"""The share-out. Nobody would keep a 1 before a 2, so each seeker gets the best card, and sees their share once."""

from steinreich.core.amethyst.cards import saboteur_count
from steinreich.firmware.games.amethyst.frames import ONE_GEM, TWO_GEMS
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.games.amethyst.steps import GEMS
from steinreich.firmware.keys import BACK, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CENTER, GOLD, PANEL, VIOLET, X2, X4

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas


class Share(Scene):
    """The card that a seeker keeps now, and the one that will come round to them again, if any does."""

    def __init__(self, play: "Screen") -> None:
        super().__init__(play)
        cards = sorted(play.view.offer, reverse=True)
        seekers = play.view.seats - saboteur_count(play.view.seats)
        self.cards = [cards[index] for index in range(0, len(cards), seekers)]
        self.offer(GEMS, self.cards[:1])
        play.app.guard.hesitate()

    def hints(self) -> "Hints":
        return ((OK, "hide"), (BACK, "menu"))

    def draw(self, g: "Canvas") -> None:
        view = self.play.view
        gap, size = (2, 26) if g.small else (14, 52)
        top = self.play.board.top + gap
        middle, share = g.width // 2, sum(self.cards)
        g.rect(gap, top, g.width - 2 * gap, g.bottom - top - gap, PANEL, 4)
        g.text(tr("your_whole_share", share), middle, top + gap // 2 + 5, GOLD, BOLD | CENTER)
        x = middle - len(self.cards) * (size + 8) // 2 + 4
        for index, worth in enumerate(self.cards):
            frame = ONE_GEM if worth == 1 else TWO_GEMS
            g.sprite("card", x + index * (size + 8), (top + g.bottom - gap - size) // 2, frame, X2 if g.small else X4)
        y = g.bottom - gap - gap // 2 - g.line - 6
        g.text(tr("own", view.totals[view.seat] + share), middle, y, VIOLET, CENTER)

    def overlay(self, g: "Canvas") -> None:
        pass
