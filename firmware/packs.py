"""Texts, sprites and fonts of the active language.

They stay on the flash, in one pack a scope. In memory are only the fonts, the open packs' tables of contents, and
what the present screen has asked for.
"""

import os
from array import array

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ENTRY_SIZE = const(5)

fonts: list[array] = []
sprites: list[bytes] = []
numbers: dict[str, int] = {}  # where each sprite is in `sprites`, plus one
_texts: dict[str, bytes] = {}
_packs: "list[tuple[str, Any, bytes]]" = []  # scope, file and table; later ones hide earlier ones
_folder = ""


def speak(language: str) -> None:
    """Switch language; `load` must follow. Raises OSError, and changes nothing, if it is not installed."""
    global _folder
    folder = "/assets/%s/" % language
    sizes = [os.stat("%sfont%d" % (folder, style))[6] for style in (0, 1)]
    _folder = folder
    load([])
    fonts.clear()
    for style, size in enumerate(sizes):
        fonts.append(array("H", bytearray(size)))
        with open("%sfont%d" % (folder, style), "rb") as file:
            file.readinto(fonts[style])


def forget_texts() -> None:
    _texts.clear()


def load(scopes: list[str]) -> None:
    sprites.clear()
    numbers.clear()
    _texts.clear()
    while [pack[0] for pack in _packs] != scopes[: len(_packs)]:
        _packs.pop()[1].close()
    for scope in scopes[len(_packs) :]:
        file = open(_folder + scope, "rb")  # noqa: SIM115
        _packs.append((scope, file, file.read(_ENTRY_SIZE * int.from_bytes(file.read(2), "little"))))


def read(name: str) -> bytes | None:
    """A text, or with @ before the name a sprite, straight from the flash."""
    value = 0
    for byte in name.encode():
        value = (value * 37 + byte) & 0xFFFFFF
    key = value.to_bytes(3, "little")
    for number in range(len(_packs) - 1, -1, -1):
        _, file, table = _packs[number]
        at = table.find(key)
        while at > 0 and at % _ENTRY_SIZE:  # the same bytes by chance, across two entries
            at = table.find(key, at + 1)
        if at >= 0:
            start = file.seek(table[at + 3] | table[at + 4] << 8)
            return file.read((table[at + 8] | table[at + 9] << 8) - start)
    return None


def _need(name: str) -> bytes:
    data = read(name)
    if data is None:
        raise KeyError(name)
    return data


def sprite(name: str) -> int:
    if name not in numbers:
        sprites.append(_need("@" + name))
        numbers[name] = len(sprites)
    return numbers[name]


def tr(key: str, *values: bytes | int) -> bytes:
    """A text, with its {0} to {3} filled in. Without values it allocates only the first time."""
    text = _texts.get(key)
    if text is None:
        text = _texts[key] = _need(key)
    mark = 0
    for value in values:
        text = text.replace(b"\1\2\3\4"[mark : mark + 1], b"%d" % value if isinstance(value, int) else value)
        mark += 1
    return text
