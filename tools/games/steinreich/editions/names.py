"""What Steinreich's places, tiles and amethysts are called in editions and records."""

import re
from string import ascii_lowercase

from steinreich.core.steinreich.layout import ONES

CAVES = ("blue", "green", "red")
TILES = ("sun", "moon", "star", "crystal", "opal", "emerald", "beryl", "geode")
VARIABLE_AMETHYSTS = ("ones", "threes", "blue", "deep")


def place_name(x: int, y: int) -> str:
    return f"{ascii_lowercase[x]}{y + 1}"


def amethyst_name(code: int) -> str:
    return str(code) if code < ONES else VARIABLE_AMETHYSTS[code - ONES]


def amethyst_code(name: str) -> int | None:
    if name in VARIABLE_AMETHYSTS:
        return ONES + VARIABLE_AMETHYSTS.index(name)
    return int(name) if re.fullmatch("0?[1-9]|[1-9][0-9]", name) else None


def framed(rows: list[str]) -> list[str]:
    """A picture of the mat, one character a cell, spread out between its column letters and row numbers."""
    lines = ["    " + " ".join(ascii_lowercase[: len(rows[0])])]
    return lines + [f"{y:2}  {' '.join(row)}".rstrip() for y, row in enumerate(rows, 1)]
