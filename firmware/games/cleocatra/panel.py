"""What lies around the board: the line across the top, and beside it the points, the stock and a few rows of text."""

from steinreich.core.cleocatra.layout import EXTRA, GOAL, SETUP
from steinreich.core.cleocatra.native import count
from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import (
    CREAM,
    EDGE,
    FIGURES,
    GOLD,
    GREEN,
    MUTED,
    NIGHT,
    PANEL,
    RED,
    RIGHT_ALIGNED,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.rescue import Rescue
    from steinreich.core.cleocatra.view import View
    from steinreich.firmware.protocols import Box
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

_STAR = b"\x87"
_BUTTON_PITCH = const(32)
_BUTTON_INDENT = const(8)


class Panel:
    def __init__(self, g: "Canvas", session: "Session") -> None:
        seats = len(session.seats)
        self._session = session
        self.banner = 12 if g.small else 18  # the height of the line across the top
        self.width = 74 if g.small else 100
        self.x = g.width - self.width - 2
        self._across = 2 if g.small or (g.touch and seats > 2) else 1  # how many seats share a line
        lines = (seats + self._across - 1) // self._across
        self._stock = self.banner + (lines * 12 if g.small else lines * 19 + 3)  # the top of the stock
        self._top = self._stock + (22 if g.small else 30)  # the top of the rows

    def draw(self, g: "Canvas", view: "View", committed: "View") -> None:
        """Draw all that stays as it is while the cursor moves. Points show only once they are `committed`."""
        g.rect(0, 0, g.width, self.banner, PANEL)
        for seat in range(view.seats):
            self._draw_seat(g, committed, seat, seat == view.seat)
        if view.seat != TABLE:
            g.sprite("emblem", 2, 1, self._session.emblem(view.seat))
            self._draw_stock(g, view)
            self._draw_stage(g, view)

    def seat_box(self, g: "Canvas", seat: int) -> tuple[int, int, int, int]:
        if g.small:
            return self.x + seat % 2 * 37, self.banner + seat // 2 * 12, 36, 12
        line, column = divmod(seat, self._across)
        return self.x + column * 51, self.banner + 2 + line * 19, self.width if self._across == 1 else 49, 18

    def _draw_seat(self, g: "Canvas", view: "View", seat: int, active: bool) -> None:
        x, y, width, height = self.seat_box(g, seat)
        g.rect(x, y, width, height, EDGE if active else PANEL, 2)
        if active:
            g.frame(x, y, width, height, GOLD, 2)
        g.sprite("emblem", x + 3, y + 1, self._session.emblem(seat))
        ink = GOLD if active else CREAM
        g.number(view.scores[seat], x + width - 4, y + 1, ink, RIGHT_ALIGNED | (0 if g.small else FIGURES))
        if self._across == 1:
            room = 53 - g.text(self._session.name(seat), x + 20, y + 3, ink)
            gain = b"+%d" % view.gains[seat]
            if view.gains[seat] and g.measure(gain) <= room:  # a long name comes first
                g.text(gain, x + 73, y + 3, GREEN, RIGHT_ALIGNED)

    def _draw_stock(self, g: "Canvas", view: "View") -> None:
        x = self.x
        for name, frame, number in (
            ("figure", self._session.emblem(view.seat), view.supply(view.seat)),
            ("pile", 0, len(view.colours) - view.drawn()),
            ("eye", 0, max(0, view.spares())),
        ):
            g.fit(name, x + 1, self._stock, 9, g.line, frame)
            g.number(number, x + (12 if g.small else 14), self._stock)
            x += self.width // 3 + 1

    def _draw_stage(self, g: "Canvas", view: "View") -> None:
        y = self._top - g.line - (0 if g.small else 1)
        if view.stage == SETUP:
            name = "laying"
        elif view.stage == EXTRA:
            name = "extra"
        else:
            name = "last" if view.last_round() else "stage"
        g.text(tr(name, view.stage), self.x + 2, y, RED if view.last_round() else MUTED)  # FIRST is 1 and SECOND 2
        if name == "stage":
            g.text(_STAR + b"%d" % GOAL, self.x + self.width - 2, y, GOLD, RIGHT_ALIGNED)

    def draw_prompt(self, g: "Canvas", text: bytes) -> None:
        g.text(text, 14 if g.small else 19, (self.banner - g.line + 1) // 2)

    def draw_sum(self, g: "Canvas", rescue: "Rescue") -> None:
        self.row(g, 1, tr("colours"), count(rescue.counted))
        self.row(g, 2, tr("helpers"), count(rescue.helpers))
        if rescue.bonus:
            self.row(g, 3, tr("bonus"), rescue.bonus)
        last = 4 if rescue.bonus else 3
        x, y, width, _ = self.box(g, last)
        g.rect(x, y - 1, width, 1, MUTED)
        self.row(g, last, tr("points"), rescue.points)

    def draw_power(self, g: "Canvas", colour: int) -> None:
        for index, line in enumerate(g.wrap(tr("power%d" % colour), self.width - 5)):
            self.row(g, index + 1, line)

    def box(self, g: "Canvas", index: int, buttons: int = 0) -> "Box":
        """Where a line lies below the stock. As one of several `buttons`, it grows for a finger as far as they fit."""
        if g.small:
            return self.x, self._top + index * 11, self.width, 11
        if buttons and g.touch:
            pitch = min(_BUTTON_PITCH, (g.bottom - self._top) // buttons)
            return self.x, self._top + index * pitch, self.width, pitch - 2
        return self.x, self._top + index * 16, self.width, 15

    def single_out(self, g: "Canvas", index: int, text: bytes, number: int | None, buttons: int) -> None:
        """Put the cursor on one of the `buttons`. A finger's are too large to be sent again at every step."""
        if g.touch:
            x, y, _, height = self.box(g, index, buttons)
            g.rect(x, y, 4, height, GOLD, 1)
            g.text(text, x + _BUTTON_INDENT, y + (height - g.line) // 2, GOLD)
        else:
            self.row(g, index, text, number, GOLD, buttons)

    def row(
        self, g: "Canvas", index: int, text: bytes, number: int | None = None, fill: int | None = None, buttons: int = 0
    ) -> None:
        """Draw a line below the stock, perhaps with a number at its right, and perhaps on a bar of colour."""
        x, y, width, height = self.box(g, index, buttons)
        ink = NIGHT if fill == GOLD else CREAM
        if fill is not None:
            g.rect(x, y, width, height, fill, 2)
        y += (height - g.line) // 2
        g.text(text, x + (_BUTTON_INDENT if buttons and g.touch else 3), y, ink)
        if number is not None:
            g.number(number, x + width - 3, y, ink, RIGHT_ALIGNED)
