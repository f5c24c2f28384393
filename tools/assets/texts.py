"""The language files: firmware/texts/<language>.toml, a table a scope."""

import tomllib
from functools import cache
from pathlib import Path

from steinreich import firmware
from steinreich.tools.errors import UserError

FOLDER = Path(firmware.__file__).parent / "texts"
_SMALL = "_small"

Texts = dict[str, dict[str, str]]


def languages() -> list[str]:
    """The language codes, English first."""
    return sorted((path.stem for path in FOLDER.glob("*.toml")), key=lambda code: (code != "en", code))


@cache
def read_texts(language: str) -> Texts:
    path = FOLDER / f"{language}.toml"
    try:
        scopes = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise UserError(f"{path}: {error}") from error
    for scope, table in scopes.items():
        if not isinstance(table, dict) or not all(isinstance(text, str) for text in table.values()):
            raise UserError(f"{path}: [{scope}] must be a table of quoted texts")
    return scopes


def for_screen(table: dict[str, str], small: bool) -> dict[str, str]:
    """One scope's texts, where `key_small` stands in for `key` on the small screen."""
    return {
        key: table.get(key + _SMALL, text) if small else text for key, text in table.items() if not key.endswith(_SMALL)
    }
