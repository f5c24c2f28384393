"""A hint on the screen: the computer's turn, ready to be confirmed, with its reason and the gems that it is about."""

from steinreich.firmware.games.steinreich.entry import Entry
from steinreich.firmware.games.steinreich.steps import CONFIRM
from steinreich.firmware.games.steinreich.wording import point_at, words
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, NIGHT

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

    def begin(self) -> None:
        if self.note and self.play.app.buttons.finger:
            from steinreich.firmware.games.steinreich import hint_touch

            hint_touch.begin(self)
        else:
            super().begin()

    def draw_status(self, g: "Canvas") -> None:
        """The words lie over the waiting player's panel, and on the large screen they leave its score in sight."""
        super().draw_status(g)
        if self.note:
            play, seat = self.play, self.view.seat
            left, top = play.board.side, play.panel.top(1 - seat) + (0 if g.small else 26)
            width, height = g.width - left, 49 if g.small else 77
            g.card(left, top, width, height, NIGHT)
            g.frame(left, top, width, height, GOLD, 3)
            text = words(self.why, play.session.emblem(seat), play.short_name(1 - seat))
            top += (height - g.line * len(g.wrap(text, width - 6))) // 2
            g.paragraph(text, left + 3, top, width - 6, CREAM, CENTER)

    def draw(self, g: "Canvas", picker: "Picker") -> None:
        if not self.note:
            super().draw(g, picker)
            return
        self._draw_descent()
        self._draw_plan(self.view.reach(self.cell))
        point_at(self.play.board, self.why[2])
        self.play.board.cursor(self.cell)
        self.play.panel.remark(tr(self.note), self.haul, CREAM)
