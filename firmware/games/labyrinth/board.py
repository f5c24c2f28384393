"""Drawing the maze: tiles, treasures, arrows and pawns."""

from steinreich.core.compat import const
from steinreich.core.labyrinth import maze
from steinreich.firmware.ui.theme import FLIP, GOLD, MIRROR, MUTED, NIGHT, X2, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.labyrinth.rules import View
    from steinreich.firmware.ui.canvas import Canvas

# Six treasures a sprite, since a crowded heap has no room for one large one.
_SETS = ["treasure_set%d" % number for number in range(6)]
_MARGIN = const(2)  # the small screen's arrows have blank rows that start off the screen
_CROSS = const(2)  # the arrow sprite's last frame

# By a tile's paths: its frame, plus MIRROR and FLIP.
_WALLS = b"\0\0\0\x02\0\x00\x12\x03\0\x0a\x01\x14\x1a\x0b\x04"
_FRAME = const(7)
_MIRRORS = const(24)

# By day and by night.
_TILES = ("walls_by_day", "walls_by_night")
_VISIBLE = b"\0\x18"  # the treasures above this number show
FLOOR = (rgb(0xA08C68), rgb(0x07302C))
LIT = (rgb(0xFFF2C0), rgb(0x138A74))  # the floor where the pawn can walk
_ARROW = (MUTED, rgb(0x2FD6A0))
HOMES = (rgb(0xB02820), rgb(0xE8A800), rgb(0x1E8038), rgb(0x2050C0))  # by emblem


