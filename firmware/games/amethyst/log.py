"""The public log: who did what to whom in this round, the latest first. It can be narrowed to one seat."""

from steinreich.core.amethyst.cards import card_and_place, is_path, is_tool_card, tool_and_seat
from steinreich.core.amethyst.layout import DISCARDED, MAP, REPAIR, ROCKFALL, SAYS_TREASURE
from steinreich.core.game import NOBODY
from steinreich.firmware.games.amethyst.cards import draw_card
from steinreich.firmware.games.amethyst.frames import STONE_SEEN, TREASURE_SEEN
from steinreich.firmware.keys import BACK, LEFT, MENU, NEXT, OK, PREV, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, MUTED, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst import play
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(Base):
    def __init__(self, table: "play.Screen") -> None:
        """Of the game's view it reads only the plays and the claims, which every view has alike."""
        super().__init__(table.app)
        self.table = table
        self.view = table.view
        g = table.app.canvas
        self.stride = 15 if g.small else 18  # from row to row
        self.room = (g.bottom - (18 if g.small else 29)) // self.stride
        self._show(NOBODY)

    def _show(self, seat: int) -> None:
        """List one seat's turns, or with NOBODY those of all."""
        view = self.view
        self.seat = seat
        self._first = 0
        self.turns = [turn for turn in range(len(view.claims) - 1, -1, -1) if seat in (NOBODY, view.seat_at(turn))]

    def drag(self, across: int, down: int) -> "Redraw":
        self._first = max(0, min(self._first - down, len(self.turns) - self.room))
        return EVERYTHING

    def key(self, key: int) -> "Redraw":
        """Paging goes round, since some boards can only go forwards."""
        last = max(0, len(self.turns) - self.room)
        if key in (BACK, MENU):
            self.app.screens.pop()
        elif key == OK:
            self._show(self.seat + 1 if self.seat + 1 < self.view.seats else NOBODY)
        elif key in (UP, LEFT, PREV):
            self._first = max(0, self._first - self.room) if self._first else last
        else:
            self._first = min(last, self._first + self.room) if self._first < last else 0
        return EVERYTHING

    def hints(self) -> "Hints":
        paging = ((NEXT, "page"),) if len(self.turns) > self.room else ()
        return paging + ((OK, "whose"), (BACK, "back"))

    def draw(self, g: "Canvas") -> None:
        turns, first = self.turns, self._first
        whose = tr("everybody") if self.seat == NOBODY else self.table.session.name(self.seat)
        top = heading(g, tr("log") + b": " + whose, tr("latest_first")) + (1 if g.small else 2)
        if not turns:
            g.text(tr("empty_log"), g.width // 2, (top + g.bottom - g.line) // 2, MUTED, CENTER)
        for row, turn in enumerate(turns[first : first + self.room]):
            self._draw_turn(g, turn, top + row * self.stride)
        if len(turns) > self.room:
            span = self.room * self.stride - 1
            g.rect(g.width - 2, top + span * first // len(turns), 2, span * self.room // len(turns), MUTED)

    def _draw_turn(self, g: "Canvas", turn: int, y: int) -> None:
        """The player, the card, what it was aimed at, and the same in words."""
        view, session = self.view, self.table.session
        card, place = card_and_place(view.history[turn])
        claim = view.claims[turn]
        height = self.stride - 1
        g.rect(0, y, g.width - 3, height, PANEL, 2)
        pitch = 14 if g.small else 17
        x, top = pitch - 13, y + (height - 13) // 2
        g.sprite("badge", x, top + 1, session.emblem(view.seat_at(turn)))
        if is_tool_card(card):
            tool, seat = tool_and_seat(place)
            g.sprite("badge", x + 2 * pitch, top + 1, session.emblem(seat))
            if card > REPAIR:
                card = REPAIR + tool  # of a double repair, only the half that was used
        elif card == ROCKFALL:
            draw_card(g, self._removed(turn, place), x + 2 * pitch, top, 0)
        elif card == MAP and claim:
            g.sprite("card", x + 2 * pitch, top, TREASURE_SEEN if claim == SAYS_TREASURE else STONE_SEEN)
        draw_card(g, card, x + pitch, top, 0)
        x += 3 * pitch + 2
        words = self.table.panel.told(view, turn)
        while g.measure(words) > g.width - 4 - x:  # only long names need this, and the pictures tell the rest
            words = words[:-4] + b"..."
        g.text(words, x, y + (height - g.line + 1) // 2, GOLD if claim else MUTED if card == DISCARDED else CREAM)

    def _removed(self, turn: int, cell: int) -> int:
        """The path that a rockfall took: the last that was laid there."""
        for card, place in map(card_and_place, reversed(self.view.history[:turn])):
            if place == cell and is_path(card):
                return card
        return DISCARDED
