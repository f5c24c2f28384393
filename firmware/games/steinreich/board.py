"""Draws the mat, what lies on it, and the marks that point at its places."""

from steinreich.core.steinreich.layout import EMPTY, MOST_COLUMNS, MOST_ROWS, RIM
from steinreich.firmware.games.steinreich.frames import CORNERS_MARK, NO_TINT, SPACE_MARK
from steinreich.firmware.ui.theme import NIGHT, WHITE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

FLOORS = (0, rgb(0x1F3A6E), rgb(0x1B4A38), rgb(0x5A2230))
_MARKS = (rgb(0x7A6CA3), rgb(0x4469AD), rgb(0x3C8062), rgb(0x9A4A5A))  # by area, the rim first


class Board:
    def __init__(self, g: "Canvas", session: "Session", view: "View") -> None:
        from steinreich.firmware.games.steinreich import survey

        self.g = g
        self.session = session
        self.size = size = 9 if g.small else 16
        self.columns = view.width
        self.left = 3 + (MOST_COLUMNS - view.width) * size // 2  # with room for the cursor
        self.top = (3 if g.small else 16) + (MOST_ROWS - view.height()) * size // 2
        self.side = MOST_COLUMNS * size + 4  # where the panels start
        self._places = survey.places(view)
        self._floors = survey.floors(view)
        self.cursor_order = survey.cursor_order(view)

    def x(self, cell: int) -> int:
        return self.left + cell % self.columns * self.size

    def y(self, cell: int) -> int:
        return self.top + cell // self.columns * self.size

    def put(self, name: str, cell: int, frame: int, tint: int = NO_TINT) -> None:
        self.g.sprite(name, self.x(cell), self.y(cell), frame, 0, tint)

    def corners(self, cell: int, colour: int) -> None:
        self.put("mark", cell, CORNERS_MARK, colour)

    def box(self, cell: int, colour: int, grow: int = 0) -> None:
        size = self.size + 2 * grow
        self.g.frame(self.x(cell) - grow, self.y(cell) - grow, size, size, colour, 1 + grow, max(1, grow))

    def ring(self, x: int, y: int) -> None:
        """The cursor: white, with a dark gap, so that it stands out from every tile and token."""
        self.g.frame(x - 3, y - 3, self.size + 6, self.size + 6, WHITE, 3, 2)
        self.g.frame(x - 1, y - 1, self.size + 2, self.size + 2, NIGHT)

    def cursor(self, cell: int) -> None:
        self.ring(self.x(cell), self.y(cell))

    def beam(self, cell: int, end: int, colour: int) -> None:
        """A dotted line over the squares between two cells of a row or column."""
        first = min(cell, end)
        size = self.size
        across = abs(self.x(end) - self.x(cell))
        thick = 2 - size % 2
        if across:
            self.g.dither(self.x(first) + size, self.y(first) + (size - 1) // 2, across - size, thick, colour)
        else:
            length = abs(self.y(end) - self.y(cell)) - size
            self.g.dither(self.x(first) + (size - 1) // 2, self.y(first) + size, thick, length, colour)

    def draw(self, view: "View") -> None:
        g = self.g
        size = self.size
        floors = self._floors
        for i in range(0, len(floors), 2):
            cell = floors[i]
            g.rect(self.x(cell), self.y(cell), floors[i + 1] * size, size, FLOORS[view.area(cell)])
        sprite, area_of, piece_on = g.sprite, view.area, view.piece  # looked up once, for there are many places
        left, top, columns = self.left, self.top, self.columns
        for cell in self._places:
            x = left + cell % columns * size
            y = top + cell // columns * size
            area = area_of(cell)
            piece = piece_on(cell)
            if piece != EMPTY:
                sprite("tool" if area == RIM else "gem", x, y, piece)
            elif area == RIM:
                sprite("mark", x, y, SPACE_MARK, 0, _MARKS[SPACE_MARK])
            elif view.marked(cell):  # the shadow of a tile stays for a turn
                sprite("gem", x, y, view.dealt(cell), 0, _MARKS[area])
            else:
                sprite("mark", x, y, area, 0, _MARKS[area])
        for seat in (0, 1):
            if view.companion(seat):
                self.put("companion", view.companion(seat), self.session.emblem(seat))
