"""The triangle grid on screen: it centres some cells in a box, as large as they go, and draws tiles on them."""

from steinreich.core.compat import const
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, MUTED, NIGHT, PANEL, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

INSPECTOR = const(16)  # in a tile's pieces, after a bit for each emblem's rescuer
DIMMED = const(1)
CURSOR = const(2)

# For each of the five colours: its face, its rim, and its face while a tile or its piece is leaving.
_FACES = (rgb(0x7CC4FF), rgb(0xFF9A4A), rgb(0x7EDC8C), rgb(0xFFA8D2), rgb(0xFFE566))
_RIMS = (rgb(0x2F62B0), rgb(0xA84E1C), rgb(0x2C8550), rgb(0xB04C86), rgb(0xB88A14))
_DIMMED = (rgb(0x3A5680), rgb(0x7C4C34), rgb(0x3A6850), rgb(0x784E6E), rgb(0x786A38))

# The art for tiles up to a height: the colour's symbol, the cat, a rescuer and an inspector, each with its size.
_ART = (
    (19, ("tiny_mark", 5, 5), None, ("token", 7, 7), ("tiny_eye", 7, 5)),
    (29, ("cat_mark", 9, 9), None, ("token", 7, 7), ("eye", 9, 7)),
    (47, ("mark", 7, 7), ("cat", 11, 10), ("figure", 9, 11), ("eye", 9, 7)),
    (56, ("mark", 7, 7), ("big_cat", 17, 14), ("big_figure", 13, 16), ("big_eye", 13, 9)),
)
_POINTERS = (("pointer", 11, 11), ("pointer", 7, 7))


class Grid:
    def __init__(self, cells: list[int], x: int, y: int, width: int, height: int, small: bool) -> None:
        columns = [cell & 15 for cell in cells]
        left = min(columns)
        top = min(cells) >> 4
        halves = max(columns) - left + 2  # neighbours in a row overlap by half their width
        rows = (max(cells) >> 4) - top + 1
        self._tall = tall = min(_ART[2 if small else 3][0], height // rows, width // halves * 7 // 4)
        # Equal sides where there is room; low tiles are stretched, to leave space for their pieces.
        self._half = half = min(width // halves, max((tall * 4 + 6) // 7, min(tall * 2 // 3 + 3, 23)))
        self._x = x + (width - halves * half) // 2 + (1 - left) * half
        self._y = y + (height - rows * tall) // 2 - top * tall
        _, mark, cat, rescuer, eye = next(art for art in _ART if tall <= art[0])
        self._rim = 2 if cat else 1
        self._aside = half * 5 // 9
        self._symbols = [self._hung(mark, tall // 6 + 1 if cat else tall // 3)]
        if cat:
            self._symbols.append(self._hung(cat, tall * 4 // 9 + 1))
        self._rescuer = self._hung(rescuer, rescuer[2] // 2 + 2)
        self._eye = self._hung(eye, tall * 3 // 4)

    def _hung(self, art: tuple[str, int, int], depth: int) -> tuple[str, int, int, int]:
        """A sprite whose middle is `depth` from a tile's level edge: its name, x, and y on up and on down tiles."""
        name, width, height = art
        return name, self._x - width // 2, self._y + self._tall - depth - height // 2, self._y + depth - height // 2

    def _put(self, g: "Canvas", art: tuple[str, int, int, int], cell: int, frame: int, aside: int = 0) -> None:
        y = (art[3] if (cell ^ cell >> 4) & 1 else art[2]) + (cell >> 4) * self._tall
        g.sprite(art[0], art[1] + (cell & 15) * self._half + aside, y, frame)

    def _fill(self, g: "Canvas", cell: int, inset: int, colour: int) -> None:
        """A cell's triangle, with each edge moved inwards by `inset`."""
        down = (cell ^ cell >> 4) & 1
        tall = self._tall
        half = self._half
        middle = self._x + (cell & 15) * half
        half -= 3 * inset * half // tall
        g.triangle(
            middle - half, self._y + (cell >> 4) * tall + inset * (2 - down), 2 * half, tall - 3 * inset, colour, down
        )

    def slot(self, g: "Canvas", cell: int) -> None:
        self._fill(g, cell, 1, MUTED)
        self._fill(g, cell, 2, PANEL)

    def tile(self, g: "Canvas", cell: int, colour: int, look: int = 0) -> None:
        """`look` is 0, DIMMED or CURSOR."""
        # Every frame lists every tile, so this does by itself what `_fill` and `_put` would do with a call each.
        down = (cell ^ cell >> 4) & 1
        half = self._half
        tall = self._tall
        x = (cell & 15) * half
        y = (cell >> 4) * tall
        rim = self._rim
        if look == CURSOR:
            self._fill(g, cell, -1, CREAM)
            self._fill(g, cell, rim, NIGHT)
            rim += 1
        else:
            g.triangle(self._x + x - half, self._y + y, 2 * half, tall, NIGHT if look else _RIMS[colour], down)
        half -= 3 * rim * half // tall
        face = (_DIMMED if look == DIMMED else _FACES)[colour]
        g.triangle(self._x + x - half, self._y + y + rim * (2 - down), 2 * half, tall - 3 * rim, face, down)
        for art in self._symbols:
            g.sprite(art[0], art[1] + x, (art[3] if down else art[2]) + y, colour)

    def pieces(self, g: "Canvas", cell: int, pieces: int) -> None:
        """They may overhang their tile, so they are drawn after its neighbours."""
        if pieces >= INSPECTOR:
            self._put(g, self._eye, cell, 0)
            pieces -= INSPECTOR
        aside = self._aside
        emblem = 0
        while pieces:
            if pieces & 1:
                aside = -aside
                self._put(g, self._rescuer, cell, emblem, aside)
            pieces >>= 1
            emblem += 1

    def pointer(self, g: "Canvas", cell: int, pieces: int) -> None:
        """Marks a tile as a choice: where a second rescuer would stand, or else in its tip."""
        rescuers = pieces & ~INSPECTOR
        full = rescuers & rescuers - 1
        art = self._hung(_POINTERS[g.small], self._tall * 3 // 4 if full else 5 if g.small else 8)
        self._put(g, art, cell, 0, 0 if full else self._aside)

    def badge(self, g: "Canvas", cell: int, points: int) -> None:
        """What a tile adds to a Rescue, in its tip."""
        tall = self._tall
        depth = max(tall * 3 // 4, 14)
        x = self._x + (cell & 15) * self._half
        y = self._y + (cell >> 4) * tall + (depth if (cell ^ cell >> 4) & 1 else tall - depth) - g.line // 2
        g.rect(x - 5, y, 11, g.line, NIGHT, 2)
        g.rect(x - 4, y + 1, 9, g.line - 2, GOLD, 1)
        g.number(points, x, y, NIGHT, CENTER)
