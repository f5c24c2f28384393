"""The rule pages' pictures: two little tables a page, five cards wide and three high."""

from steinreich.core.amethyst.cards import DEAD_END
from steinreich.core.amethyst.table import FACE_DOWN, GOALS, JOINED, START
from steinreich.firmware.games.amethyst.cards import draw_tile
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, GREEN, RED, X2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

# Path cards look like their tunnels. Small letters are frames of `card`, from a = 0, and digits are emblems.
_LIT = {"-": 10, "|": 5, "+": 15, "T": 14, "L": 3, "J": 9, "F": 6, "Z": 12}
_OTHER_TILES = {
    "S": (START, 15 | JOINED),
    "?": (GOALS[0], FACE_DOWN),
    "*": (GOALS[0], 15 | JOINED),
    "O": (GOALS[0], 9 | JOINED),
    "X": (0, 10 | DEAD_END),
    "=": (0, 10),
}
_SIGNS = {">": (b"\x8a", CREAM), "Y": (b"\x85", GREEN), "N": (b"\x86", RED)}
_PAGES = (
    ("    ?/S-T ?/  L ?", " r>n// s>X"),
    (" -+X// bhkl", " ->u// a>0"),
    ("S-TY//S-|N", "SX=N//S =N"),
    (" b>h/ c>i/ e>j", "/d f g"),
    ("S----/  k/S- ==", " l>?n// l>?o"),
    ("  F*/S-O/    r", "S-X ?// aN s"),
    ("0>qpq/1>pq/2>p", " s>qq//ss>qp"),
    ("0 1/- b0", "/ utv"),
)


def draw(g: "Canvas", page: int, x: int, y: int, width: int, height: int) -> None:
    size, style = (13, 0) if g.small else (26, X2)
    for half, picture in enumerate(_PAGES[page - 1]):
        left = x + (3 if g.small else 5 + half * 160)
        top = y + (6 + half * 51 if g.small else 5)
        for row, line in enumerate(picture.split("/")):
            for column, letter in enumerate(line):
                _draw_letter(g, letter, left + column * size, top + row * size, size, style)


def _draw_letter(g: "Canvas", letter: str, x: int, y: int, size: int, style: int) -> None:
    if letter in _LIT:
        draw_tile(g, 0, _LIT[letter] | JOINED, x, y, style)
    elif letter in _OTHER_TILES:
        cell, tile = _OTHER_TILES[letter]
        draw_tile(g, cell, tile, x, y, style)
    elif letter in _SIGNS:
        sign, colour = _SIGNS[letter]
        g.text(sign, x + size // 2, y + (0 if g.small else 4), colour, BOLD | CENTER)
    elif letter.isdigit():
        g.fit("emblem", x, y, size, size, int(letter))
    elif letter != " ":
        g.sprite("card", x, y, ord(letter) - ord("a"), style)
