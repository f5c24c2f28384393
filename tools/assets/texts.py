"""The language files: texts/<language>.toml in firmware/ and in each game's folder there, a table a scope."""

import tomllib
from functools import cache
from pathlib import Path

from steinreich import firmware
from steinreich.tools.errors import UserError

FOLDER = Path(firmware.__file__).parent / "texts"
_SMALL = "_small"
_TAP = "_tap"

Texts = dict[str, dict[str, str]]


def languages() -> list[str]:
    """The language codes, English first."""
    return sorted((path.stem for path in FOLDER.glob("*.toml")), key=lambda code: (code != "en", code))


@cache
def read_texts(language: str) -> Texts:
    """The shared texts, and those of every game that has been translated."""
    scopes: Texts = {}
    for path in [FOLDER / f"{language}.toml", *sorted(FOLDER.parent.glob(f"games/*/texts/{language}.toml"))]:
        own = _read_file(path)
        if twice := sorted(own.keys() & scopes.keys()):
            raise UserError(f"{path}: [{twice[0]}] is in another file already; a game's tables start with its id")
        scopes |= own
    return scopes


def _read_file(path: Path) -> Texts:
    try:
        scopes = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise UserError(f"{path}: {error}") from error
    for scope, table in scopes.items():
        if not isinstance(table, dict) or not all(isinstance(text, str) for text in table.values()):
            raise UserError(f"{path}: [{scope}] must be a table of quoted texts")
    return scopes


def for_screen(table: dict[str, str], small: bool, tap: bool = False) -> dict[str, str]:
    """One scope's texts. `key_small` stands in for `key` on the small screen, and `key_tap` with touch alone."""
    suffixes = [_TAP] * tap + [_SMALL] * small
    return {
        key: next((table[key + suffix] for suffix in suffixes if key + suffix in table), text)
        for key, text in table.items()
        if not key.endswith((_SMALL, _TAP))
    }
