"""One pack a scope and language: its texts and sprites behind a table of name hashes."""

from binascii import crc32
from functools import cache
from pathlib import Path

from steinreich import firmware
from steinreich.core.games import GAME_IDS, facts
from steinreich.tools.assets import fonts
from steinreich.tools.assets.art import compile_art
from steinreich.tools.assets.texts import Texts, for_screen, languages, read_texts
from steinreich.tools.errors import UserError
from steinreich.tools.games import require_files

_FONTS = {False: ("text", "heading"), True: ("tiny", "text-bold")}
_ENTRY_SIZE = 5
_PLACEHOLDERS = 4


def _name_hash(name: str) -> int:
    """What the firmware's `packs.find` computes."""
    return crc32(name.encode()) & 0xFFFFFF


def _pack(scope: str, entries: dict[str, bytes]) -> bytes:
    """The number of entries; for each a 24-bit hash and a 16-bit offset (the last marks the end); the data."""
    hashes: dict[int, str] = {}
    table, offset = b"", 2 + _ENTRY_SIZE * (len(entries) + 1)
    for name, data in [*entries.items(), ("", b"")]:
        if (twin := hashes.setdefault(_name_hash(name), name)) != name:
            raise UserError(f"[{scope}]: '{name}' and '{twin}' have the same hash; rename one")
        table += _name_hash(name).to_bytes(3, "little") + offset.to_bytes(2, "little")
        offset += len(data)
    return (len(entries) + 1).to_bytes(2, "little") + table + b"".join(entries.values())


def _encode(text: str, letters: str) -> bytes:
    for index in range(_PLACEHOLDERS):
        text = text.replace(f"{{{index}}}", chr(1 + index))
    return fonts.encode(text, letters)


def _complete(game_id: str, english: Texts, art: dict[str, dict[str, bytes]]) -> None:
    """Refuse a game that lacks what the shared screens show of it, and add to `art` what has a default."""
    require_files(game_id)
    folder, cover = f"firmware/games/{game_id}", f"{game_id}_cover"
    names = ["title", "blurb", "credit", *(f"seat{seat}" for seat in range(facts(game_id).most_seats))]
    names += [name for choice, values in facts(game_id).choices for name in (choice, *values)]
    for scope, keys in ((cover, names), (f"{game_id}_rules", ["title1", "page1"])):
        if missing := [key for key in keys if key not in english.get(scope, {})]:
            raise UserError(f"{folder}/texts/en.toml: [{scope}] lacks {', '.join(missing)}")
    if "emblem" not in art[cover]:
        raise UserError(f"{folder}/art/{cover}.txt needs the sprite 'emblem' for both screen sizes")
    art.setdefault(f"{game_id}_box", {}).setdefault("cover", art[cover]["emblem"])
    art.setdefault(game_id, {})  # the play screen opens this pack even if it is empty


@cache
def _build(small: bool) -> dict[str, bytes]:
    art = {path.stem: compile_art(path, small) for path in sorted(Path(firmware.__file__).parent.glob("**/art/*.txt"))}
    # Every language offers all the others under their own names.
    names = {f"in_{code}": read_texts(code).get("menus", {}).get("language_name", code) for code in languages()}
    names["languages"] = " ".join(languages())
    english = read_texts("en")
    for game_id in GAME_IDS:
        _complete(game_id, english, art)
    files = {}
    for language in languages():
        own = read_texts(language)  # what a translation lacks so far is shown in English
        texts = {
            scope: for_screen(table, small) | for_screen(own.get(scope, {}), small) for scope, table in english.items()
        }
        texts["menus"] |= names
        letters = fonts.alphabet("".join(text for table in texts.values() for text in table.values()))
        for scope in sorted(texts.keys() | art.keys()):
            entries = {key: _encode(text, letters) for key, text in texts.get(scope, {}).items()}
            entries |= {f"@{name}": sprite for name, sprite in art.get(scope, {}).items()}
            files[f"assets/{language}/{scope}"] = _pack(scope, entries)
        for style, name in enumerate(_FONTS[small]):
            files[f"assets/{language}/font{style}"] = fonts.compile_font(name, letters)
    for style in range(len(_FONTS[small])):  # the firmware reads each language's font into the same buffer
        paths = [f"assets/{language}/font{style}" for language in languages()]
        size = max(len(files[path]) for path in paths)
        files |= {path: files[path].ljust(size, b"\0") for path in paths}
    return files


def build_assets(small: bool) -> dict[str, bytes]:
    """The files under /assets for one screen size, by their path."""
    return dict(_build(small))
