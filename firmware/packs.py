"""Texts, sprites and fonts of the active language.

They stay on the flash, in one pack a scope. In memory are only the fonts, the open packs' tables of contents, and
what the present screen has asked for.
"""

from array import array
from binascii import crc32

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_FROM_THE_END = const(2)
_ENTRY_SIZE = const(5)
_SPRITE_HEAD = const(4)  # width, height, colours, frames a piece

fonts: list[array] = []
sprites: list[list[bytes]] = []  # each is its header, then its frames in pieces small enough for a busy heap
numbers: dict[str, int] = {}  # where each sprite is in `sprites`, plus one
_texts: dict[str, bytes] = {}
_packs: "list[tuple[str, BinaryIO, bytes]]" = []  # scope, file and table; later ones hide earlier ones
_folder = ""


def speak(language: str) -> None:
    """Switch language; `load` must follow. Raises OSError, and changes nothing, if it is not installed."""
    global _folder
    folder = "/assets/%s/" % language
    for style in (0, 1):
        with open("%sfont%d" % (folder, style), "rb") as file:
            if len(fonts) == style:  # a font is the same size in every language, so its buffer is made once
                fonts.append(array("H", bytes(file.seek(0, _FROM_THE_END))))
                file.seek(0)
            file.readinto(fonts[style])
    _folder = folder
    load([])


def forget_texts() -> None:
    _texts.clear()


def forget_sprites() -> None:
    sprites.clear()
    numbers.clear()


def load(scopes: list[str]) -> None:
    _texts.clear()
    while [pack[0] for pack in _packs] != scopes[: len(_packs)]:
        _packs.pop()[1].close()
    for scope in scopes[len(_packs) :]:
        file = open(_folder + scope, "rb")  # noqa: SIM115
        _packs.append((scope, file, file.read(_ENTRY_SIZE * int.from_bytes(file.read(2), "little"))))


def find(name: str) -> "tuple[BinaryIO, int] | None":
    """The file, standing at a text or (with @ before the name) a sprite, and that entry's size."""
    key = crc32(name.encode()).to_bytes(4, "little")[:3]
    for number in range(len(_packs) - 1, -1, -1):
        _, file, table = _packs[number]
        at = table.find(key)
        while at > 0 and at % _ENTRY_SIZE:  # the same bytes by chance, across two entries
            at = table.find(key, at + 1)
        if at >= 0:
            return file, (table[at + 8] | table[at + 9] << 8) - file.seek(table[at + 3] | table[at + 4] << 8)
    return None


def _need(name: str) -> "tuple[BinaryIO, int]":
    found = find(name)
    if found is None:
        raise KeyError(name)
    return found


def sprite(name: str) -> int:
    if name not in numbers:
        file, left = _need("@" + name)
        head = file.read(_SPRITE_HEAD)
        parts = [head + file.read(2 * head[2])]
        left -= len(parts[0])
        piece = (head[0] + 1) // 2 * head[1] * head[3]
        while left:
            parts.append(file.read(min(piece, left)))
            left -= len(parts[-1]) or left
        sprites.append(parts)
        numbers[name] = len(sprites)
    return numbers[name]


def tr(key: str, *values: bytes | int) -> bytes:
    """A text, with its {0} to {3} filled in. Without values it allocates only the first time."""
    text = _texts.get(key)
    if text is None:
        file, size = _need(key)
        text = _texts[key] = file.read(size)
    mark = 0
    for value in values:
        text = text.replace(b"\1\2\3\4"[mark : mark + 1], b"%d" % value if isinstance(value, int) else value)
        mark += 1  # noqa: SIM113 (enumerate would allocate)
    return text
