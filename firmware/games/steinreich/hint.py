"""A hint on the screen: the computer's turn, ready to be confirmed, with its reason and the gems that it is about."""

from steinreich.firmware.games.steinreich.entry import Entry
from steinreich.firmware.games.steinreich.steps import CONFIRM
from steinreich.firmware.games.steinreich.wording import point_at, words
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CREAM, GOLD, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.reasons import Reason
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.picker import Picker


class Hint(Entry):
    """The reason stands for as long as the entry's `note`, which any change of the turn or the cursor clears."""

    def __init__(self, play: "Table", actions: list[int], why: "Reason") -> None:
        super().__init__(play)
        for action in actions[:-1]:
            if self.step == CONFIRM:
                self.left.add(self.view.action_cell(action))
            else:
                self.cell = self.view.action_cell(action)
                self.stage(self.staged + [action])
        self.why = why
        self.note = "suggested"

    def draw_status(self, g: "Canvas") -> None:
        if not self.note:
            super().draw_status(g)
            return
        play, seat = self.play, self.view.seat
        text = words(self.why, play.session.emblem(seat), play.short_name(1 - seat))
        if g.small:  # the words lie over the waiting player's panel
            left, top = play.board.side, play.panel.top(1 - seat)
            g.card(left, top, g.width - left, 49, NIGHT)
            g.frame(left, top, g.width - left, 49, GOLD, 3)
            g.paragraph(text, left + 4, top + 3, g.width - left - 8)
            play.panel.prompt(tr(self.note))
        else:
            g.text(text, 8 + g.text(tr(self.note) + b":", 4, 1, GOLD), 1)
        if self.haul:
            play.panel.remark(b"", self.haul, CREAM)

    def draw(self, g: "Canvas", picker: "Picker") -> None:
        if not self.note:
            super().draw(g, picker)
            return
        self._draw_descent()
        self._draw_plan(self.view.reach(self.cell))
        point_at(self.play.board, self.why[2])
        self.play.board.cursor(self.cell)
