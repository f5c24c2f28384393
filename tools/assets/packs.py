"""One file a language, since each file takes whole blocks of the flash: the fonts, and a pack for each scope.

A *table* has a 24-bit hash of each entry's name and its 24-bit place in the file; a last row marks the end. The file
begins with the size of its main table (16 bits) and that table, whose entries are the fonts and the scopes' own tables.
Those list the texts and sprites. Numbers are little-endian.
"""

from binascii import crc32
from collections.abc import Sized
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
_ENTRY_SIZE = 6
_PLACEHOLDERS = 4


def _name_hash(name: str) -> int:
    """What the firmware's `packs._key` computes."""
    return crc32(name.encode()) & 0xFFFFFF


def _table_size(entries: Sized) -> int:
    return _ENTRY_SIZE * (len(entries) + 1)


def _table(scope: str, entries: dict[str, bytes], place: int) -> bytes:
    """The table of entries that lie one after the other from `place`."""
    hashes: dict[int, str] = {}
    table = b""
    for name, data in [*entries.items(), ("", b"")]:
        if (twin := hashes.setdefault(_name_hash(name), name)) != name:
            raise UserError(f"[{scope}]: '{name}' and '{twin}' have the same hash; rename one")
        table += _name_hash(name).to_bytes(3, "little") + place.to_bytes(3, "little")
        place += len(data)
    return table


def _file(compiled_fonts: dict[str, bytes], packs: dict[str, dict[str, bytes]]) -> bytes:
    main_size = _table_size(compiled_fonts | packs)
    after_main = 2 + main_size
    place = after_main + sum(map(len, compiled_fonts.values())) + sum(map(_table_size, packs.values()))
    parts, data = dict(compiled_fonts), b""
    for scope, entries in packs.items():
        parts[scope] = _table(scope, entries, place + len(data))
        data += b"".join(entries.values())
    return main_size.to_bytes(2, "little") + _table("scopes", parts, after_main) + b"".join(parts.values()) + data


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
def _build(small: bool, tap: bool) -> dict[str, bytes]:
    art = {path.stem: compile_art(path, small) for path in sorted(Path(firmware.__file__).parent.glob("**/art/*.txt"))}
    # Every language offers all the others under their own names.
    names = {f"in_{code}": read_texts(code).get("menus", {}).get("language_name", code) for code in languages()}
    names["languages"] = " ".join(languages())
    english = read_texts("en")
    for game_id in GAME_IDS:
        _complete(game_id, english, art)
    packs: dict[str, dict[str, dict[str, bytes]]] = {}
    compiled_fonts: dict[str, list[bytes]] = {}
    for language in languages():
        own = read_texts(language)  # what a translation lacks so far is shown in English
        texts = {
            scope: for_screen(table, small, tap) | for_screen(own.get(scope, {}), small, tap)
            for scope, table in english.items()
        }
        texts["menus"] |= names
        letters = fonts.alphabet("".join(text for table in texts.values() for text in table.values()))
        packs[language] = {
            scope: {key: _encode(text, letters) for key, text in texts.get(scope, {}).items()}
            | {f"@{name}": sprite for name, sprite in art.get(scope, {}).items()}
            for scope in sorted(texts.keys() | art.keys())
        }
        compiled_fonts[language] = [fonts.compile_font(name, letters) for name in _FONTS[small]]
        compiled_fonts[language].append(fonts.compile_figures(_FONTS[small][1]))
    # The firmware reads each language's font into the same buffer.
    sizes = [max(map(len, font)) for font in zip(*compiled_fonts.values(), strict=True)]
    return {
        f"assets/{language}.packs": _file(
            {f"font{style}": font.ljust(sizes[style], b"\0") for style, font in enumerate(compiled_fonts[language])},
            packs[language],
        )
        for language in languages()
    }


def build_assets(small: bool, tap: bool = False) -> dict[str, bytes]:
    """The files under /assets by their path, for one screen size and for a board with buttons or with touch alone."""
    return dict(_build(small, tap))
