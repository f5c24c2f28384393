"""Texts, sprites and fonts of the active language.

They stay on the flash, in one file a language that holds the fonts and a pack for each scope. In memory are only the
open packs' tables of contents, and what the present screen has asked for. tools/assets/packs.py describes the file.
"""

from array import array
from binascii import crc32

from steinreich.core.compat import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_ENTRY_SIZE = const(6)
_SPRITE_HEAD = const(4)  # width, height, colours, frames a piece

fonts: "list[array[int] | None]" = [None, None, None]  # plain, bold, and the bold one's figures alone
sprites: list[list[bytes]] = []  # each is its header, then its frames in pieces small enough for a busy heap
numbers: dict[str, int] = {}  # where each sprite is in `sprites`, plus one
_texts: dict[str, bytes] = {}
_packs: list[tuple[str, bytes]] = []  # scope and table; later ones hide earlier ones
_file: "BinaryIO"


def speak(language: str) -> None:
    """Switch language; `load` must follow. Raises OSError, and changes nothing, if it is not installed."""
    global _file
    file = open("/assets/%s.packs" % language, "rb")  # noqa: SIM115
    if fonts[0]:
        _file.close()
    _file = file
    read_font(0)
    read_font(1)
    load([])


def read_font(number: int) -> "array[int]":
    """A font is the same size in every language, so another language's goes into the same buffer."""
    size = _open("font%d" % number)
    font = fonts[number] = fonts[number] or array("H", bytes(size))
    _file.readinto(font)
    return font


def forget_texts() -> bool:
    """Say whether there were any."""
    found = bool(_texts)
    _texts.clear()
    return found


def forget_sprites() -> None:
    sprites.clear()
    numbers.clear()


def load(scopes: list[str]) -> None:
    _texts.clear()
    while [pack[0] for pack in _packs] != scopes[: len(_packs)]:
        _packs.pop()
    for scope in scopes[len(_packs) :]:
        _packs.append((scope, _file.read(_open(scope))))


def _open(name: str) -> int:
    """Go to a font or to a scope's table, and say how long it is."""
    _file.seek(0)
    size = _seek(_file.read(int.from_bytes(_file.read(2), "little")), _key(name))
    if size is None:
        raise KeyError(name)
    return size


def _key(name: str) -> int:
    return crc32(name.encode()) & 0xFFFFFF


@micropython.viper
def _entry_of(table: ptr8, size: int, key: int) -> int:
    """Where a key's entry starts, or `size` if there is none. `bytes.find` takes several times as long."""
    at = 0
    while at < size and table[at] | table[at + 1] << 8 | table[at + 2] << 16 != key:
        at += _ENTRY_SIZE
    return at


def _seek(table: bytes, key: int) -> int | None:
    """Go to a table's entry and return its size, or None if there is none."""
    at = _entry_of(table, len(table), key)
    if at == len(table):
        return None
    start = _file.seek(int.from_bytes(table[at + 3 : at + 6], "little"))
    return int.from_bytes(table[at + 9 : at + 12], "little") - start


def find(name: str) -> int | None:
    """Go to a text or (with @ before the name) a sprite and return its size, or None if no open pack has it."""
    key = _key(name)
    for number in range(len(_packs) - 1, -1, -1):
        size = _seek(_packs[number][1], key)
        if size is not None:
            return size
    return None


def _need(name: str) -> int:
    size = find(name)
    if size is None:
        raise KeyError(name)
    return size


def sprite(name: str) -> int:
    if name not in numbers:
        left = _need("@" + name)
        head = _file.read(_SPRITE_HEAD)
        parts = [head + _file.read(2 * head[2])]
        left -= len(parts[0])
        piece = (head[0] + 1) // 2 * head[1] * head[3]
        while left:
            parts.append(_file.read(min(piece, left)))
            left -= len(parts[-1]) or left
        sprites.append(parts)
        numbers[name] = len(sprites)
    return numbers[name]


def read_again(name: str, parts: list[bytes], piece: int) -> None:
    """Bring back one of a sprite's pieces, counted from 0, that `Canvas.forget_unseen` has left empty."""
    head = parts[0]
    size = (head[0] + 1) // 2 * head[1] * head[3]
    start = len(head) + piece * size
    left = _need("@" + name) - start
    _file.seek(start, 1)
    parts[1 + piece] = _file.read(min(size, left))


def tr(key: str, *values: bytes | int) -> bytes:
    """A text, with its {0} to {3} filled in. Without values it allocates only the first time."""
    text = _texts.get(key)
    if text is None:
        text = _texts[key] = _file.read(_need(key))
    mark = 0
    for value in values:
        text = text.replace(b"\1\2\3\4"[mark : mark + 1], b"%d" % value if isinstance(value, int) else value)
        mark += 1  # noqa: SIM113 (enumerate would allocate)
    return text
