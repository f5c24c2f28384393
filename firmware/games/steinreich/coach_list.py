"""The coach's picture once the game is judged: the graph, and below it each player's costliest turns."""

from steinreich.core.steinreich.verdict import whole_points
from steinreich.firmware.games.steinreich.coach_graph import SEAT_COLOURS
from steinreich.firmware.games.steinreich.coach_sheet import Sheet
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CENTER, CREAM, GREEN, PANEL, RED, RIGHT_ALIGNED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.verdict import Verdict
    from steinreich.firmware.protocols import Box


class CostlyTurns(Sheet):
    def _chip(self, seat: int, column: int) -> tuple[int, int, int, int]:
        """The box of one of a seat's three turns."""
        g = self._g
        left = 66 if g.small else 104
        width = (g.width - left - (0 if g.small else 4)) // 3
        return (
            left + column * width,
            self._rows_top + seat * self._pitch,
            width - 3,
            self._pitch - (2 if g.small else 4),
        )

    def spot(self, index: int) -> "Box":
        seats = [verdict.seat for verdict in self._findings.costly]  # one seat's turns follow the other's
        return self._chip(seats[index], index - seats.index(seats[index]))

    def draw(self) -> None:
        g, session = self._g, self._session
        self._draw_graph(tr("lead_caption"))
        for seat in (0, 1):
            x, y, _, height = self._chip(seat, 0)
            middle = y + (height - g.line + 1) // 2
            sprite, frame = self._face(seat)
            g.fit(sprite, 2, y, height, height, frame)
            g.text(session.name(seat, "short%d"), height + 4, middle, SEAT_COLOURS[seat])
            if seat not in [verdict.seat for verdict in self._findings.costly]:
                g.text(tr("no_slips"), x + 2, middle, GREEN)
        for index, verdict in enumerate(self._findings.costly):
            self._graph.flag(verdict.turn, verdict.seat, RED)
            self._draw_chip(verdict, self.spot(index))

    def _draw_chip(self, verdict: "Verdict", box: "Box") -> None:
        g = self._g
        x, y, width, height = box
        g.rect(x, y, width, height, PANEL, 3)
        turn, loss = tr("chip_turn", verdict.turn + 1), b"-%d" % whole_points(verdict.loss)
        if g.small:
            g.text(turn, x + 3, y + 2, CREAM)
            g.text(loss, x + width - 3, y + 2, RED, RIGHT_ALIGNED)
        else:
            g.text(turn, x + width // 2, y + 2, CREAM, CENTER)
            g.text(loss, x + width // 2, y + 15, RED, CENTER)

    def single_out(self, index: int) -> None:
        """Put the cursor on one of the costly turns."""
        verdict = self._findings.costly[index]
        x, y, width, height = self.spot(index)
        self._g.frame(x - 1, y - 1, width + 2, height + 2, WHITE, 3, 2)
        self._graph.single_out(verdict.turn, verdict.seat)
