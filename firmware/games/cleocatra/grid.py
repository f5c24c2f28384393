"""The triangle grid on screen: it centres some cells in a box, as large as they go, and draws tiles on them."""

from steinreich.core.compat import const
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, MUTED, NIGHT, PANEL, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

INSPECTOR = const(16)  # in a tile's pieces, after a bit for each emblem's rescuer
DIMMED = const(1)
CURSOR = const(2)

# For each of the five colours: its face, its rim, and its face while it cannot be chosen.
_FACES = [rgb(value) for value in (0x7CC4FF, 0xFF9A4A, 0x7EDC8C, 0xFFA8D2, 0xFFE566)]
_RIMS = [rgb(value) for value in (0x2F62B0, 0xA84E1C, 0x2C8550, 0xB04C86, 0xB88A14)]
_DIMMED = [rgb(value) for value in (0x3A5680, 0x7C4C34, 0x3A6850, 0x784E6E, 0x786A38)]

# The art for tiles up to a height: the colour's symbol, the cat, a rescuer and an inspector, each with its size.
_ART = (
    (19, ("tiny_mark", 5, 5), None, ("token", 7, 7), ("tiny_eye", 7, 5)),
    (29, ("cat_mark", 9, 9), None, ("token", 7, 7), ("eye", 9, 7)),
    (47, ("mark", 7, 7), ("cat", 11, 10), ("figure", 9, 11), ("eye", 9, 7)),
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
        self.half = half = min(width // halves, max((tall * 4 + 6) // 7, min(tall * 2 // 3 + 3, 23)))
        self._x = x + (width - halves * half) // 2 + (1 - left) * half
        self._y = y + (height - rows * tall) // 2 - top * tall
        _, self._mark, self._cat, self._rescuer, self._eye = next(art for art in _ART if tall <= art[0])

    def _middle(self, cell: int) -> int:
        return self._x + (cell & 15) * self.half

    def _level(self, cell: int, depth: int) -> int:
        """The y that is this far from a cell's level edge, towards its tip."""
        top = self._y + (cell >> 4) * self.height
        return top + depth if (cell ^ cell >> 4) & 1 else top + self.height - depth

    def _fill(self, g: "Canvas", cell: int, inset: int, colour: int) -> None:
        """A cell's triangle, with each edge moved inwards by `inset`."""
        down = (cell ^ cell >> 4) & 1
        half = self.half - 3 * inset * self.half // self.height
        top = self._y + (cell >> 4) * self.height + (inset if down else 2 * inset)
        g.triangle(self._middle(cell) - half, top, 2 * half, self.height - 3 * inset, colour, down)

    def slot(self, g: "Canvas", cell: int) -> None:
        self._fill(g, cell, 1, MUTED)
        self._fill(g, cell, 2, PANEL)

    def tile(self, g: "Canvas", cell: int, colour: int, look: int = 0) -> None:
        """`look` is 0, DIMMED or CURSOR."""
        tall = self.height
        inset = 2 if self._cat else 1
        if look == CURSOR:
            self._fill(g, cell, -1, CREAM)
            inset += 1
        self._fill(g, cell, inset - 1 if look == CURSOR else 0, NIGHT if look else _RIMS[colour])
        self._fill(g, cell, inset, (_DIMMED if look == DIMMED else _FACES)[colour])
        if self._cat:
            self._put(g, self._mark, cell, 0, tall // 6 + 1, colour)
            self._put(g, self._cat, cell, 0, tall * 4 // 9 + 1, colour)
        else:
            self._put(g, self._mark, cell, 0, tall // 3, colour)

    def pieces(self, g: "Canvas", cell: int, pieces: int) -> None:
        """They may overhang their tile, so they are drawn after its neighbours."""
        aside = -(self.half * 5 // 9)
        for emblem in range(4):
            if pieces >> emblem & 1:
                self._put(g, self._rescuer, cell, aside, self._rescuer[2] // 2 + 2, emblem)
                aside = -aside
        if pieces & INSPECTOR:
            self._put(g, self._eye, cell, 0, self.height * 3 // 4, 0)

    def _put(self, g: "Canvas", art: tuple[str, int, int], cell: int, aside: int, depth: int, frame: int) -> None:
        g.sprite(art[0], self._middle(cell) + aside - (art[1] >> 1), self._level(cell, depth) - (art[2] >> 1), frame)

    def badge(self, g: "Canvas", cell: int, points: int) -> None:
        """What a tile adds to a Rescue, in its tip."""
        x = self._middle(cell)
        y = self._level(cell, max(self.height * 3 // 4, 14)) - g.line // 2
        g.rect(x - 5, y, 11, g.line, NIGHT, 2)
        g.rect(x - 4, y + 1, 9, g.line - 2, GOLD, 1)
        g.number(points, x, y, NIGHT, CENTER)
