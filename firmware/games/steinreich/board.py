"""Where the mat's places lie on the screen, and the marks that point at them. table.py draws the mat itself."""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import MOST_COLUMNS, MOST_ROWS, NOWHERE, WILD
from steinreich.firmware.games.steinreich.frames import CORNERS_MARK, GHOST_MARKS, NO_TINT
from steinreich.firmware.ui.scene import MOST_ITEMS
from steinreich.firmware.ui.theme import NIGHT, VIOLET, WHITE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import Turn, View
    from steinreich.firmware.protocols import Box
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

# By area. The floors are dark, so that every piece stands out by its brightness alone; the walls carry the colour.
FLOORS = (NIGHT, rgb(0x182440), rgb(0x10281C), rgb(0x30141C), NIGHT)
WALLS = (NIGHT, rgb(0x4C80E0), rgb(0x38A870), rgb(0xD05068), NIGHT)
_ITEMS_TO_FOLLOW = const(40)  # of the display list
_MIST = const(rgb(0x9C94C0))


class Board:
    def __init__(self, g: "Canvas", session: "Session", view: "View") -> None:
        from steinreich.firmware.games.steinreich import survey

        g.reserve(MOST_ITEMS)  # for the mat's many places
        self.g = g
        self.session = session
        self.size = size = 9 if g.small else 16
        self.columns = view.width
        self.left = 3 + (MOST_COLUMNS - view.width) * size // 2  # with room for the cursor
        self.top = (3 if g.small else 2 if g.touch else 16) + (MOST_ROWS - view.height()) * size // 2
        self.side = MOST_COLUMNS * size + 4  # where the panels start
        self.spaces, self.areas = survey.places(view)
        self.floors = survey.floors(view)
        self.arrows, self.turnings = survey.arrows(view, self.spaces)

    def x(self, cell: int) -> int:
        return self.left + cell % self.columns * self.size

    def y(self, cell: int) -> int:
        return self.top + cell // self.columns * self.size

    def spot(self, cell: int) -> "Box":
        return self.x(cell), self.y(cell), self.size, self.size

    def put(self, name: str, cell: int, frame: int, tint: int = NO_TINT) -> None:
        self.g.sprite(name, self.x(cell), self.y(cell), frame, 0, tint)

    def corners(self, cell: int, colour: int) -> None:
        self.put("mark", cell, CORNERS_MARK, colour)

    def clear(self, view: "View", square: int) -> None:
        """Hide what `draw` has put on a square."""
        self.g.rect(self.x(square), self.y(square), self.size, self.size, FLOORS[view.area(square)])

    def fade(self, view: "View", cell: int) -> None:
        """Dim what has just been put on a cell, to show that it is gone."""
        self.g.dither(self.x(cell), self.y(cell), self.size, self.size, FLOORS[view.area(cell)])

    def ghost(self, view: "View", cell: int, tool: int) -> None:
        """A piece that the deciding seat has not placed yet: a tool without its token, or a companion in a mist."""
        g, size, x, y = self.g, self.size, self.x(cell), self.y(cell)
        g.rect(x, y, size, size, FLOORS[view.area(cell)])
        if tool == WILD:
            g.dither(x, y, size, size, _MIST)
            g.sprite("companion", x, y, self.session.emblem(view.seat))
        else:
            g.sprite("mark", x, y, GHOST_MARKS + tool)

    def box(self, cell: int, colour: int, grow: int = 0) -> None:
        size = self.size + 2 * grow
        self.g.frame(self.x(cell) - grow, self.y(cell) - grow, size, size, colour, 1 + grow, max(1, grow))

    def ring(self, x: int, y: int) -> None:
        """The cursor: white, with a dark gap, so that it stands out from every tile and token."""
        self.g.frame(x - 3, y - 3, self.size + 6, self.size + 6, WHITE, 3, 2)
        self.g.frame(x - 1, y - 1, self.size + 2, self.size + 2, NIGHT)

    def cursor(self, cell: int) -> None:
        self.ring(self.x(cell), self.y(cell))

    def last_move(self, view: "View", turn: "Turn") -> None:
        """The piece in a thick frame, and the tiles that it took, dimmed, in thin ones."""
        companion = view.companion(1 - view.turns % 2)
        for square, kind in zip(turn.taken, turn.tiles):
            if self.g.room() > _ITEMS_TO_FOLLOW and square != companion:
                self.put("gem", square, kind)
                self.fade(view, square)
                self.box(square, VIOLET)
        if turn.origin != NOWHERE:
            self.corners(turn.origin, VIOLET)
            self.box(companion, VIOLET, 1)
        self.box(turn.target, VIOLET, 2)

    def pointer(self, cell: int, colour: int, down: bool) -> None:
        """An arrow above a cell or below it. It has an outline, since it may stand on a gem."""
        size = self.size
        x, y = self.x(cell), self.y(cell) + (-size if down else size + 4)
        self.g.triangle(x - 2, y - (1 if down else 3), size + 4, size + 1, NIGHT, down)
        self.g.triangle(x, y, size, size - 3, colour, down)

    def beam(self, cell: int, end: int, colour: int) -> None:
        """A dotted line over the squares between two cells of a row or column."""
        size, columns = self.size, self.columns
        first, apart = (cell, end - cell) if cell < end else (end, cell - end)
        x, y = self.x(first), self.y(first)
        middle, thick = (size - 1) // 2, 2 - size % 2
        if apart < columns:
            self.g.dither(x + size, y + middle, (apart - 1) * size, thick, colour)
        else:
            self.g.dither(x + middle, y + size, thick, (apart // columns - 1) * size, colour)
