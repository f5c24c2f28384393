"""The panel beside the layout: points, stock, the actions on offer and a Rescue's sum."""

from steinreich.core.cleocatra.position import EXTRA, GOAL, SETUP
from steinreich.core.game import TABLE
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CREAM, EDGE, GOLD, GREEN, MUTED, NIGHT, PANEL, RED, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.position import Position
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas


class Panel:
    def __init__(self, g: "Canvas", seats: int) -> None:
        self.banner = 12 if g.small else 18  # the height of the line across the top
        self.width = 74 if g.small else 100
        self.x = g.width - self.width - (0 if g.small else 2)
        self._stock = self.banner + ((seats + 1) // 2 * 12 if g.small else seats * 19 + 3)
        self._top = self._stock + (22 if g.small else 30)
        self._pitch = 11 if g.small else 16

    def draw(self, g: "Canvas", table: "Position", session: "Session") -> None:
        x = self.x
        g.rect(0, 0, g.width, self.banner, PANEL)
        for seat in range(table.seats):
            if g.small:
                self._seat(g, table, session, seat, x + seat % 2 * 37, self.banner + seat // 2 * 12, 36, 12)
            else:
                self._seat(g, table, session, seat, x, self.banner + 2 + seat * 19, self.width, 18)
        if table.seat == TABLE:
            return
        g.sprite("emblem", 2, 1, session.emblem(table.seat))
        y = self._stock
        for name, frame, number in (
            ("figure", session.emblem(table.seat), table.supply(table.seat)),
            ("pile", 0, len(table.colours) - table.drawn()),
            ("eye", 0, max(0, table.spares())),
        ):
            g.fit(name, x + 1, y, 9, g.line, frame)
            g.number(number, x + (12 if g.small else 14), y)
            x += self.width // 3 + 1
        last = max(table.scores) >= GOAL
        stage = "laying" if table.stage == SETUP else "extra" if table.stage == EXTRA else "last" if last else "stage"
        y = self._top - g.line - (not g.small)
        g.text(tr(stage, table.stage), self.x + 2, y, RED if last else MUTED)
        if stage == "stage" and not g.small:
            g.text(b"\x87%d" % GOAL, self.x + self.width - 2, y, GOLD, RIGHT_ALIGNED)

    def _seat(
        self, g: "Canvas", table: "Position", session: "Session", seat: int, x: int, y: int, width: int, height: int
    ) -> None:
        active = seat == table.seat
        g.rect(x, y, width, height, EDGE if active else PANEL, 2)
        if active:
            g.frame(x, y, width, height, GOLD, 2)
        g.sprite("emblem", x + 3, y + 1, session.emblem(seat))
        ink = GOLD if active else CREAM
        g.number(table.scores[seat], x + width - 4, y + 1, ink, RIGHT_ALIGNED | (0 if g.small else BOLD))
        if not g.small:
            g.text(session.name(seat), x + 20, y + 3, ink)
            if table.gains[seat]:
                g.text(b"+%d" % table.gains[seat], x + 73, y + 3, GREEN, RIGHT_ALIGNED)

    def row(self, g: "Canvas", index: int, text: bytes, number: int = -1, fill: int = 0) -> None:
        """A line below the stock, perhaps with a number at its right, and on a bar if `fill` is a colour."""
        y = self._top + index * self._pitch
        ink = NIGHT if fill == GOLD else CREAM
        if fill:
            g.rect(self.x, y, self.width, self._pitch - (not g.small), fill, 2)
        y += not g.small
        g.text(text, self.x + 3, y, ink)
        if number >= 0:
            g.number(number, self.x + self.width - 3, y, ink, RIGHT_ALIGNED)
