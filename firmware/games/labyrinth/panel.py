"""The panel beside the maze: whose turn it is, what to do, the spare, the cards and how far everyone has come."""

from steinreich.core.compat import const
from steinreich.core.labyrinth.layout import SPARE
from steinreich.firmware.games.labyrinth.board import LIT, treasure
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BIG, BOLD, CENTER, CREAM, EDGE, GOLD, MUTED, PANEL, RED, X2, X3

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.labyrinth.view import View
    from steinreich.firmware.games.labyrinth.board import Board

# What a large card shows when it is not a treasure.
_BACK = const(0)
_HOUSE = const(-1)


class Panel:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.g = g = board.g
        # Its left edge, then the tops of the words, the spare, the cards and the seats.
        self.left, self.words, self.spare, self.cards, self.seats = (
            (128, 14, 38, 58, 97) if g.small else (230, 21, 63, 96, 174) if g.touch else (230, 23, 66, 100, 185)
        )
        self.width = g.width - self.left - 2
        self._said = b""
        self._lines: list[bytes] = []
        # The large card.
        self.box = (self.left, self.cards, 30, 34) if g.small else (self.left + 13, self.cards, 62, 64 - 6 * g.touch)

    def where(self, place: int) -> tuple[int, int]:
        """The top left of the spare, or of a cell on the board."""
        return (self.left, self.spare) if place == SPARE else (self.board.x(place), self.board.y(place))

    def draw(self, view: "View", emblems: bytes, seat: int, name: bytes) -> None:
        """All but the words, the spare and the cards."""
        g, board, left = self.g, self.board, self.left
        g.rect(left - 4, 0, g.width, g.bottom, 0 if board.night else PANEL)
        pawn, line = (11, 12) if g.small else (16, 19)
        g.sprite("emblem", left, 1 if g.small else 4, emblems[seat])
        bold = g.measure(name, BOLD) <= self.width - pawn - 4
        g.text(name, left + pawn + 4, 0 if g.small else 4 if bold else 6, GOLD, BOLD * bold)
        g.text(tr("spare_label"), left + board.size + 7, self.spare + (board.size - g.line) // 2, MUTED)
        g.rect(left, self.seats - 3, self.width, 1, EDGE)
        for other in range(view.seats):
            x = left + other % 2 * (self.width // 2 + 1)
            y = self.seats + other // 2 * line
            g.sprite("emblem", x, y, emblems[other])
            if view.left[other]:
                g.rect(x + pawn + 3, y, 17, pawn, GOLD if other == seat else EDGE, 1)  # the pile of cards left
                y += (pawn - g.line + 1) // 2
                g.number(view.left[other], x + pawn + 11, y, PANEL if other == seat else CREAM, CENTER)
            else:
                g.sprite("house_picture", x + pawn + 3, y)
        if view.seats == 2:  # more seats need this line
            g.text(tr("still_to_find"), left, self.seats + line, MUTED)

    def say(self, words: bytes) -> None:
        if words != self._said:
            self._said, self._lines = words, self.g.wrap(words, self.width)
        for row, text in enumerate(self._lines):
            self.g.text(text, self.left, self.words + row * self.g.line)

    def card(self, number: int, label: bytes, ink: int = CREAM) -> None:
        """One large card: a treasure, _HOUSE or _BACK."""
        g = self.g
        x, y, width, height = self.box
        g.rect(x, y, width, height, EDGE if number == _BACK else LIT[self.board.night], 3)
        if number == _BACK:
            g.frame(x + 3, y + 3, width - 6, height - 6, MUTED, 2)
            rise, style = (7, CENTER | BOLD) if g.small else (16, CENTER | BOLD | BIG)
            g.text(b"?", x + width // 2, y + height // 2 - rise, CREAM, style)
        elif number == _HOUSE:
            g.fit("house_picture", x, y, width, height)
        else:
            treasure(g, number, x + (3 if g.small else 4), y + (2 if g.touch else 5), X2 if g.small else X3)
        if g.small:
            g.text(label, x + width + 5, y + 11, ink)
        else:
            g.text(label, x + width // 2, y + height + 3, ink, CENTER)

    def owner(self, emblem: int) -> None:
        """A pawn beside the large card says whose it is, since it stays there during the others' turns."""
        x, y, width, _ = self.box
        self.g.sprite("emblem", x + width + 5 if self.g.small else x - 14, y, emblem)

    def ring(self, place: int) -> None:
        """Mark the place of a secret target. The mark is thick only at the corners, where no path can run."""
        x, y = self.where(place)
        size, reach = self.board.size, 3 if self.g.small else 4
        self.g.frame(x - 1, y - 1, size + 2, size + 2, RED)
        for left in (x, x + size):
            for top in (y, y + size):
                self.g.rect(left - reach, top - reach, 2 * reach, 2 * reach, RED)

    def cursor(self) -> None:
        """A frame round the large card."""
        x, y, width, height = self.box
        self.g.frame(x - 2, y - 2, width + 4, height + 4, GOLD, 4, 2)

    def hand(self, view: "View", seat: int, looks: int) -> None:
        """What the table knows of a seat's goal. `looks` is how often its secret card has been opened."""
        if not view.left[seat]:
            self.card(_HOUSE, tr("go_home_now"))
        elif not view.hides_card(seat):
            self._spread(view.wanted[seat])
        elif looks:
            self.card(_BACK, tr("card_opened", looks), RED)
        else:
            self.card(_BACK, tr("secret_card"))

    def _spread(self, cards: bytes) -> None:
        """Cards that lie open."""
        g, board = self.g, self.board
        across, pitch = (6, 18) if g.small else (4, 22)
        for i in range(len(cards)):
            x = self.left + i % across * pitch
            y = self.cards + i // across * (pitch if g.small else 26)
            g.rect(x, y, pitch - 2, pitch - 2 if g.small else 24, LIT[board.night], 2)
            treasure(g, cards[i], x + (2 if g.small else 1), y + (2 if g.small else 3))
