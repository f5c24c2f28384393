"""The triangle grid on screen: it centres some cells in a box, as large as they go, and draws tiles on them."""

from steinreich.core.compat import const
from steinreich.firmware.ui.theme import CENTER, CREAM, EDGE, NIGHT, PANEL, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

INSPECTOR = const(16)  # in a tile's pieces, after a bit for each emblem's rescuer

# For each of the five colours: its face, its rim, and its face while it cannot be chosen.
_FACES = [rgb(value) for value in (0x7CC4FF, 0xFF9A4A, 0x7EDC8C, 0xFFA8D2, 0xFFE566)]
_RIMS = [rgb(value) for value in (0x2F62B0, 0xA84E1C, 0x2C8550, 0xB04C86, 0xB88A14)]
_DIMMED = [rgb(value) for value in (0x3A5680, 0x7C4C34, 0x3A6850, 0x784E6E, 0x786A38)]

# The art for tiles up to a height: the colour's symbol, the cat, a rescuer and an inspector, each with its size.
_ART = (
    (19, ("tiny_mark", 5, 5), None, ("token", 7, 7), ("tiny_eye", 7, 5)),
    (29, ("cat_mark", 9, 9), None, ("token", 7, 7), ("eye", 9, 7)),
    (43, ("mark", 7, 7), ("cat", 11, 10), ("figure", 9, 11), ("eye", 9, 7)),
    (64, ("mark", 7, 7), ("big_cat", 17, 14), ("big_figure", 13, 16), ("big_eye", 13, 9)),
)


class Grid:
    def __init__(self, cells: list[int], x: int, y: int, width: int, height: int, small: bool) -> None:
        columns = [cell & 15 for cell in cells]
        left = min(columns)
        top = min(cells) >> 4
        halves = max(columns) - left + 2  # neighbours in a row overlap by half their width
        rows = (max(cells) >> 4) - top + 1
        self.height = tall = min(_ART[2 if small else 3][0], height // rows, width // halves * 7 // 4)
        # Equal sides where there is room; low tiles are stretched, to leave space for their pieces.
        self.half = half = min(width // halves, max((tall * 4 + 6) // 7, min(tall * 2 // 3 + 3, 18)))
        self._x = x + (width - halves * half) // 2 + (1 - left) * half
        self._y = y + (height - rows * tall) // 2 - top * tall
        self._art = next(art for art in _ART if tall <= art[0])

    def middle(self, cell: int) -> int:
        return self._x + (cell & 15) * self.half

    def level(self, cell: int, depth: int) -> int:
        """The y that is this far from a cell's level edge, towards its tip."""
        top = self._y + (cell >> 4) * self.height
        return top + depth if (cell ^ cell >> 4) & 1 else top + self.height - depth

    def fill(self, g: "Canvas", cell: int, inset: int, colour: int) -> None:
        """A cell's triangle, with each edge moved inwards by `inset`."""
        down = (cell ^ cell >> 4) & 1
        half = self.half - 3 * inset * self.half // self.height
        top = self._y + (cell >> 4) * self.height + (inset if down else 2 * inset)
        g.triangle(self.middle(cell) - half, top, 2 * half, self.height - 3 * inset, colour, down)

    def slot(self, g: "Canvas", cell: int, colour: int = EDGE) -> None:
        self.fill(g, cell, 1, colour)
        self.fill(g, cell, 2, PANEL)

    def cursor(self, g: "Canvas", cell: int) -> None:
        """A halo; the tile is drawn over it."""
        self.fill(g, cell, -3, NIGHT)
        self.fill(g, cell, -2, CREAM)

    def tile(self, g: "Canvas", cell: int, colour: int, pieces: int, dimmed: int = 0) -> None:
        _, mark, cat, rescuer, eye = self._art
        tall = self.height
        self.fill(g, cell, 0, NIGHT if dimmed else _RIMS[colour])
        self.fill(g, cell, 2 if cat else 1, (_DIMMED if dimmed else _FACES)[colour])
        if cat:
            self._put(g, mark, cell, 0, tall // 6 + 1, colour)
            self._put(g, cat, cell, 0, tall * 4 // 9 + 1, colour)
        else:
            self._put(g, mark, cell, 0, tall // 3, colour)
        if pieces:
            aside = -(self.half * 4 // 7)
            for emblem in range(4):
                if pieces >> emblem & 1:
                    self._put(g, rescuer, cell, aside, rescuer[2] // 2 + 2, emblem)
                    aside = -aside
            if pieces & INSPECTOR:
                self._put(g, eye, cell, 0, tall * 3 // 4, 0)

    def _put(self, g: "Canvas", art: tuple[str, int, int], cell: int, aside: int, depth: int, frame: int) -> None:
        g.sprite(art[0], self.middle(cell) + aside - (art[1] >> 1), self.level(cell, depth) - (art[2] >> 1), frame)

    def badge(self, g: "Canvas", cell: int, points: int) -> None:
        """What a tile adds to a Rescue, in its tip."""
        x = self.middle(cell)
        y = self.level(cell, max(self.height * 3 // 4, 14)) - g.line // 2
        g.rect(x - 5, y, 10, g.line - 1, NIGHT, 2)
        g.number(points, x, y, CREAM, CENTER)
