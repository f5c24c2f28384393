"""The triangle grid on screen. It centres some cells in a box, as large as they go, and draws tiles and pieces there.

A depth is a distance from a triangle's level edge towards its tip, whichever way it points.
"""

from steinreich.core.cleocatra.tiles import column_of, points_down, row_of
from steinreich.core.compat import const
from steinreich.firmware.games.cleocatra.looks import CURSOR, DIMMED, FREE, FREE_IN_AREA, INSPECTOR
from steinreich.firmware.ui.theme import CREAM, MUTED, NIGHT, PANEL, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Box
    from steinreich.firmware.ui.canvas import Canvas

    _Sprite = tuple[str, int, int]  # a name, a width and a height

# For each of the five colours: its face, its rim, and its face when dimmed.
_FACES = (rgb(0x7CC4FF), rgb(0xFF9A4A), rgb(0x7EDC8C), rgb(0xFFA8D2), rgb(0xFFE566))
_RIMS = (rgb(0x2F62B0), rgb(0xA84E1C), rgb(0x2C8550), rgb(0xB04C86), rgb(0xB88A14))
_DIMMED_FACES = (rgb(0x3A5680), rgb(0x7C4C34), rgb(0x3A6850), rgb(0x784E6E), rgb(0x786A38))

_TALLEST = const(56)
_TALLEST_IF_SMALL = const(46)  # the small screen lacks the largest sprites
_TALLEST_WITH_THIN_RIM = const(29)
_OVERHANG = const(2)  # of the cursor, at either side
_LEAST_TALL = const(26)  # a long row's tiles become narrow rather than lower than this
_LEAST_HALF = const(22)  # and low tiles become flat rather than narrower than twice this

# The sprites for each size of tile, after the least height and half width at which none of them covers another: the
# colour's symbol, the cat if it fits, a rescuer, an inspector and a plate.
_SIZES = (
    (47, 28, ("mark", 7, 7), ("big_cat", 17, 14), ("big_figure", 13, 16), ("big_eye", 13, 9), ("big_plate", 11, 11)),
    (32, 19, ("mark", 7, 7), ("cat", 11, 10), ("figure", 9, 11), ("eye", 9, 7), ("plate", 9, 9)),
    (21, 16, ("cat_mark", 9, 9), None, ("token", 7, 7), ("eye", 9, 7), ("tiny_plate", 7, 7)),
    (0, 0, ("tiny_mark", 5, 5), None, ("token", 7, 7), ("tiny_eye", 7, 5), ("tiny_plate", 7, 7)),
)
_NARROW = const(14)  # below this half width, the symbol has no room between two rescuers and moves towards the tip


