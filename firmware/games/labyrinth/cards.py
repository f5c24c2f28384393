"""Everybody's face-up cards. At the end of a glow game it adds up the points."""

from steinreich.core.labyrinth.rules import DAY_TREASURES, GLOW
from steinreich.firmware.games.labyrinth.board import FLOOR, LIT, treasure
from steinreich.firmware.keys import BACK, MENU, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, EDGE, GOLD, GREEN, MUTED, NIGHT, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.labyrinth import play
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(Base):
    def __init__(self, table: "play.Screen") -> None:
        super().__init__(table.app)
        self._table = table
        self._view = view = table.session.view()
        self._scoring = view.variant == GLOW and view.seat < 0

    def enter(self) -> None:
        if self._scoring:
            self.app.guard.hesitate()

    def _points(self, seat: int) -> int:
        view = self._view
        return sum(1 + (card > DAY_TREASURES) for card in view.found[seat]) + view.coin * (seat == view.last[0])

    def key(self, key: int) -> "Redraw":
        if key not in (OK, BACK, MENU):
            return EVERYTHING
        self.app.screens.pop()
        if self._scoring:
            view = self._view
            ranks = sorted((self._points(seat), len(view.found[seat])) for seat in range(view.seats))
            on_cards = ranks[-1][0] == ranks[-2][0] and ranks[-1] != ranks[-2]
            self._table.show_results("won_on_cards" if on_cards else "", "list_of_cards")
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((OK, "next" if self._scoring else "back"),)

    def draw(self, g: "Canvas") -> None:
        view = self._view
        top = heading(g, tr("points_title" if self._scoring else "list_of_cards")) + (2 if g.small else 8)
        g.text(
            tr("glow_legend" if view.variant == GLOW else "cards_legend"),
            g.width // 2,
            g.bottom - g.line - 2,
            MUTED,
            CENTER,
        )
        for seat in range(view.seats):
            self._row(g, seat, top + seat * (23 if g.small else 43))

    def _row(self, g: "Canvas", seat: int, y: int) -> None:
        view = self._view
        x, pitch, height = (20, 16, 14) if g.small else (32, 22, 24)
        g.fit("emblem", 2, y, x - 4, height, self._table.emblems[seat])
        unseen = 0 if view.wanted[seat] else view.left[seat]
        unfound = (b"" if view.night else view.wanted[seat]) + bytes(unseen) + view.night_cards[seat]
        for i, card in enumerate(view.found[seat] + (b"" if self._scoring else unfound)):
            night = card > DAY_TREASURES
            found = i < len(view.found[seat])
            g.rect(x, y, pitch - 2, height, (LIT if found or not night else FLOOR)[night] if card else EDGE, 2)
            if card:
                treasure(g, card, x + 1, y + (1 if g.small else 3))
            else:
                g.text(b"?", x + pitch // 2 - 1, y + (height - g.line) // 2, MUTED, CENTER)
            if found:
                mark = b"%d" % (1 + night) if self._scoring else b"\x85"
                g.text(mark, x + pitch // 2 - 1, y + height - g.small, GREEN, CENTER)
            x += pitch
        if view.coin and seat == view.last[0]:
            g.fit("coin_picture", x, y, pitch, height)
            g.number(view.coin, x + pitch // 2, y + (height - g.line + 1) // 2, NIGHT, CENTER)
        if view.variant == GLOW:
            g.number(self._points(seat), g.width - 8, y + height // 2 - 8, GOLD, BOLD | RIGHT_ALIGNED)
