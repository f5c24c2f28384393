"""Draws an edition, to compare with the box."""

from string import ascii_lowercase

from PIL import Image, ImageDraw, ImageFont

from steinreich.tools.games.steinreich.editions.edition import RIM, SQUARES, Edition
from steinreich.tools.games.steinreich.editions.names import CAVES, TILES, amethyst_name, framed

_CELL = 40
_LINE = 24
_BACKGROUND, _TEXT, _DIM, _GOLD = "#14101f", "#f4ecd8", "#9a90b4", "#ffc94d"
_CAVE_COLOURS = ("#2f5fae", "#2c7d4f", "#a83a3f")


def legend(edition: Edition) -> list[str]:
    lines = []
    for cave, tiles, bag in zip(CAVES, edition.tiles, edition.bags, strict=True):
        counts = ", ".join(f"{count} {tile}" for tile, count in zip(TILES, tiles, strict=True) if count)
        lines.append(f"{cave} cave, {sum(tiles)} squares: {counts}")
        lines.append(f"{cave} bag: {' '.join(map(amethyst_name, bag)) or 'empty'}")
    return [*lines, f"rim spaces: {edition.count(RIM)}"]


def as_text(edition: Edition) -> str:
    return "\n".join([*framed(list(edition.mat)), "", *legend(edition)])


def as_image(edition: Edition) -> Image.Image:
    font = ImageFont.load_default(16)
    notes = legend(edition)
    notes_top = (len(edition.mat) + 1) * _CELL + _LINE
    width = max((edition.width + 2) * _CELL, *(int(font.getlength(note)) + 2 * _LINE for note in notes))
    image = Image.new("RGB", (width, notes_top + (len(notes) + 1) * _LINE), _BACKGROUND)
    draw = ImageDraw.Draw(image)

    def write(x: int, y: int, text: str, colour: str) -> None:
        draw.text(((x + 1.5) * _CELL, (y + 1.5) * _CELL), text, colour, font, anchor="mm")

    def box(x: int, y: int, inset: int) -> tuple[int, int, int, int]:
        return (x + 1) * _CELL + inset, (y + 1) * _CELL + inset, (x + 2) * _CELL - inset, (y + 2) * _CELL - inset

    for x in range(edition.width):
        write(x, -1, ascii_lowercase[x], _DIM)
    for y, row in enumerate(edition.mat):
        write(-1, y, str(y + 1), _DIM)
        for x, letter in enumerate(row):
            if letter == RIM:
                draw.ellipse(box(x, y, 6), outline=_GOLD, width=2)
            elif letter in SQUARES:
                draw.rounded_rectangle(box(x, y, 2), 5, _CAVE_COLOURS[SQUARES.index(letter)])
                write(x, y, letter, _TEXT)
    for i, note in enumerate(notes):
        draw.text((_LINE, notes_top + i * _LINE), note, _TEXT, font)
    return image
