"""Sprites, from text pictures to 4 bits a pixel.

A source has `color LETTER RRGGBB` lines and `sprite NAME [large|small]` blocks. A block's frames stand side by side,
split by spaces, and more may follow after a blank line; `.` is transparent. A second name after `large` keeps that
sprite on the small screen too, under that name.
"""

from dataclasses import dataclass, field
from pathlib import Path

from steinreich.tools.errors import UserError

_MOST_COLOURS = 15
_PIECE_SIZE = 351  # the firmware reads whole frames up to this size at a time


@dataclass
class _Sprite:
    where: str
    colours: dict[str, int]
    frames: list[list[str]] = field(default_factory=list)


def rgb565(rgb: int) -> bytes:
    """A colour as the panel takes it."""
    return ((rgb >> 8 & 0xF800) | (rgb >> 5 & 0x07E0) | (rgb >> 3 & 0x001F)).to_bytes(2, "big")


def compile_art(path: Path, small: bool) -> dict[str, bytes]:
    """The sprites of one file for one screen size."""
    colours: dict[str, int] = {}
    sprites: dict[str, _Sprite] = {}
    sprite: _Sprite | None = None
    block: list[list[str]] = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        where = f"{path}:{number}"
        match line.split():
            case [] | ["#", *_]:
                block = []
            case ["color", letter, value, *_]:
                colours[letter] = int(value, 16)
            case ["sprite", name, "large", magnified]:
                sprite, block = _Sprite(where, dict(colours)), []
                sprites[magnified if small else name] = sprite
            case ["sprite", name, *size] if size in ([], ["large"], ["small"]):
                sprite, block = _Sprite(where, dict(colours)), []
                if size != ["large" if small else "small"]:
                    sprites[name] = sprite
            case rows:
                if sprite is None:
                    raise UserError(f"{where}: pixels before the first 'sprite NAME' line")
                if not block:
                    block = [[] for _ in rows]
                    sprite.frames += block
                if len(rows) != len(block):
                    raise UserError(f"{where}: {len(rows)} frames on this line, but {len(block)} above it")
                for frame, row in zip(block, rows, strict=True):
                    if len(row) != len((sprite.frames[0] or [row])[0]):
                        raise UserError(f"{where}: '{row}' is not as wide as the sprite's first row")
                    frame.append(row)
    return {name: _encode(sprite) for name, sprite in sprites.items()}


def _encode(sprite: _Sprite) -> bytes:
    """Width, height, number of colours, frames a piece, the colours, then all rows, the left pixel in the high half."""
    if len({len(frame) for frame in sprite.frames}) != 1:
        raise UserError(f"{sprite.where}: a sprite needs at least one frame, and all of the same height")
    letters = sorted({letter for frame in sprite.frames for row in frame for letter in row} - {"."})
    if unknown := [letter for letter in letters if letter not in sprite.colours]:
        raise UserError(f"{sprite.where}: no color line for {', '.join(unknown)}")
    if len(letters) > _MOST_COLOURS:
        raise UserError(f"{sprite.where}: {len(letters)} colours, but a sprite has at most {_MOST_COLOURS}")
    digits = {letter: f"{index:x}" for index, letter in enumerate([".", *letters])}
    width, height = len(sprite.frames[0][0]), len(sprite.frames[0])
    pixels = "".join(digits[letter] for frame in sprite.frames for row in frame for letter in row + "." * (width % 2))
    palette = b"".join(rgb565(sprite.colours[letter]) for letter in letters)
    together = min(255, max(1, _PIECE_SIZE // ((width + 1) // 2 * height)))
    return bytes([width, height, len(letters), together]) + palette + bytes.fromhex(pixels)
