"""The triangle grid on screen. It centres some cells in a box, as large as they go, and draws tiles and pieces there.

A depth is a distance from a triangle's level edge towards its tip, whichever way it points.
"""

from steinreich.core.cleocatra.tiles import column_of, points_down, row_of
from steinreich.core.compat import const
from steinreich.firmware.games.cleocatra.looks import CURSOR, DIMMED, FREE, INSPECTOR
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
_TALLEST_WITHOUT_CAT = const(29)


def _sprites(tall: int) -> "tuple[_Sprite, _Sprite | None, _Sprite, _Sprite]":
    """The colour's symbol, the cat if it fits, a rescuer and an inspector, for tiles of this height."""
    if tall <= 19:
        return ("tiny_mark", 5, 5), None, ("token", 7, 7), ("tiny_eye", 7, 5)
    if tall <= _TALLEST_WITHOUT_CAT:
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
        mark, cat, self._rescuer, self._eye = _sprites(tall)
        # What every tile shows, each with its depth.
        self._pictures = ((mark, tall // 6 + 1), (cat, tall * 4 // 9 + 1)) if cat else ((mark, tall // 3),)

    def tile(self, g: "Canvas", cell: int, colour: int, look: int) -> None:
        """Draw a tile or a free place. Moving a triangle's edges inwards moves its tip twice as far."""
        tall, down = self._tall, points_down(cell)
        x = self._x + column_of(cell) * self._half
        top = self._y + row_of(cell) * tall
        for inset, ink in self._layers(colour, look):
            half = self._half - 3 * inset * self._half // tall
            g.triangle(x - half, top + (inset if down else 2 * inset), 2 * half, tall - 3 * inset, ink, down)
        if look != FREE:
            for (name, width, height), depth in self._pictures:
                g.sprite(name, x - width // 2, top + (depth if down else tall - depth) - height // 2, colour)

    def _layers(self, colour: int, look: int) -> tuple[tuple[int, int], ...]:
        """A look's triangles from the outside in: how far each is inset, and its ink."""
        rim = 2 if self._tall > _TALLEST_WITHOUT_CAT else 1
        if look == CURSOR:
            return (-1, CREAM), (rim, NIGHT), (rim + 1, _FACES[colour])
        if look == DIMMED:
            return (0, NIGHT), (rim, _DIMMED_FACES[colour])
        if look == FREE:
            return (1, MUTED), (2, PANEL)
        return (0, _RIMS[colour]), (rim, _FACES[colour])

    def pieces(self, g: "Canvas", cell: int, pieces: tuple[int, ...]) -> None:
        """Draw what stands on a tile. It may overhang, so the neighbouring tiles should be drawn first."""
        tall, down = self._tall, points_down(cell)
        x = self._x + column_of(cell) * self._half
        top = self._y + row_of(cell) * tall
        if INSPECTOR in pieces:
            name, width, height = self._eye
            depth = tall * 3 // 4
            g.sprite(name, x - width // 2, top + (depth if down else tall - depth) - height // 2)
        name, width, height = self._rescuer
        depth = height // 2 + 2
        aside = -self._aside
        for emblem in range(INSPECTOR):  # the lower emblem stands on the left
            if emblem in pieces:
                g.sprite(name, x + aside - width // 2, top + (depth if down else tall - depth) - height // 2, emblem)
                aside = -aside

    def pointer(self, g: "Canvas", cell: int, pieces: tuple[int, ...]) -> None:
        """Mark a tile as a choice, where a second rescuer would stand or else in its tip."""
        x = self._x + column_of(cell) * self._half
        if len(pieces) - pieces.count(INSPECTOR) < 2:
            x += self._aside
            depth = 5 if g.small else 8
        else:
            depth = self._tall * 3 // 4
        radius = 3 if g.small else 5
        g.sprite("pointer", x - radius, self._y_at(cell, depth) - radius)

    def tip(self, g: "Canvas", cell: int) -> tuple[int, int]:
        """The place of a badge in a tile's tip."""
        return self._x + column_of(cell) * self._half, self._y_at(cell, max(self._tall * 3 // 4, 14)) - g.line // 2

    def _y_at(self, cell: int, depth: int) -> int:
        top = self._y + row_of(cell) * self._tall
        return top + depth if points_down(cell) else top + self._tall - depth
