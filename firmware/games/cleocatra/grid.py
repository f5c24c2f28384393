"""The triangle grid on screen. It centres some cells in a box, as large as they go, and draws tiles and pieces there.

A depth is a distance from a triangle's level edge towards its tip, whichever way it points.
"""

from steinreich.core.cleocatra.tiles import column_of, points_down, row_of
from steinreich.core.compat import const
from steinreich.firmware.games.cleocatra.looks import CURSOR, DIMMED, INSPECTOR
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, MUTED, NIGHT, PANEL, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

    _Sprite = tuple[str, int, int]  # a name, a width and a height

# For each of the five colours: its face, its rim, and its face when dimmed.
_FACES = (rgb(0x7CC4FF), rgb(0xFF9A4A), rgb(0x7EDC8C), rgb(0xFFA8D2), rgb(0xFFE566))
_RIMS = (rgb(0x2F62B0), rgb(0xA84E1C), rgb(0x2C8550), rgb(0xB04C86), rgb(0xB88A14))
_DIMMED_FACES = (rgb(0x3A5680), rgb(0x7C4C34), rgb(0x3A6850), rgb(0x784E6E), rgb(0x786A38))

_TALLEST = const(56)
_TALLEST_IF_SMALL = const(47)


def _sprites(tall: int) -> "tuple[_Sprite, _Sprite | None, _Sprite, _Sprite]":
    """The colour's symbol, the cat if it fits, a rescuer and an inspector, for tiles of this height."""
    if tall <= 19:
        return ("tiny_mark", 5, 5), None, ("token", 7, 7), ("tiny_eye", 7, 5)
    if tall <= 29:
        return ("cat_mark", 9, 9), None, ("token", 7, 7), ("eye", 9, 7)
    if tall <= _TALLEST_IF_SMALL:
        return ("mark", 7, 7), ("cat", 11, 10), ("figure", 9, 11), ("eye", 9, 7)
    return ("mark", 7, 7), ("big_cat", 17, 14), ("big_figure", 13, 16), ("big_eye", 13, 9)


def draw_badge(g: "Canvas", x: int, y: int, points: int) -> None:
    """Write a number on a gold plate, with the middle of its top edge at `x`, `y`."""
    g.rect(x - 5, y, 11, g.line, NIGHT, 2)
    g.rect(x - 4, y + 1, 9, g.line - 2, GOLD, 1)
    g.number(points, x, y, NIGHT, CENTER)


class Grid:
    def __init__(self, cells: list[int], x: int, y: int, width: int, height: int, small: bool) -> None:
        left = min(map(column_of, cells))
        top = row_of(min(cells))
        halves = max(map(column_of, cells)) - left + 2  # neighbours in a row overlap by half their width
        rows = row_of(max(cells)) - top + 1
        # A triangle with equal sides is about 7/4 as tall as half its width.
        self._tall = tall = min(_TALLEST_IF_SMALL if small else _TALLEST, height // rows, width // halves * 7 // 4)
        equal_sided = (tall * 4 + 6) // 7
        stretched = min(tall * 2 // 3 + 3, 23)  # low tiles are made wider, to leave space for their pieces
        self._half = half = min(width // halves, max(equal_sided, stretched))
        self._x = x + (width - halves * half) // 2 + (1 - left) * half  # the middle of column 0
        self._y = y + (height - rows * tall) // 2 - top * tall  # the top of row 0
        self._aside = half * 5 // 9  # how far from the middle a rescuer stands
        self._mark, self._cat, self._rescuer, self._eye = _sprites(tall)

    def slot(self, g: "Canvas", cell: int) -> None:
        """Draw a free place."""
        self._fill(g, cell, 1, MUTED)
        self._fill(g, cell, 2, PANEL)

    def tile(self, g: "Canvas", cell: int, colour: int, look: int) -> None:
        rim = 2 if self._cat else 1
        if look == CURSOR:
            self._fill(g, cell, -1, CREAM)
            self._fill(g, cell, rim, NIGHT)
            self._fill(g, cell, rim + 1, _FACES[colour])
        elif look == DIMMED:
            self._fill(g, cell, 0, NIGHT)
            self._fill(g, cell, rim, _DIMMED_FACES[colour])
        else:
            self._fill(g, cell, 0, _RIMS[colour])
            self._fill(g, cell, rim, _FACES[colour])
        if self._cat:
            self._put(g, self._mark, colour, cell, self._tall // 6 + 1)
            self._put(g, self._cat, colour, cell, self._tall * 4 // 9 + 1)
        else:
            self._put(g, self._mark, colour, cell, self._tall // 3)

    def pieces(self, g: "Canvas", cell: int, pieces: tuple[int, ...]) -> None:
        """Draw what stands on a tile. It may overhang, so the neighbouring tiles should be drawn first."""
        if INSPECTOR in pieces:
            self._put(g, self._eye, 0, cell, self._tall * 3 // 4)
        _, _, height = self._rescuer
        aside = -self._aside
        for emblem in range(INSPECTOR):  # the lower emblem stands on the left
            if emblem in pieces:
                self._put(g, self._rescuer, emblem, cell, height // 2 + 2, aside)
                aside = -aside

    def pointer(self, g: "Canvas", cell: int, pieces: tuple[int, ...]) -> None:
        """Mark a tile as a choice, where a second rescuer would stand or else in its tip."""
        sprite = ("pointer", 7, 7) if g.small else ("pointer", 11, 11)
        rescuers = len(pieces) - pieces.count(INSPECTOR)
        if rescuers < 2:
            self._put(g, sprite, 0, cell, 5 if g.small else 8, self._aside)
        else:
            self._put(g, sprite, 0, cell, self._tall * 3 // 4)

    def tip(self, g: "Canvas", cell: int) -> tuple[int, int]:
        """The place of a badge in a tile's tip."""
        return self._x + column_of(cell) * self._half, self._y_at(cell, max(self._tall * 3 // 4, 14)) - g.line // 2

    def _y_at(self, cell: int, depth: int) -> int:
        top = self._y + row_of(cell) * self._tall
        return top + depth if points_down(cell) else top + self._tall - depth

    def _put(self, g: "Canvas", sprite: "_Sprite", frame: int, cell: int, depth: int, aside: int = 0) -> None:
        """Draw a sprite with its middle at a depth."""
        name, width, height = sprite
        x = self._x + column_of(cell) * self._half + aside
        g.sprite(name, x - width // 2, self._y_at(cell, depth) - height // 2, frame)

    def _fill(self, g: "Canvas", cell: int, inset: int, colour: int) -> None:
        """Fill a cell's triangle, with each edge moved inwards by `inset`. That moves the tip twice as far."""
        down = points_down(cell)
        tall = self._tall
        half = self._half - 3 * inset * self._half // tall
        x = self._x + column_of(cell) * self._half
        y = self._y + row_of(cell) * tall + (inset if down else 2 * inset)
        g.triangle(x - half, y, 2 * half, tall - 3 * inset, colour, down)
