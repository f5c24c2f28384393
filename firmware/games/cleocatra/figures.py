"""The pictures on Cleocatra's rule pages."""

from steinreich.core.cleocatra.layout import GRID_SIZE
from steinreich.firmware.games.cleocatra.grid import Grid
from steinreich.firmware.games.cleocatra.looks import CURSOR, DIMMED, FREE, INSPECTOR, PLAIN
from steinreich.firmware.ui.theme import CENTER, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

_ARROW_RIGHT = b"\x81"
_ARROW_DOWN = b"\x83"
_COLOURS = "BOGPY"  # blue, orange, green, pink and gold

# Two layouts a page, split by > (the second follows from the first) or by | (they are separate). Rows are split by /,
# and the top left cell points up. A word is . for nothing, _ for a free place, or a colour's letter with any of:
# digits for rescuers, ! inspector, @ cursor, - dimmed, and a + for each point.
_PAGES = (
    "B0 O G|P Y1",
    "B0 P1 _>B0 P1 G0@",
    "B0 P1 O/_>B0 P1 _/O@",
    "B0 P1 O/G>B0 P01@ O/G",
    ". G0++ B0@+ P+/. . O+>. G B! P/. . O",
    ". O0++ B0@+ O-/. . P+|. B0- B0@+ G+/. . P+",
    "B0@ P1! O!/G!>B! P1 O!/G!",
    "B1 P G1>B1 P0@ G1",
    "B0@ P G1>B P0@ G1",
    "G P0 B1!@/_>G P0 _/B1!@",
    "O0@ P G1>O1 P G0@",
    "G0@+ B0++ P>G0! B P",
    "P0@+ B1+ G>P B1! G!",
    ". G+ Y0@++ P+>. G Y! P",
)


def _layout(g: "Canvas", text: str, x: int, y: int, width: int, height: int) -> None:
    lines = text.split("/")
    words: dict[int, str] = {}  # by cell
    for row, line in enumerate(lines):
        for column, word in enumerate(line.split()):
            if word != ".":
                words[row * GRID_SIZE + column] = word
    tall = min(height, (29 if g.small else 56) * len(lines))
    grid = Grid(list(words), x, y + (height - tall) // 2, width, tall, g.small)
    for cell in sorted(words, key=lambda cell: ("@" in words[cell], cell)):  # the cursor overlaps, so it comes last
        word = words[cell]
        if word == "_":
            grid.tile(g, cell, 0, FREE)
        else:
            grid.tile(g, cell, _COLOURS.index(word[0]), _look(word))
    for cell, word in words.items():
        pieces = tuple(INSPECTOR if mark == "!" else int(mark) for mark in word if mark in "0123!")
        grid.pieces(g, cell, pieces)
        if "+" in word:
            x_of_tip, y_of_tip = grid.tip(cell, pieces)
            grid.badge(g, x_of_tip, y_of_tip, word.count("+"))


def _look(word: str) -> int:
    if "@" in word:
        return CURSOR
    return DIMMED if "-" in word else PLAIN


def draw(g: "Canvas", page: int, x: int, y: int, width: int, height: int) -> None:
    text = _PAGES[page - 1]
    first, second = text.replace(">", "|").split("|")
    if g.small:
        _layout(g, first, x + 1, y + 2, width - 2, 44)
        _layout(g, second, x + 1, y + height - 45, width - 2, 44)
    else:
        _layout(g, first, x + 4, y, 132, height)
        _layout(g, second, x + width - 136, y, 132, height)
    if ">" in text:
        g.text(_ARROW_DOWN if g.small else _ARROW_RIGHT, x + width // 2, y + (height - g.line + 1) // 2, GOLD, CENTER)
