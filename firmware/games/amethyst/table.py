"""The table as a view shows it: the seats with their latest cards, and a window on the tunnel map."""

from steinreich.core.amethyst.cards import BREAK, CROSSROADS, DEAD_END, MAP, REPAIR, ROCKFALL
from steinreich.core.amethyst.table import FACE_DOWN, GOALS
from steinreich.core.compat import const
from steinreich.firmware.games.amethyst.cards import draw_card, draw_tile
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CENTER, CREAM, EDGE, GOLD, GREEN, MUTED, NIGHT, PANEL, X2, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.view import View
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

_ROWS = const(5)
_SIDE = const(32)  # the width of the panel beside the map
_PLACE = const(0x3FFF)  # of a play in the history
_MIDDLE_COLUMN = const(68)  # halfway between the start and the goals
_TOP_ROW = const(62)

_UNMASKED = rgb(0xA3243B)

# Frames of `card`.
_ROCKFALL = const(10)
_TREASURE = const(13)
_STONE = const(14)
_SEEKER = const(17)


class Table:
    def __init__(self, g: "Canvas", session: "Session", view: "View") -> None:
        """The window starts where the public history puts it, whatever a private turn looked at."""
        self.session = session
        self.view = view
        self.size = 13 if g.small else 26  # of a card
        self.style = 0 if g.small else X2
        self.top = 29 if g.small else 41  # the seats are above the map
        self.bottom = self.top + _ROWS * self.size
        self.pitch = g.width // view.seats
        self._columns = (g.width - _SIDE) // self.size
        self._column = _MIDDLE_COLUMN - self._columns // 2
        self._row = _TOP_ROW
        for play in view.history[-view.seats :]:
            if play > 0 and not BREAK << 14 < play < ROCKFALL << 14:
                self.scroll(play & _PLACE)

    def scroll(self, cell: int) -> bool:
        """Bring a cell into the window, and say whether that moved it."""
        column = (cell >> 7) - self._column
        row = (cell & 127) - self._row
        across = column - 1 if column < 0 else 0 if column < self._columns else column - self._columns + 2
        down = row - 1 if row < 0 else 0 if row < _ROWS else row - _ROWS + 2
        self._column += across
        self._row += down
        return bool(across or down)

    def x(self, cell: int) -> int:
        """Where a cell is drawn, or -1 if it is outside the window."""
        column = (cell >> 7) - self._column
        return column * self.size + 1 if 0 <= column < self._columns and 0 <= (cell & 127) - self._row < _ROWS else -1

    def y(self, cell: int) -> int:
        return self.top + ((cell & 127) - self._row) * self.size

    def seat_x(self, seat: int) -> int:
        """Where a seat's emblem is drawn."""
        return seat * self.pitch + (self.pitch - (32 if self.style else 22)) // 2

    def sentence(self, seat: int, play: int, prefix: str) -> bytes:
        """A play in words: "did_" tells it, "do_" offers it."""
        card = play >> 14
        other = detail = b""
        if card == MAP:
            key = "map"
            detail = tr("goal%d" % GOALS.index(play & _PLACE))
        elif BREAK < card < ROCKFALL:
            key = ("break" if card < REPAIR else "repair") + "_own" * (play & 15 == seat)
            detail = tr("tool%d" % (play >> 4 & 7))
            other = self.session.name(play & 15)
        else:
            key = "rockfall" if card == ROCKFALL else "dead_end" if card & DEAD_END else "dig" if card else "discard"
        return tr(prefix + key, self.session.name(seat), detail, other)

    def draw_seats(self, g: "Canvas", y: int) -> None:
        view = self.view
        history = view.history
        pitch = self.pitch
        height = self.top - 1
        emblem_x = self.seat_x(0) + 1
        card_x = (pitch - 13) // 2
        card_y = y + height - 13
        emblem = self.session.emblem
        last = len(history) - 1
        for seat, broken in enumerate(view.broken):
            x = seat * pitch
            saboteur = view.phase and view.saboteurs >> seat & 1
            g.rect(x, y, pitch - 1, height, _UNMASKED if saboteur else EDGE if seat == view.seat else PANEL, 2)
            g.sprite("emblem", x + emblem_x, y + 2, emblem(seat))
            if view.phase:
                g.sprite("card", x + card_x, card_y, _SEEKER + saboteur)
                continue
            if seat == view.seat:
                g.frame(x, y, pitch - 1, height, GOLD, 2)
            if broken:
                _draw_broken(g, broken, x + emblem_x, y)
            turn = last - (view.opener + last - seat) % view.seats
            if turn >= 0:
                self._draw_play(g, history[turn], x + card_x, card_y)

    def _draw_play(self, g: "Canvas", play: int, x: int, y: int) -> None:
        card = play >> 14
        if card == MAP:
            goal = GOALS.index(play & _PLACE)
            g.text(b"\x82\x88\x83"[goal : goal + 1], x + 10, y + g.small)
            x -= 5
        elif BREAK < card < ROCKFALL:
            g.sprite("badge", x + 7 - g.small, y + 1, self.session.emblem(play & 15))
            x -= 6
            card = card & ~7 | play >> 4 & 7  # of a double repair, the half that was used
        draw_card(g, card, x, y, 0)

    def draw_map(self, g: "Canvas") -> None:
        view = self.view
        table = view.table
        size, style, top, columns = self.size, self.style, self.top, self._columns
        for y in range(top + size, self.bottom, size):
            g.rect(1, y, columns * size, 1, PANEL)
        # What the others changed since the deciding seat's last turn.
        changed = [play & _PLACE for play in view.history[1 - view.seats :] if play >> 14 != MAP]
        beyond = 0
        for cell in sorted(table):
            column = (cell >> 7) - self._column
            row = (cell & 127) - self._row
            if not (0 <= column < columns and 0 <= row < _ROWS):
                beyond |= 4 if row < 0 else 8 if row >= _ROWS else 1 if column < 0 else 2
                continue
            x = column * size + 1
            y = row * size + top
            seen = table[cell] == FACE_DOWN and view.goals[GOALS.index(cell)]
            if seen:
                g.sprite("card", x, y, _TREASURE if seen == CROSSROADS else _STONE, style)
            else:
                draw_tile(g, cell, table[cell], x, y, style)
            if cell in changed:
                g.rect(x + 1, y + 1, size // 4, size // 4, GREEN, 1)
        for cell in changed:
            if cell not in table and self.x(cell) >= 0:
                g.sprite("card", self.x(cell), self.y(cell), _ROCKFALL, style)
                g.dither(self.x(cell), self.y(cell), size, size, NIGHT)
        self._draw_side(g, beyond)

    def _draw_side(self, g: "Canvas", beyond: int) -> None:
        """The round, the deck, and an arrow for each bit of `beyond`: cards lie left, right, above or below."""
        view = self.view
        size = self.size
        left = self._columns * size + 2
        x = (left + g.width - 1) // 2
        y = self.top + 1
        g.rect(left, self.top, g.width, _ROWS * size, PANEL)
        g.text(tr("round"), x, y, MUTED, CENTER)
        g.text(b"%d/%d" % (view.round + 1, view.rounds), x, y + g.line, CREAM, CENTER)
        y += size + 2 * g.line - 13
        draw_card(g, 0, x - size // 2, y + 1, self.style)
        g.number(view.deck_size, x, y + size + 3, CREAM, CENTER)
        if beyond:
            arrows = bytes([0x80 + side for side in range(4) if beyond >> side & 1])
            g.text(arrows, x, self.bottom - g.line - 1, GOLD, CENTER)


def _draw_broken(g: "Canvas", tools: int, x: int, y: int) -> None:
    """Each tool has its own place, to the right of the emblem at `x`."""
    for tool in range(3):
        if tools >> tool & 1:
            g.sprite("broken", x + (13 if g.small else 21), y + (1 + 5 * tool if g.small else 2 + 8 * tool), tool)
