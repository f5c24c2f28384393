"""Texts, sprites and fonts of the active language. Only the scopes that open screens name are in memory."""

import os
from array import array

from steinreich.firmware.ui.raster import find

packs: list[bytes] = []  # later scopes hide earlier ones
fonts: list[array] = []
sprites: dict[str, int] = {}  # pack number << 16 | offset, for the names used since the last `load`
_texts: dict[str, bytes] = {}
_scopes: list[str] = []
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
        fonts.append(array("H", bytes(size)))
        with open("%sfont%d" % (folder, style), "rb") as file:
            file.readinto(fonts[style])


def load(scopes: list[str]) -> None:
    sprites.clear()
    _texts.clear()
    while _scopes != scopes[: len(_scopes)]:
        _scopes.pop()
        packs.pop()
    for scope in scopes[len(_scopes) :]:
        path = _folder + scope
        with open(path, "rb") as file:
            packs.append(file.read(os.stat(path)[6]))
        _scopes.append(scope)


def locate(name: str) -> tuple[int, int, int] | None:
    """The pack that holds a name, and where its data starts and ends. A sprite's name starts with @."""
    key = name.encode()
    for number in range(len(packs) - 1, -1, -1):
        pack = packs[number]
        at = find(pack, key, len(key))
        if at:
            return number, pack[at] | pack[at + 1] << 8, pack[at + 5] | pack[at + 6] << 8
    return None


def _need(name: str) -> tuple[int, int, int]:
    place = locate(name)
    if place is None:
        raise KeyError(name)
    return place


def sprite(name: str) -> int:
    number, start, _ = _need("@" + name)
    place = sprites[name] = number << 16 | start
    return place


def tr(key: str, *values: bytes | int) -> bytes:
    """A text, with its {0} to {3} filled in. Without values it allocates only the first time."""
    text = _texts.get(key)
    if text is None:
        number, start, end = _need(key)
        text = _texts[key] = packs[number][start:end]
    mark = 0
    for value in values:
        text = text.replace(b"\1\2\3\4"[mark : mark + 1], b"%d" % value if isinstance(value, int) else value)
        mark += 1
    return text
