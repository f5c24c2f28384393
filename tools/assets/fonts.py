"""Bitmap fonts, cut down to the characters that one language uses."""

import struct
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, chain
from pathlib import Path

from steinreich import firmware
from steinreich.core.names import ACCENTED
from steinreich.tools.errors import UserError

_FOLDER = Path(firmware.__file__).parent / "fonts"
_FIRST_CODE = 32


def _lines(name: str) -> list[list[str]]:
    text = (_FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    return [line.split() for line in text.splitlines() if not line.startswith("#")]


def alphabet(texts: str) -> str:
    """The characters in the order of their codes from 32 on: ASCII, the symbols, the letters of names, the rest."""
    fixed = "".join(map(chr, range(_FIRST_CODE, 127))) + " " + "".join(symbol for symbol, *_ in _lines("symbols"))
    fixed += ACCENTED
    letters = fixed + "".join(sorted(set(texts) - set(fixed) - {"\n"}))
    if _FIRST_CODE + len(letters) > 256:
        raise UserError("a language can use at most 98 characters beyond ASCII and the letters of names")
    return letters


def encode(text: str, letters: str) -> bytes:
    return bytes(ord(char) if ord(char) < 127 else _FIRST_CODE + letters.index(char) for char in text)


@cache
def _load(name: str) -> tuple[int, dict[str, list[int]]]:
    (_, height), (_, baseline), *rows = _lines(name)
    glyphs = {chr(int(code, 16)): [int(column, 16) for column in columns] for code, *columns in rows}
    glyphs["\N{NO-BREAK SPACE}"] = glyphs[" "]
    for symbol, *picture in _lines("symbols"):
        top = int(baseline) - len(picture) - (int(height) > 11)
        glyphs[symbol] = [
            sum(1 << top + y for y, row in enumerate(picture) if row[x] == "#") for x in range(len(picture[0]))
        ]
    return int(height), glyphs


def _compile(name: str, letters: Sequence[str]) -> bytes:
    height, glyphs = _load(name)
    shapes = [glyphs.get(char, []) for char in letters]
    starts = accumulate(map(len, shapes), initial=len(letters) + 2)
    words = [height, *starts, *chain.from_iterable(shapes)]
    return struct.pack(f"<{len(words)}H", *words)


def compile_font(name: str, letters: str) -> bytes:
    """Little-endian 16-bit words: the height, where each glyph starts (and the last one ends), the columns."""
    if missing := [char for char in letters if char not in _load(name)[1]]:
        raise UserError(f"the font {_FOLDER / name}.txt has no glyph for {' '.join(missing)}")
    return _compile(name, letters)


def compile_figures(name: str) -> bytes:
    """The same for only the digits and the plus sign. The codes between them have no columns."""
    return _compile(
        name, [char if char in "+0123456789" else "" for char in map(chr, range(_FIRST_CODE, ord("9") + 1))]
    )
