"""What lies beside the board: the seats with their latest cards, the round and the deck."""

from steinreich.core.amethyst.cards import TOOLS, card_and_place, is_dead_end, is_tool_card, tool_and_seat
from steinreich.core.amethyst.layout import DIGGING, DISCARDED, MAP, REPAIR, ROCKFALL, SAYS_TREASURE
from steinreich.core.amethyst.table import GOALS
from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.firmware.games.amethyst.cards import draw_card
from steinreich.firmware.games.amethyst.frames import CARD_BACK, SABOTEUR, SEEKER, STONE_SEEN, TREASURE_SEEN
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CENTER, CREAM, EDGE, GOLD, MUTED, PANEL, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.view import View
    from steinreich.firmware.games.amethyst.board import Board
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

_ROOM_FOR_TWO = const(30)  # the pixels that a seat needs for a card with an animal beside it
_UNMASKED = rgb(0xA3243B)
_GOAL_SIGNS = b"\x82\x88\x83"  # the font's up arrow, dot and down arrow


class Panel:
    def __init__(self, g: "Canvas", session: "Session", board: "Board") -> None:
        self.session = session
        self.board = board
        self.pitch = g.width // board.view.seats

    def seat_x(self, seat: int) -> int:
        """Where a seat's emblem is drawn."""
        return seat * self.pitch + (self.pitch - (32 if self.board.style else 22)) // 2

    def told(self, view: "View", turn: int) -> bytes:
        """A turn of the public log in words."""
        seat = view.seat_at(turn)
        card, place = card_and_place(view.history[turn])
        if turn < len(view.claims) and view.claims[turn]:
            return self.sentence("said%d_" % view.claims[turn], seat, card, place)
        return self.sentence("did_", seat, card, place)

    def sentence(self, prefix: str, seat: int, card: int, place: int) -> bytes:
        """A seat's play in words. The prefix "did_" tells it, "do_" offers it, and "said1_" tells claim 1."""
        detail = name = b""
        if card == DISCARDED:
            key = "discard"
        elif card == ROCKFALL:
            key = "rockfall"
        elif card == MAP:
            key = "map"
            detail = tr("goal%d" % GOALS.index(place))
        elif is_tool_card(card):
            tool, other = tool_and_seat(place)
            key = ("break" if card < REPAIR else "repair") + ("_own" if other == seat else "")
            detail = tr("tool%d" % tool)
            name = self.session.name(other)
        else:
            key = "dead_end" if is_dead_end(card) else "dig"
        return tr(prefix + key, self.session.name(seat), detail, name)

    def draw_seats(self, g: "Canvas", y: int) -> None:
        """Each seat shows its broken tools and its latest play, or after the round its role.

        The frame is on the seat whose screen this is, or on a public one on the seat that decides. A saboteur who is
        known to all wears a mask.
        """
        view = self.board.view
        pitch = self.pitch
        height = self.board.top - 1
        emblem_x = self.seat_x(0) + (not g.small)
        card_x = (pitch - 13) // 2
        card_y = y + height - 13
        last = len(view.history) - 1
        framed = view.seat if view.viewer == TABLE else view.viewer
        for seat in range(view.seats):
            x = seat * pitch
            unmasked = (view.phase != DIGGING or view.viewer == TABLE) and view.is_saboteur(seat)
            colour = EDGE if seat == framed else PANEL
            g.rect(x, y, pitch - 1, height, _UNMASKED if unmasked else colour, 2)
            g.sprite("emblem", x + emblem_x, y + 2, self.session.emblem(seat))
            if unmasked:
                g.sprite("mask", x + emblem_x, y + (5 if g.small else 9))
            if view.phase != DIGGING:
                g.sprite("card", x + card_x, card_y, SABOTEUR if unmasked else SEEKER)
                continue
            if seat == framed:
                g.frame(x, y, pitch - 1, height, GOLD, 2)
            if view.broken[seat]:
                for index, tool in enumerate(TOOLS):  # each has its own place, to the right of the emblem
                    if view.is_broken(seat, tool):
                        down = 1 + 5 * index if g.small else 2 + 8 * index
                        g.sprite("broken", x + emblem_x + (12 if g.small else 21), y + down, index)
            turn = last - (view.seat_at(last) - seat) % view.seats
            if turn >= 0:
                self._draw_play(g, turn, x + card_x, card_y)

    def _draw_play(self, g: "Canvas", turn: int, x: int, y: int) -> None:
        """A claim takes its map's place. Whom a card hit is left to the log where two pictures would touch."""
        view = self.board.view
        card, place = card_and_place(view.history[turn])
        if card == MAP:
            goal = GOALS.index(place)
            g.text(_GOAL_SIGNS[goal : goal + 1], x + 10, y + g.small)
            x -= 4
            if turn < len(view.claims) and view.claims[turn]:
                g.sprite("card", x, y, TREASURE_SEEN if view.claims[turn] == SAYS_TREASURE else STONE_SEEN)
                return
        elif is_tool_card(card):
            tool, seat = tool_and_seat(place)
            if self.pitch >= _ROOM_FOR_TWO:
                g.sprite("badge", x + 7, y + 1, self.session.emblem(seat))
                x -= 7
            if card > REPAIR:
                card = REPAIR + tool  # of a double repair, only the half that was used
        draw_card(g, card, x, y, 0)

    def draw_side(self, g: "Canvas", arrows: bytes) -> None:
        """The round, the deck, and the arrows that point to cards outside the board's window."""
        board = self.board
        view, size = board.view, board.size
        left = board.columns * size + 2
        x = (left + g.width - 1) // 2
        y = board.top + 1
        g.rect(left, board.top, g.width, board.bottom - board.top, PANEL)
        g.text(tr("round"), x, y, MUTED, CENTER)
        g.text(b"%d/%d" % (view.round + 1, view.rounds), x, y + g.line, CREAM, CENTER)
        y += size + 2 * g.line - 13
        g.sprite("card", x - size // 2, y + 1, CARD_BACK, board.style)
        g.number(view.deck_size, x, y + size + 3, CREAM, CENTER)
        if arrows:
            g.text(arrows, x, board.bottom - g.line - 1, GOLD, CENTER)
