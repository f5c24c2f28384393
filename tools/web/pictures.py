"""The site's pictures: its icon, and a drawing of each board that is made from the board's file."""

import io
from collections.abc import Iterator
from html import escape

from PIL import Image, ImageDraw

from steinreich.tools.boardfile import Board
from steinreich.tools.sim.shell import Box, Key, shell_for

NIGHT = "#14101f"

_GOLD = "#ffc94d"
_COLOURS = {"w": "#fff4dc", "l": "#e0bdff", "v": "#c48cff", "m": "#9a5fe0", "d": "#6b3bb0", "g": _GOLD}
_GEM = (
    "..............g.",
    "...wwwllllvvvggg",
    "..wwwllllllvvvg.",
    ".wwlllllllllvvm.",
    "wwllllllllllvvmm",
    "llllvvvvvvvvdddd",
    ".lllvvvvvvvmddd.",
    "..lllvvvvvmddd..",
    "...llvvvvvmdd...",
    "....llvvvmdd....",
    ".g...lvvvmd.....",
    "ggg...lvmd......",
    ".g.....vm.......",
)
_GEM_WIDTH, _GEM_HEIGHT = len(_GEM[0]), len(_GEM)


def _gem(x: int, y: int, unit: int) -> Iterator[tuple[Box, str]]:
    """The squares of a gem whose middle is at this place."""
    left, top = x - _GEM_WIDTH * unit // 2, y - _GEM_HEIGHT * unit // 2
    for row, line in enumerate(_GEM):
        for column, letter in enumerate(line):
            if letter in _COLOURS:
                across, down = left + column * unit, top + row * unit
                yield (across, down, across + unit, down + unit), _COLOURS[letter]


def icon(size: int, margin: bool = True) -> bytes:
    """A square PNG. The margin is what a phone may cut off to round it."""
    image = Image.new("RGBA", (size, size), "#2a1f4d" if margin else (0, 0, 0, 0))
    draw = ImageDraw.Draw(image)
    for (left, top, right, bottom), colour in _gem(size // 2, size // 2, size // (26 if margin else _GEM_WIDTH)):
        draw.rectangle((left, top, right - 1, bottom - 1), colour)
    data = io.BytesIO()
    image.save(data, "PNG", optimize=True)
    return data.getvalue()


def _rect(box: Box, fill: str, radius: float = 0, grow: float = 0) -> str:
    left, top, right, bottom = box[0] - grow, box[1] - grow, box[2] + grow, box[3] + grow
    place = f'x="{left:g}" y="{top:g}" width="{right - left:g}" height="{bottom - top:g}"'
    return f'<rect {place} rx="{radius:g}" fill="{fill}"/>'


def _key(key: Key) -> Iterator[str]:
    left, top, right, bottom = key.box
    if key.shape == "pad":
        yield _rect(key.box, "#1b1825", 4, 2)
        yield _rect(key.box, "#57506e", 4, -7)
        return
    is_ok, half = key.button["press"] == "ok", (bottom - top) / 2
    yield _rect(key.box, _GOLD if is_ok else "#57506e", half if key.shape == "round" else min(half, 7))
    if len(key.button["label"]) == 1:
        place = f'x="{(left + right) / 2:g}" y="{top + half + 6:g}" fill="{NIGHT if is_ok else _COLOURS["w"]}"'
        yield f"<text {place}>{escape(key.button['label'])}</text>"


def board(drawn: Board) -> str:
    """An SVG of the board, with the outline and the buttons that the simulator's window gives it."""
    shell = shell_for(drawn)
    left, top, right, bottom = shell.screen
    gem = _gem((left + right) // 2, (top + bottom) // 2, (bottom - top) // 26)
    shapes = [
        _rect(shell.body, "#ffffff40", shell.radius + 2, 2),
        _rect(shell.body, "url(#body)", shell.radius),
        _rect(shell.screen, "#0a0810", 8, 9),
        _rect(shell.screen, "#241c38"),
        '<g shape-rendering="crispEdges">',
        *(_rect(box, colour) for box, colour in gem),
        "</g>",
        *(shape for key in shell.keys for shape in _key(key)),
    ]
    upper, lower = shell.colours
    size = f"{shell.body[2] + shell.body[0]:g} {shell.body[3] + shell.body[1]:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" '
        'font-family="sans-serif" font-size="17" font-weight="bold" text-anchor="middle">'
        f'<linearGradient id="body" x2="0" y2="1"><stop stop-color="{upper}"/><stop offset="1" stop-color="{lower}"/>'
        f"</linearGradient>{''.join(shapes)}</svg>"
    )
