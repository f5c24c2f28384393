"""The hand-over: the maze stays in sight, and the target and its place show only while the button is held."""

from steinreich.core.labyrinth.maze import SPARE
from steinreich.firmware.keys import NEXT, OK, RELEASE
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import handover, peek
from steinreich.firmware.ui.hints import button
from steinreich.firmware.ui.redraw import HINTS
from steinreich.firmware.ui.theme import NIGHT, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.labyrinth import play
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(peek.Screen):
    borrows_base = True

    def __init__(self, table: "play.Screen") -> None:
        super().__init__(table, table.seat, None, lambda g, top, shown: None)
        self._table = table

    def hints(self) -> "Hints":
        if self.private >= 0:
            return super().hints()
        return ((OK, "enter_code") if self.locked else (RELEASE, "look"), (NEXT, "start_playing"))

    def key(self, key: int) -> "Redraw":
        super().key(key)
        return HINTS  # a change of `private` lists everything anyway

    def draw(self, g: "Canvas") -> None:
        if self.private >= 0:
            self._show_target(g)
        else:
            self._table.draw(g)

    def overlay(self, g: "Canvas") -> None:
        if self.private >= 0:
            return
        side, session = self._table.side, self._table.session
        words = "code_comes_first" if self.locked else "pass_and_hold" if len(session.humans()) > 1 else "hold_for_card"
        side.say(tr(words, button(self.app, OK)))
        warning = handover.reset_codes(session)
        if warning:
            g.rect(0, 0, side.left - 4, g.line * len(g.wrap(warning, side.left - 8)), NIGHT)
            g.paragraph(warning, 2, 0, side.left - 8, RED)

    def _show_target(self, g: "Canvas") -> None:
        table = self._table
        board, side, session = table.board, table.side, table.session
        target = session.view(self.seat).wanted[self.seat][0]
        place = table.view.treasures.find(bytes((target,)))
        table.draw_table(g)
        side.say(tr("on_the_spare" if place == SPARE else "find_this_one"))
        side.card(target, tr("treasure%d" % target))
        x, y = table.where(place)
        board.ring(x, y, RED, 3 if g.small else 5)
