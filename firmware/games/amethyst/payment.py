"""The scene that tells what the winners of a round get."""

from steinreich.core.amethyst.table import treasure_reached
from steinreich.firmware.games.amethyst.ending import Ending
from steinreich.firmware.games.amethyst.frames import CARD_BACK, ONE_GEM
from steinreich.firmware.games.amethyst.steps import PAYMENT
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CENTER, GOLD, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Animation
    from steinreich.firmware.ui.canvas import Canvas


class Payment(Ending):
    """`amount` is the number of cards that the seekers share, or each saboteur's amethysts."""

    def __init__(self, play: "Screen") -> None:
        super().__init__(play)
        view = play.view
        play.step = PAYMENT
        if treasure_reached(view.table):
            self._piece = CARD_BACK  # what the cards are worth is secret
            self.amount = min(view.seats, view.gems_left)
            play.caption = tr("share", self.amount)
        else:
            from steinreich.core.amethyst.scoring import saboteur_pay

            self._piece = ONE_GEM
            self.amount = saboteur_pay(view.seats)
            play.caption = tr("pay", self.amount)
        self.counted = 0  # how much of it has been laid out
        play.animate(self._count_out, self._paid)

    def _count_out(self) -> "Animation":
        from steinreich.firmware.games.amethyst import motion

        return motion.count_out(self)

    def _paid(self) -> None:
        self.counted = self.amount
        self.play.app.guard.hesitate()

    def choose(self, index: int) -> int:
        return self.play.offered[index]

    def overlay(self, g: "Canvas") -> None:
        """The payment lies on a tray at the foot of the board, with its count beside it."""
        super().overlay(g)
        board = self.play.board
        pitch = board.size + 1
        width = self.amount * pitch + 34
        height = board.size + 8
        x, y = (g.width - width) // 2, board.bottom - height
        g.rect(x, y, width, height, NIGHT, 3)
        g.frame(x, y, width, height, GOLD, 3)
        g.number(self.counted, x + 15, y + (height - g.line) // 2 - 1, GOLD, BOLD | CENTER)
        for index in range(self.counted):
            g.sprite("card", x + 30 + index * pitch, y + 4, self._piece, board.style)
