"""Reads an edition from its TOML file."""

import re
import textwrap
from os import PathLike
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich.editions.edition import (
    EDITION_VERSION,
    RIM,
    ROCK,
    SQUARES,
    Edition,
    EditionError,
    check_extent,
)
from steinreich.tools.games.steinreich.editions.names import CAVES, TILES, VARIABLE_AMETHYSTS, amethyst_code
from steinreich.tools.games.steinreich.editions.syntax import parse_toml
from steinreich.tools.typed import listed, plain_marks, quote, read_text, readings, suggest

BUILTIN_FILE = Path(__file__).with_name("builtin.toml")
_SIZE_LIMIT = 64 * 1024
_SYNONYMS = {f"{tile}s": tile for tile in TILES} | {"rock crystal": "crystal", "red beryl": "beryl"}


def read_edition(path: str | PathLike[str]) -> Edition:
    text = read_text(path, "an edition", _SIZE_LIMIT)
    try:
        return parse_edition(text)
    except EditionError as error:
        raise UserError(f"{path}: {error}") from error


def parse_edition(text: str) -> Edition:
    """The first reading of the text that is an edition. Failing that, the fault of the first that is TOML."""
    faults: list[EditionError] = []
    syntax_faults: list[EditionError] = []
    for reading in readings(text):
        try:
            document = parse_toml(reading)
        except EditionError as error:
            syntax_faults.append(error)
            continue
        try:
            return _edition(document)
        except EditionError as error:
            faults.append(error)
    raise faults[0] if faults else syntax_faults[-1]


def _edition(document: dict[str, Any]) -> Edition:
    if any(key.lower() == "format" and _count(value, "'format'") > EDITION_VERSION for key, value in document.items()):
        raise EditionError("this edition is in a later format; update steinreich to read it")
    top = _table(document, "the file", ("format", "name", "mat", *CAVES))
    if "mat" not in top:
        raise EditionError("'mat' is missing; `steinreich edition show` prints a file to start from")
    mat = _mat(top["mat"])
    tiles, bags = [], []
    for cave in CAVES:
        if cave not in top:
            raise EditionError(f"the [{cave}] section is missing")
        section = _table(top[cave], f"[{cave}]", (*TILES, "bag"))
        if "bag" not in section:
            raise EditionError(f"[{cave}] has no 'bag'")
        tiles.append(tuple(_count(section.get(tile, 0), f"'{tile}' in [{cave}]") for tile in TILES))
        bags.append(_bag(section["bag"], cave))
    return Edition(mat, tuple(tiles), tuple(bags))


def _table(table: Any, where: str, keys: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise EditionError(f"{where} must be a section, with its name in brackets on a line of its own")
    found = {}
    for typed, value in table.items():
        key = " ".join(re.split(r"[\s_-]+", plain_marks(typed).lower().strip()))
        key = _SYNONYMS.get(key, key)
        if key not in keys:
            hint = f"it belongs above [{CAVES[0]}]" if key in ("mat", "format", "name") else suggest(key, keys)
            raise EditionError(f"unknown key {quote(typed)} in {where}; {hint}")
        if key in found:
            raise EditionError(f"'{key}' is given twice in {where}")
        found[key] = value
    return found


def _whole(value: Any) -> str:
    """A value as it would be typed, so that 5, "5" and 5.0 read alike. A list, table or huge number is empty."""
    if isinstance(value, list | dict) or (isinstance(value, int) and value.bit_length() > 64):
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip().lower()


def _count(value: Any, what: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", _whole(value)):
        raise EditionError(f"{what} must be a whole number, 0 or more, not {quote(value)}")
    return int(_whole(value))


def _bag(value: Any, cave: str) -> tuple[int, ...]:
    names = value.replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(names, list):
        raise EditionError(f'the {cave} bag must be a list, such as [4, 5, "ones"]')
    codes = []
    for name in names:
        code = amethyst_code(_whole(name))
        if code is None:
            raise EditionError(
                f"{quote(name)} in the {cave} bag is no amethyst; "
                f"expected points from 1 to 99, {listed(VARIABLE_AMETHYSTS, 'or')}"
            )
        codes.append(code)
    return tuple(sorted(codes))


def _mat(value: Any) -> tuple[str, ...]:
    """Rows of equal length, without bare rock below or to the right."""
    if isinstance(value, list) and all(isinstance(row, str) for row in value):
        value = "\n".join(value)
    if not isinstance(value, str):
        raise EditionError('the mat must be a picture between two lines of """')
    lines = [line.partition("#")[0].rstrip() for line in plain_marks(value).lower().split("\n")]
    lines = [line for line in lines if line]
    if lines and len(heading := "".join(lines[0].split())) > 2 and ascii_lowercase.startswith(heading):
        lines = [re.sub(r"^\s*\d+", lambda number: " " * len(number[0]), line) for line in lines[1:]]
    if any(ROCK in line for line in lines):
        lines = ["".join(line.split()) for line in lines]
    else:  # a picture without dots uses spaces for rock
        lines = textwrap.dedent("\n".join(lines)).replace(" ", ROCK).split("\n")
    rows = [line.upper().replace(RIM.upper(), RIM).rstrip(ROCK) for line in lines]
    for number, row in enumerate(rows, 1):
        if odd := row.strip(SQUARES + RIM + ROCK):
            raise EditionError(f"row {number} of the mat has {quote(odd[0].lower())}; expected B, G, R, o or a dot")
    while rows and not rows[-1]:
        rows.pop()
    if not rows:
        raise EditionError("the mat is empty")
    check_extent(rows)  # before the rows are filled up
    width = max(map(len, rows))
    return tuple(row.ljust(width, ROCK) for row in rows)
