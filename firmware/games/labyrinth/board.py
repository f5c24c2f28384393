"""Drawing the maze: tiles, treasures, arrows and pawns."""

from steinreich.core.compat import const
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.layout import ARROWS, ARROWS_PER_EDGE, BY_DAY, CELLS, DAY_TREASURES, SIDE
from steinreich.firmware.ui.theme import CREAM, FLIP, GOLD, MIRROR, MUTED, NIGHT, X2, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.labyrinth.view import Position
    from steinreich.firmware.protocols import Box
    from steinreich.firmware.ui.canvas import Canvas

# The treasures come in small sprites, since a crowded heap has no room for one large one.
_PER_SET = const(6)
_SETS = ("treasure_set0", "treasure_set1", "treasure_set2", "treasure_set3", "treasure_set4", "treasure_set5")

_MARGIN = const(6)  # some arrows have blank rows that start off the screen
_CROSS_FRAME = const(2)  # of the arrow's sprite, which has each picture for the top and then for the left
_POINTING = (0, MIRROR, FLIP, 0)  # how that sprite is reflected at each side
_OUTWARDS = const(((0, -1), (1, 0), (0, 1), (-1, 0)))  # the way off the maze at each side
_UNTINTED = const(-1)
CROSSED_OUT = const(_UNTINTED)  # in place of an arrow's colour

# By a tile's paths: the frame of the walls' sprite, plus MIRROR and FLIP.
_WALLS = bytes((0, 0, 0, 2, 0, 0, 2 | FLIP, 3, 0, 2 | MIRROR, 1, 4 | FLIP, 2 | MIRROR | FLIP, 3 | MIRROR, 4))
_FRAME = const(MIRROR - 1)
_MIRRORS = const(MIRROR | FLIP)

# By day and by night.
_TILES = ("walls_by_day", "walls_by_night")
_LAST_HIDDEN = (0, DAY_TREASURES)  # only the treasures above this number show
FLOOR = (rgb(0xA08C68), rgb(0x07302C))
LIT = (rgb(0xFFF2C0), rgb(0x138A74))  # the floor where the pawn can walk
_ARROW = (MUTED, rgb(0x2FD6A0))

HOMES = (rgb(0xB02820), rgb(0xE8A800), rgb(0x1E8038), rgb(0x2050C0))  # by emblem


