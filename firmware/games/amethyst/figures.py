"""The rule pages' pictures: two little tables a page, five cards wide and three high."""

from steinreich.core.amethyst.layout import (
    CROSSROADS,
    DEAD_END,
    EAST,
    FACE_DOWN,
    JOINED,
    NORTH,
    SOUTH,
    START,
    TREASURE,
    WEST,
)
from steinreich.core.amethyst.table import GOALS
from steinreich.firmware.games.amethyst.cards import draw_path, draw_tile
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, GREEN, RED, X2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

# Path cards look like their tunnels. Small letters are frames of `card`, from a = 0, and digits are emblems.
_LIT = {
    "-": EAST + WEST,
    "|": NORTH + SOUTH,
    "+": CROSSROADS,
    "T": EAST + SOUTH + WEST,
    "L": NORTH + EAST,
    "J": NORTH + WEST,
    "F": EAST + SOUTH,
    "Z": SOUTH + WEST,
}
_DARK = {"=": EAST + WEST, "X": EAST + WEST + DEAD_END}
_START_AND_GOALS = {
    "S": (START, CROSSROADS + JOINED),
    "?": (GOALS[0], FACE_DOWN),
    "*": (GOALS[0], TREASURE + JOINED),
    "O": (GOALS[0], NORTH + WEST + JOINED),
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
    ("0b1/2-/3l>n", "0 1 2/a a a/Y Y Y"),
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
        draw_path(g, _LIT[letter], True, x, y, style)
    elif letter in _DARK:
        draw_path(g, _DARK[letter], False, x, y, style)
    elif letter in _START_AND_GOALS:
        cell, tile = _START_AND_GOALS[letter]
        draw_tile(g, cell, tile, x, y, style)
    elif letter in _SIGNS:
        sign, colour = _SIGNS[letter]
        g.text(sign, x + size // 2, y + (0 if g.small else 4), colour, BOLD | CENTER)
    elif letter.isdigit():
        g.fit("emblem", x, y, size, size, int(letter))
    elif letter != " ":
        g.sprite("card", x, y, ord(letter) - ord("a"), style)
