"""The hand-over between turns. It is where the whole table looks, so it shows all that is public and opens the log."""

from steinreich.core.amethyst.layout import GIVING_UP
from steinreich.firmware.keys import BACK, MENU, NEXT, OK, SLIDE
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import handover
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, MUTED, PANEL, RED, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst import play
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(handover.Screen):
    def __init__(self, table: "play.Screen") -> None:
        super().__init__(table, table.view.seat, None)
        self.table = table
        self.stride = table.board.size

    def close(self) -> None:
        super().close()
        table = self.table
        table.trusted = True
        table.private = self.seat
        if self.app.memory.short:  # this screen's code must have gone before the save and the turn
            table.task = table.open_soon()
        else:
            table.opened()

    def drag(self, across: int, down: int) -> "Redraw":
        return self.table.drag(across, down)

    def key(self, key: int) -> "Redraw":
        """Any key that moves a cursor opens the log, unless it begins a code."""
        if key == SLIDE or not (self.locked or key in (OK, BACK, MENU)):
            self.table.show_log()
            return EVERYTHING
        if key == OK and not self.locked and self.app.memory.short:
            self.close()
            return EVERYTHING
        return super().key(key)

    def hints(self) -> "Hints":
        if self.app.buttons.label(OK) is None:
            return super().hints() + ((SLIDE, "log"),)
        return super().hints() + (() if self.locked else ((NEXT, "log"),))

    def draw(self, g: "Canvas") -> None:
        """The heading takes the seats' place, so they go below the board."""
        table = self.table
        board, view = table.board, table.view
        g.rect(0, 0, g.width, board.top - 1, PANEL)
        g.rect(0, board.top - 1, g.width, 1, EDGE)
        size = 15 if g.small else 24
        g.fit("emblem", 2, 0, size, size, self.session.emblem(self.seat))
        taken = size + 12 + g.text(self.addressed(), size + 6, 1 if g.small else 4, GOLD, BOLD)
        warning = self.warning()
        news = tr("round_stalled") if view.customs & GIVING_UP and view.is_stalled() else table.caption
        if self.locked and taken + g.measure(self.instruction()) < g.width:
            g.text(self.instruction(), g.width - 4, 3 if g.small else 7, MUTED, RIGHT_ALIGNED)
        elif self.locked:
            news = self.instruction()
        g.text(warning or news, 4, board.top - g.line - 2, RED if warning else CREAM)
        table.panel.draw_side(g, board.draw(g))
        y = g.bottom - board.top + 1
        table.panel.draw_seats(g, y)
        if y - board.bottom >= g.line:
            g.text(tr("all_may_look"), g.width // 2, board.bottom, MUTED, CENTER)
