"""The pictures of the rule pages, written as small mats.

A picture is one or more panels: side by side on the large screen, one above the other on the small one. It starts
with its scale on each. In a panel, "/" starts a row, and each cell is one character:

    s m t c p e b g   the tiles: sun, moon, star, crystal, opal, emerald, beryl, geode
    K L P   compass, lamp, pickaxe      @ &   moth, bat      $   an amethyst
    o   a free rim space                .     an empty square
    U V   Sir Ocelot, Professor Penguin      W X Y Z   the variable amethysts
    _   nothing                         > <   arrows to the next and the previous panel
    v x   a tick, a cross               anything else stands for itself

Two kinds of mark take no room: ( [ { ) set the floor to blue, green, red or none, and ! singles out the next cell.
"""

from steinreich.core.compat import const
from steinreich.firmware.games.steinreich.board import FLOORS, WALLS
from steinreich.firmware.games.steinreich.frames import AMETHYST_MINI
from steinreich.firmware.ui.theme import BIG, BOLD, CENTER, CREAM, GOLD, GREEN, NIGHT, RED, VIOLET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

_SCALE_SHIFT = const(6)  # of a sprite's style
_TILES = "smtcpebg"
_TOOLS = "KLP"
_FLOOR_MARKS = ")([{"

_PICTURES = (
    "22 c1/s1 p3/e5 b7/g?",
    "22 KL LP PK",
    "11 (__L/_opo/Ke!bco_v/_oto/__P (__L/_opo/Ke!bcL_x/_oto/__o",
    "11 __o__o/_o[po(Lto/L[e!bK(!ecP/_o[go(opo/__P__o",
    "11 (__o/_opo/Ke!b@o_v/_oto/__P (__o/_opo/oe!b@K_x/_oto/__P",
    "22 (@ > [c > {.",
    "22 g > $ < smt",
    "22 Wcs/Xp Y(e/Z[b{e",
    "22 U eb/p$ V",
    "11 __o__o/_o[.oo(.o/o[..?(..o/_o[.oo(.o/__o__o",
)


def draw(g: "Canvas", page: int, x: int, y: int, width: int, height: int) -> None:
    scales, *panels = _PICTURES[page - 1].split()
    scale = int(scales[g.small])
    size = (9 if g.small else 16) * scale
    shapes = [_shape(panel) for panel in panels]
    spare = (height if g.small else width) - size * sum(shape[g.small] for shape in shapes)
    gap = spare // (len(panels) + 1)
    along = gap
    for panel, shape in zip(panels, shapes):
        if g.small:
            _panel(g, panel, x + (width - shape[0] * size) // 2, y + along, size, scale)
        else:
            _panel(g, panel, x + along, y + (height - shape[1] * size) // 2, size, scale)
        along += shape[g.small] * size + gap


def _shape(panel: str) -> tuple[int, int]:
    rows = panel.split("/")
    return max(sum(letter not in _FLOOR_MARKS + "!" for letter in row) for row in rows), len(rows)


def _panel(g: "Canvas", panel: str, left: int, y: int, size: int, scale: int) -> None:
    x = left
    floor = 0
    watchers = []
    targets = []
    for letter in panel:
        if letter == "/":
            x = left
            y += size
        elif letter in _FLOOR_MARKS:
            floor = _FLOOR_MARKS.index(letter)
        elif letter == "!":
            targets.append((x, y))
        else:
            if floor and letter in _TILES + ".@":
                g.rect(x, y, size, size, FLOORS[floor])
                g.frame(x, y, size, size, WALLS[floor])
            if letter in _TOOLS + "@":
                watchers.append((x, y))
            _cell(g, letter, x, y, size, scale)
            x += size
    thick = 2 - size % 2
    for x, y in targets:
        for across, down in watchers:
            if down == y:
                g.dither(min(x, across) + size, y + (size - 1) // 2, abs(x - across) - size, thick, GOLD)
            elif across == x:
                g.dither(x + (size - 1) // 2, min(y, down) + size, thick, abs(y - down) - size, GOLD)
        g.frame(x - 1, y - 1, size + 2, size + 2, GOLD, 2)


def _cell(g: "Canvas", letter: str, x: int, y: int, size: int, scale: int) -> None:
    style = scale - 1 << _SCALE_SHIFT
    if letter in _TILES:
        g.sprite("gem", x, y, _TILES.index(letter), style)
    elif letter in _TOOLS:
        g.sprite("tool", x, y, _TOOLS.index(letter), style)
    elif letter in "@&":
        g.sprite("companion", x, y, letter == "&", style)
    elif letter == "o":
        g.sprite("space", x + scale, y + scale, 0, style)
    elif letter == "$":
        g.fit("mini", x, y, size, size, AMETHYST_MINI)
    elif letter in "UV":
        g.fit("emblem", x - size // 2, y - size // 2, 2 * size - 4, 2 * size - 4, letter == "V")
    elif letter in "WXYZ":
        top = y + (size - g.line) // 2
        g.rect(x - 2, top - 1, size, g.line + 2, VIOLET, 3)
        g.text(b"\x87" + b"ABCD"["WXYZ".index(letter) :][:1], x - 2 + size // 2, top, NIGHT, CENTER)
    elif letter not in "._":
        sign = "vx><".find(letter)
        text = letter.encode() if sign < 0 else (b"\x85\x86\x83\x82" if g.small else b"\x85\x86\x81\x80")[sign:][:1]
        double = not g.small and 0 <= sign < 2
        top = y + (size - (g.line + 2) * (1 + double)) // 2
        g.text(text, x + size // 2, top, (GREEN, RED, GOLD, GOLD, CREAM)[sign], BOLD | CENTER | BIG * double)