def treasure(g: "Canvas", number: int, x: int, y: int, style: int = 0) -> None:
    g.sprite(_SETS[(number - 1) // 6], x, y, (number - 1) % 6, style)


class Board:
    """The maze's measures on this screen, with its top left cell at `left`, `top`."""

    def __init__(self, g: "Canvas") -> None:
        self.g = g
        self.size, self.left, self.top = (16, 6, 5) if g.small else (28, 14, 14)
        self.inset = 2 if g.small else 5  # of a treasure on its tile
        self.scale = 0 if g.small else X2  # of walls and marks
        self.night = 0
        # A line on its way in: its cells, entry first, and the pixels that it still has to go.
        self.moving: list[int] = []
        self.lag = 0
        self._arrows = bytearray(2 * maze.ARROWS)  # their x and y, plus _MARGIN
        for arrow in range(maze.ARROWS):
            cell = maze.line(arrow)[0]
            x, y = self.beside(arrow // 3, self.x(cell), self.y(cell))
            self._arrows[2 * arrow], self._arrows[2 * arrow + 1] = x + _MARGIN, y + _MARGIN

    def x(self, cell: int) -> int:
        return self.left + cell % 7 * self.size

    def y(self, cell: int) -> int:
        return self.top + cell // 7 * self.size

    def tile(self, paths: int, number: int, x: int, y: int, floor: int) -> None:
        """One tile. Day treasures do not glow."""
        g = self.g
        g.rect(x, y, self.size, self.size, floor)
        walls = _WALLS[paths]
        g.sprite(_TILES[self.night], x, y, walls & _FRAME, walls & _MIRRORS | self.scale)
        if number > _VISIBLE[self.night]:
            treasure(g, number, x + self.inset, y + self.inset)

    def pawn(self, emblem: int, x: int, y: int, aside: bool = False, tint: int = -1) -> None:
        """A pawn on the tile at `x`, `y`. With `aside` it keeps to its own corner, to hide less of what is there."""
        small = self.g.small
        if aside:
            near, far = (-1, 6) if small else (-1, 13)
            x += far if 0 < emblem < 3 else near
            y += far if emblem > 1 else near
        else:
            x += 3 if small else 6
            y += 2 if small else 6
        self.g.sprite("emblem", x, y, emblem, 0, tint)

    def beside(self, side: int, x: int, y: int) -> tuple[int, int]:
        """The place of an arrow at the top, right, bottom or left of the tile at `x`, `y`."""
        span, reach = (9, 7) if self.g.small else (14, 14)
        middle, beyond = (self.size - span) // 2, self.size + reach - span
        x += (middle, beyond, middle, -reach)[side]
        y += (-reach, middle, beyond, middle)[side]
        return x, y

    def pointer(self, side: int, x: int, y: int, colour: int) -> None:
        """An arrow that points in from one side; without a colour, a cross."""
        self.g.sprite("arrow_picture", x, y, _CROSS if colour < 0 else side & 1, (0, MIRROR, FLIP, 0)[side], colour)

    def arrow(self, arrow: int, colour: int) -> None:
        self.pointer(arrow // 3, self._arrows[2 * arrow] - _MARGIN, self._arrows[2 * arrow + 1] - _MARGIN, colour)

    def rails(self, arrow: int, colour: int) -> None:
        """Mark an arrow and both sides of its line."""
        cells = maze.line(arrow)
        first = min(cells[0], cells[-1])
        thick = 1 if self.g.small else 2
        for side in (0, self.size - thick):
            if arrow % 6 < 3:
                self.g.rect(self.x(first) + side, self.top, thick, 7 * self.size, colour)
            else:
                self.g.rect(self.left, self.y(first) + side, 7 * self.size, thick, colour)
        self.arrow(arrow, colour)

    def ring(self, x: int, y: int, colour: int, thickness: int) -> None:
        """A frame round the tile at `x`, `y` that leaves its walls in sight."""
        size = self.size + 2 * thickness
        self.g.frame(x - thickness, y - thickness, size, size, NIGHT, 2, 2)
        self.g.frame(x - thickness + 1, y - thickness + 1, size - 2, size - 2, colour, 1, thickness)

    def cursor(self, cell: int) -> None:
        self.ring(self.x(cell), self.y(cell), GOLD, 2 if self.g.small else 3)

    def mark(self, x: int, y: int) -> None:
        self.g.sprite("goal_corners", x, y, 0, self.scale)

    def draw(self, view: "View", emblems: bytes, lit: list[int], barred: int) -> None:
        """All but the pawns and a sliding line."""
        g = self.g
        size = self.size
        g.rect(self.left, self.top, 7 * size, 7 * size, FLOOR[self.night])
        for arrow in range(maze.ARROWS):
            self.arrow(arrow, -1 if arrow == barred else _ARROW[self.night])
        for cell in lit:
            g.rect(self.x(cell), self.y(cell), size, size, LIT[self.night])
        self._tiles(view.paths, view.treasures)
        for seat in range(view.seats):
            home = maze.CORNERS[view.corners[seat]]
            self.pawn(emblems[seat], self.x(home), self.y(home), False, HOMES[emblems[seat]])

    def _tiles(self, paths: bytearray, treasures: bytearray) -> None:
        """What `tile` does, for every cell: calling it 49 times would slow every press down."""
        sprite = self.g.sprite
        name = _TILES[self.night]
        least = _VISIBLE[self.night]
        left, size, scale, inset, moving = self.left, self.size, self.scale, self.inset, self.moving
        x, y = left, self.top
        for cell in range(maze.CELLS):
            if not moving or cell not in moving:
                walls = _WALLS[paths[cell]]
                sprite(name, x, y, walls & _FRAME, walls & _MIRRORS | scale)
                number = treasures[cell] - 1
                if number >= least:
                    sprite(_SETS[number // 6], x + inset, y + inset, number % 6)
            x += size
            if cell % 7 == 6:
                x = left
                y += size

    def _place(self, cell: int) -> tuple[int, int]:
        """Where a cell is drawn: a sliding line has yet to reach its place."""
        if cell not in self.moving:
            return self.x(cell), self.y(cell)
        step = self.moving[1] - self.moving[0]
        rows = step // 7 if abs(step) == 7 else 0
        return self.x(cell) - self.lag * (step - 7 * rows), self.y(cell) - self.lag * rows

    def sliding(self, view: "View") -> None:
        """The line that `draw` left out, and the tile that it is pushing off the board."""
        for cell in self.moving:
            x, y = self._place(cell)
            self.tile(view.paths[cell], view.treasures[cell], x, y, FLOOR[self.night])
        if self.moving:
            x, y = self._place(self.moving[6])
            before_x, before_y = self._place(self.moving[5])
            x, y = 2 * x - before_x, 2 * y - before_y
            self.tile(view.paths[maze.SPARE], view.treasures[maze.SPARE], x, y, FLOOR[self.night])

    def pawns(self, view: "View", emblems: bytes, front: int) -> None:
        for i in range(view.seats):
            seat = (front + 1 + i) % view.seats
            cell = view.pawns[seat]
            x, y = self._place(cell)
            busy = view.treasures[cell] > _VISIBLE[self.night]
            self.pawn(emblems[seat], x, y, busy or list(view.pawns).count(cell) > 1)