class Grid:
    """A tile has four places: one for each rescuer along its level edge, its middle and its tip."""

    def __init__(self, cells: list[int], x: int, y: int, width: int, height: int, small: bool) -> None:
        left = min(map(column_of, cells))
        top = row_of(min(cells))
        halves = max(map(column_of, cells)) - left + 2  # neighbours in a row overlap by half their width
        rows = row_of(max(cells)) - top + 1
        # A triangle with equal sides is about 7/4 as tall as half its width.
        tall = max(_LEAST_TALL, width // halves * 7 // 4)
        self._tall = tall = min(_TALLEST_IF_SMALL if small else _TALLEST, height // rows, tall)
        self._half = half = min(width // halves, max(tall * 3 // 5, _LEAST_HALF))
        self._x = x + (width - halves * half) // 2 + (1 - left) * half  # the middle of column 0
        self._y = y + (height - rows * tall) // 2 - top * tall  # the top of row 0
        fitting = next(size for size in _SIZES if tall >= size[0] and half >= size[1])
        _, _, mark, cat, self._rescuer, self._eye, self._plate = fitting
        self._aside = half * 5 // 9  # how far from the middle a rescuer stands
        self._inward = min(self._rescuer[2] // 2 + 2, tall // 4)  # and at which depth
        self._middle = tall * 4 // 9 + 1 if cat else (tall - 1) // 3  # the middle's depth
        if half < _NARROW and tall >= _LEAST_TALL:
            self._aside, self._middle = 4, 12
        # What every tile shows, each with its depth.
        self._pictures = ((mark, tall // 6 + 1), (cat, self._middle)) if cat else ((mark, self._middle),)

    def _place(self, cell: int, aside: int, depth: int) -> tuple[int, int]:
        top = self._y + row_of(cell) * self._tall
        x = self._x + column_of(cell) * self._half + aside
        return x, top + (depth if points_down(cell) else self._tall - 1 - depth)

    def box(self, cell: int) -> "Box":
        """The broad part of a tile. It overlaps no other tile's, and the rest of the tile is nearest to it."""
        depth = self._tall * 3 // 5
        x, y = self._place(cell, -(self._half // 2), 0 if points_down(cell) else depth - 1)
        return x, y, self._half, depth

    def _put(self, g: "Canvas", sprite: "_Sprite", cell: int, aside: int, depth: int, frame: int = 0) -> None:
        name, width, height = sprite
        x, y = self._place(cell, aside, depth)
        g.sprite(name, x - width // 2, y - (height - 1 + points_down(cell)) // 2, frame)

    def tile(self, g: "Canvas", cell: int, colour: int, look: int) -> None:
        """Draw a tile or a free place. Moving a triangle's edges inwards moves its tip twice as far."""
        tall, down = self._tall, points_down(cell)
        x = self._x + column_of(cell) * self._half
        top = self._y + row_of(cell) * tall
        for inset, ink in self._layers(colour, look):
            half = self._half - max(-_OVERHANG, 3 * inset * self._half // tall)
            g.triangle(x - half, top + (inset if down else 2 * inset), 2 * half, tall - 3 * inset, ink, down)
        if look < FREE:  # this spells out `_put`, as so many calls would slow a press
            for (name, width, height), depth in self._pictures:
                y = top + (depth if down else tall - 1 - depth)
                g.sprite(name, x - width // 2, y - (height - 1 + down) // 2, colour)

    def _layers(self, colour: int, look: int) -> tuple[tuple[int, int], ...]:
        """A look's triangles from the outside in: how far each is inset, and its ink."""
        rim = 2 if self._tall > _TALLEST_WITH_THIN_RIM else 1
        if look == CURSOR:
            return (-1, CREAM), (rim, NIGHT), (rim + 1, _FACES[colour])
        if look == DIMMED:
            return (0, NIGHT), (rim, _DIMMED_FACES[colour])
        if look == FREE:
            return (1, MUTED), (2, PANEL)
        if look == FREE_IN_AREA:
            return (0, CREAM), (2, MUTED)
        return (0, _RIMS[colour]), (rim, _FACES[colour])

    def pieces(self, g: "Canvas", cell: int, pieces: tuple[int, ...]) -> None:
        """Draw what stands on a tile. It may overhang, so the neighbouring tiles should be drawn first."""
        if INSPECTOR in pieces:
            self._put(g, self._eye, cell, 0, self._tall * 3 // 4)
        aside = -self._aside
        for emblem in range(INSPECTOR):  # the lower emblem stands on the left
            if emblem in pieces:
                self._put(g, self._rescuer, cell, aside, self._inward, emblem)
                aside = -aside

    def pointer(self, g: "Canvas", cell: int, pieces: tuple[int, ...]) -> None:
        """Mark a tile as a choice, where a second rescuer would stand or else where its badge would."""
        if len(pieces) - pieces.count(INSPECTOR) < 2:
            self._put(g, self._plate, cell, self._aside, self._inward)
        else:
            self.badge(g, *self.tip(cell, pieces), 0)

    def tip(self, cell: int, pieces: tuple[int, ...]) -> tuple[int, int]:
        """The place of a badge: the tile's tip, or its middle if an inspector stands there."""
        return self._place(cell, 0, self._middle if INSPECTOR in pieces else self._tall * 3 // 4)

    def badge(self, g: "Canvas", x: int, y: int, points: int) -> None:
        """A plate with 1 or 2 points, or with the mark of a choice for 0, whose middle is at `x`, `y`."""
        name, width, height = self._plate
        g.sprite(name, x - width // 2, y - height // 2, points)