def treasure(g: "Canvas", number: int, x: int, y: int, style: int = 0) -> None:
    g.sprite(_SETS[(number - 1) // _PER_SET], x, y, (number - 1) % _PER_SET, style)


class Board:
    """The maze's measures on this screen, with its top left cell at `left`, `top`."""

    def __init__(self, g: "Canvas") -> None:
        self.g = g
        self.size, self.left, self.top = (16, 6, 5) if g.small else (28, 14, 8 if g.touch else 14)
        self._sprite = "arrow_head" if g.touch else "arrow_picture"
        self.inset = 2 if g.small else 5  # of a treasure on its tile
        self.scale = 0 if g.small else X2  # of walls and marks
        self.night = BY_DAY
        self._arrows = bytearray(2 * ARROWS)  # their x and y, plus _MARGIN
        for arrow in range(ARROWS):
            cell = maze.line(arrow)[0]
            x, y = self.beside(arrow // ARROWS_PER_EDGE, self.x(cell), self.y(cell))
            self._arrows[2 * arrow], self._arrows[2 * arrow + 1] = x + _MARGIN, y + _MARGIN

    def x(self, cell: int) -> int:
        return self.left + cell % SIDE * self.size

    def y(self, cell: int) -> int:
        return self.top + cell // SIDE * self.size

    def tile(self, paths: int, number: int, x: int, y: int, floor: tuple[int, int] = FLOOR) -> None:
        """One tile, with the floor's colours by day and by night. Day treasures do not glow."""
        g = self.g
        g.rect(x, y, self.size, self.size, floor[self.night])
        walls = _WALLS[paths]
        g.sprite(_TILES[self.night], x, y, walls & _FRAME, walls & _MIRRORS | self.scale)
        if number > _LAST_HIDDEN[self.night]:
            treasure(g, number, x + self.inset, y + self.inset)

    def pawn(self, emblem: int, x: int, y: int, aside: bool = False, tint: int = _UNTINTED) -> None:
        """A pawn on the tile at `x`, `y`. With `aside` it keeps to its own corner, to hide less of what is there."""
        small = self.g.small
        if aside:
            near, far = (0, 5) if small else (0, 12)
            x += (near, far, far, near)[emblem]
            y += (near, near, far, far)[emblem]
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
        """An arrow that points in from one side, or a cross."""
        frame = side % 2 + (_CROSS_FRAME if colour == CROSSED_OUT else 0)
        self.g.sprite(self._sprite, x, y, frame, _POINTING[side], colour)

    def arrow(self, arrow: int, colour: int) -> None:
        self.pointer(
            arrow // ARROWS_PER_EDGE, self._arrows[2 * arrow] - _MARGIN, self._arrows[2 * arrow + 1] - _MARGIN, colour
        )

    def arrow_box(self, arrow: int) -> "Box":
        """Where a finger finds an arrow: on it, or on the near half of its tile."""
        size, cell = self.size, maze.line(arrow)[0]
        outwards = _OUTWARDS[arrow // ARROWS_PER_EDGE]
        return self.x(cell) + outwards[0] * size // 2, self.y(cell) + outwards[1] * size // 2, size, size

    def rails(self, arrow: int, colour: int) -> None:
        """Mark an arrow and both sides of its line."""
        cells = maze.line(arrow)
        first = min(cells[0], cells[-1])
        thick = 1 if self.g.small else 2
        is_column = abs(cells[1] - cells[0]) == SIDE
        for side in (0, self.size - thick):
            if is_column:
                self.g.rect(self.x(first) + side, self.top, thick, SIDE * self.size, colour)
            else:
                self.g.rect(self.left, self.y(first) + side, SIDE * self.size, thick, colour)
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

    def draw(self, position: "Position", emblems: bytes, lit: list[int], barred: int) -> None:
        """All but the pawns and their dots. It spells out `arrow` and `tile`, as so many calls would slow a press."""
        rect, sprite = self.g.rect, self.g.sprite
        left, top, size, scale, inset, night = self.left, self.top, self.size, self.scale, self.inset, self.night
        rect(left, top, SIDE * size, SIDE * size, FLOOR[night])
        for arrow in range(ARROWS):
            if arrow == barred:
                self.arrow(arrow, CROSSED_OUT)
            else:
                side = arrow // ARROWS_PER_EDGE
                x, y = self._arrows[2 * arrow] - _MARGIN, self._arrows[2 * arrow + 1] - _MARGIN
                sprite(self._sprite, x, y, side % 2, _POINTING[side], _ARROW[night])
        for cell in lit:
            rect(self.x(cell), self.y(cell), size, size, LIT[night])
        paths, treasures, name, least = position.paths, position.treasures, _TILES[night], _LAST_HIDDEN[night]
        for cell in range(CELLS):
            x, y = left + cell % SIDE * size, top + cell // SIDE * size
            walls = _WALLS[paths[cell]]
            sprite(name, x, y, walls & _FRAME, walls & _MIRRORS | scale)
            number = treasures[cell] - 1
            if number >= least:
                sprite(_SETS[number // _PER_SET], x + inset, y + inset, number % _PER_SET)
        for seat in range(position.seats):
            home = position.home(seat)
            self.pawn(emblems[seat], self.x(home), self.y(home), False, HOMES[emblems[seat]])

    def patch(self, position: "Position", emblems: bytes, cell: int, lit: bool) -> None:
        """Cover one cell with what `draw` would now show there."""
        x, y = self.x(cell), self.y(cell)
        self.tile(position.paths[cell], position.treasures[cell], x, y, LIT if lit else FLOOR)
        for seat in range(position.seats):
            if position.home(seat) == cell:
                self.pawn(emblems[seat], x, y, False, HOMES[emblems[seat]])

    def dots(self, position: "Position", trail: list[int]) -> None:
        """The dots that a walk leaves on empty tiles."""
        hidden = _LAST_HIDDEN[self.night]
        dot = self.size // 6
        middle = (self.size - dot) // 2
        for cell in trail:
            if position.treasures[cell] <= hidden:
                self.g.rect(self.x(cell) + middle, self.y(cell) + middle, dot, dot, CREAM if self.night else NIGHT)

    def piece(self, position: "Position", emblems: bytes, seat: int, off_x: int = 0, off_y: int = 0) -> None:
        """A seat's pawn on its cell, or some pixels away from it."""
        cell = position.pawns[seat]
        crowded = position.treasures[cell] > _LAST_HIDDEN[self.night] or list(position.pawns).count(cell) > 1
        self.pawn(emblems[seat], self.x(cell) + off_x, self.y(cell) + off_y, crowded)
