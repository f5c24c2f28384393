"""Everybody's face-up cards. At the end of a glow game it adds up the points."""

from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.core.labyrinth import score
from steinreich.core.labyrinth.layout import BY_DAY, BY_NIGHT, GLOW
from steinreich.firmware.games.labyrinth.board import FLOOR, LIT, treasure
from steinreich.firmware.keys import BACK, MENU, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, EDGE, GOLD, GREEN, MUTED, NIGHT, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.labyrinth.play import Screen as PlayScreen
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_FACE_DOWN = const(0)  # in place of a card that the table may not see
_TICK = b"\x85"


class Screen(Base):
    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.app)
        self._play = play
        self._view = view = play.view_of()
        self._scoring = view.variant == GLOW and view.seat == TABLE

    def enter(self) -> None:
        if self._scoring:
            self.app.guard.hesitate()

    def key(self, key: int) -> "Redraw":
        if key not in (OK, BACK, MENU):
            return EVERYTHING
        self.app.screens.pop()
        if self._scoring:
            self._play.show_results("won_on_cards" if score.won_on_cards(self._view) else "", "list_of_cards")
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
            self._row(g, seat, top + seat * (23 if g.small else 39 if g.touch else 43))

    def _unfound(self, seat: int) -> bytes:
        """The cards that a seat has yet to find, those of the day first."""
        view = self._view
        if view.night:
            return view.night_cards[seat]
        by_day = bytes([_FACE_DOWN] * view.left[seat]) if view.hides_card(seat) else view.wanted[seat]
        return by_day + view.night_cards[seat]

    def _row(self, g: "Canvas", seat: int, y: int) -> None:
        view = self._view
        x, pitch, height = (20, 16, 14) if g.small else (32, 22, 24)
        g.fit("emblem", 2, y, x - 4, height, self._play.emblems[seat])
        for i, card in enumerate(view.found[seat] + (b"" if self._scoring else self._unfound(seat))):
            found = i < len(view.found[seat])
            g.rect(x, y, pitch - 2, height, _colour(card, found), 2)
            if card == _FACE_DOWN:
                g.text(b"?", x + pitch // 2 - 1, y + (height - g.line) // 2, MUTED, CENTER)
            else:
                treasure(g, card, x + 1, y + (1 if g.small else 3))
            if found:
                mark = b"%d" % score.card_points(card) if self._scoring else _TICK
                g.text(mark, x + pitch // 2 - 1, y + height - (1 if g.small else 0), GREEN, CENTER)
            x += pitch
        if score.coin_points(view, seat):
            g.fit("coin_picture", x, y, pitch, height)
            g.number(view.coin, x + pitch // 2, y + (height - g.line + 1) // 2, NIGHT, CENTER)
        if view.variant == GLOW:
            g.number(score.points(view, seat), g.width - 8, y + height // 2 - 8, GOLD, BOLD | RIGHT_ALIGNED)


def _colour(card: int, found: bool) -> int:
    """A night card stays dim until it is found."""
    if card == _FACE_DOWN:
        return EDGE
    if not score.is_night_card(card):
        return LIT[BY_DAY]
    return LIT[BY_NIGHT] if found else FLOOR[BY_NIGHT]
