"""A window on the cards that lie on the table."""

from steinreich.core.amethyst.cards import card_and_place, is_tool_card
from steinreich.core.amethyst.layout import (
    DISCARDED,
    FACE_DOWN,
    GOAL_DISTANCE,
    MAP,
    START_COLUMN,
    START_ROW,
    TREASURE,
    UNKNOWN,
)
from steinreich.core.amethyst.table import GOALS, column_of, row_of
from steinreich.core.compat import const
from steinreich.firmware.games.amethyst.cards import draw_tile
from steinreich.firmware.games.amethyst.frames import FALLING_ROCKS, STONE_SEEN, TREASURE_SEEN
from steinreich.firmware.ui.theme import GREEN, NIGHT, PANEL, X2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.view import View
    from steinreich.firmware.ui.canvas import Canvas

_ROWS = const(5)
_PANEL_WIDTH = const(32)

# The font's arrows.
_LEFT = const(0x80)
_RIGHT = const(0x81)
_UP = const(0x82)
_DOWN = const(0x83)


class Board:
    def __init__(self, g: "Canvas", view: "View") -> None:
        self.view = view
        self.size = 13 if g.small else 26  # of a card
        self.style = 0 if g.small else X2
        self.top = 29 if g.small else 41  # the seats are above it
        self.bottom = self.top + _ROWS * self.size
        self.columns = (g.width - _PANEL_WIDTH) // self.size
        self.follow(view)

    def follow(self, view: "View") -> None:
        """Put the window where a view's public history puts it, whatever a private turn looked at."""
        self.column = START_COLUMN + GOAL_DISTANCE // 2 - self.columns // 2
        self.row = START_ROW - _ROWS // 2
        for card, place in map(card_and_place, view.history[-view.seats :]):
            if card != DISCARDED and not is_tool_card(card):
                self.scroll(place)

    def scroll(self, cell: int) -> bool:
        """Bring a cell into the window, and say whether that moved it."""
        across = _overshoot(column_of(cell) - self.column, self.columns)
        down = _overshoot(row_of(cell) - self.row, _ROWS)
        self.column += across
        self.row += down
        return bool(across or down)

    def drag(self, across: int, down: int) -> None:
        """Move the cards under the window, as far as leaves a few columns and rows of them in sight."""
        table = self.view.table
        left, right = column_of(min(table)), column_of(max(table))
        self.column = max(left + 3 - self.columns, min(self.column - across, right - 2))
        self.row = max(min(map(row_of, table)) + 2 - _ROWS, min(self.row - down, max(map(row_of, table)) - 1))

    def x(self, cell: int) -> int:
        """Where a cell is drawn, or -1 if it is outside the window."""
        column = column_of(cell) - self.column
        return column * self.size + 1 if 0 <= column < self.columns and 0 <= row_of(cell) - self.row < _ROWS else -1

    def y(self, cell: int) -> int:
        return self.top + (row_of(cell) - self.row) * self.size

    def draw(self, g: "Canvas") -> bytes:
        """Draw the window, and return an arrow for each direction in which more cards lie."""
        view = self.view
        size, style = self.size, self.style
        for y in range(self.top + size, self.bottom, size):
            g.rect(1, y, self.columns * size, 1, PANEL)
        # What the others changed since the deciding seat's last turn.
        changed = [place for card, place in map(card_and_place, view.history[1 - view.seats :]) if card != MAP]
        arrows = set()
        for cell in sorted(view.table):
            column = column_of(cell) - self.column
            row = row_of(cell) - self.row
            if not 0 <= row < _ROWS:
                arrows.add(_UP if row < 0 else _DOWN)
            elif not 0 <= column < self.columns:
                arrows.add(_LEFT if column < 0 else _RIGHT)
            else:
                x = column * size + 1
                y = row * size + self.top
                tile = view.table[cell]
                seen = view.goals[GOALS.index(cell)] if tile == FACE_DOWN else UNKNOWN
                if seen == UNKNOWN:
                    draw_tile(g, cell, tile, x, y, style)
                else:
                    g.sprite("card", x, y, TREASURE_SEEN if seen == TREASURE else STONE_SEEN, style)
                if cell in changed:
                    g.rect(x + 1, y + 1, size // 4, size // 4, GREEN, 1)
        for cell in changed:
            if cell not in view.table and self.x(cell) >= 0:
                g.sprite("card", self.x(cell), self.y(cell), FALLING_ROCKS, style)
                g.dither(self.x(cell), self.y(cell), size, size, NIGHT)
        return bytes(sorted(arrows))


def _overshoot(at: int, size: int) -> int:
    """How far a window must move to show a column or row that is outside it, with one more to spare."""
    if at < 0:
        return at - 1
    return 0 if at < size else at - size + 2
