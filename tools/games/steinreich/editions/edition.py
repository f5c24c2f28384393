"""An edition of Steinreich: what makes one playable, and its bytes, which core/steinreich/deal.py describes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from steinreich.core.steinreich.layout import (
    CELESTITES,
    EDITION_VERSION,
    GEODE,
    LARGEST_BAG,
    MOST_AMETHYSTS,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_SHAPES,
    ONES,
    TOKENS,
)
from steinreich.tools.games.steinreich.editions.names import CAVES, TILES, VARIABLE_AMETHYSTS, place_name
from steinreich.tools.typed import counted

SQUARES, RIM, ROCK = "BGR", "o", "."
_HEAD = 3 + len(CAVES) * (len(TILES) + 1)


class EditionError(ValueError):
    """Why an edition cannot be played."""


@dataclass(frozen=True)
class Edition:
    """Making one checks it."""

    mat: tuple[str, ...]  # rows of equal length
    tiles: tuple[tuple[int, ...], ...]  # by cave, then by kind
    bags: tuple[tuple[int, ...], ...]  # by cave

    def __post_init__(self) -> None:
        self._check_size()
        self._check_rims()
        for cave in range(len(CAVES)):
            self._check_cave(cave)
        if (cheap := sum(self.tiles[0][: CELESTITES + 1])) < 2:
            raise EditionError(
                f"the blue cave has {counted(cheap, '1-point gem')}, but needs 2 so that both companions can be placed"
            )
        self._check_amethysts()

    @property
    def width(self) -> int:
        return len(self.mat[0]) if self.mat else 0

    def count(self, letter: str) -> int:
        return sum(row.count(letter) for row in self.mat)

    def _check_size(self) -> None:
        check_extent(self.mat)
        runs = sum(len(re.findall(f"[{SQUARES}]+", row)) for row in self.mat)
        places = sum(map(self.count, SQUARES + RIM))
        if places + runs > MOST_SHAPES:
            raise EditionError(
                f"the mat is too large for the screen: {places} squares and rim spaces, "
                f"where a mat of this shape may have {MOST_SHAPES - runs}"
            )

    def _check_amethysts(self) -> None:
        for cave, bag in zip(CAVES, self.bags, strict=True):
            if len(bag) > LARGEST_BAG:
                raise EditionError(
                    f"the {cave} bag holds {len(bag)} amethysts, but the screen has room for {LARGEST_BAG}"
                )
        codes = [code for bag in self.bags for code in bag]
        if len(codes) > MOST_AMETHYSTS:
            raise EditionError(f"the bags hold {len(codes)} amethysts, but the screen has room for {MOST_AMETHYSTS}")
        for code, name in enumerate(VARIABLE_AMETHYSTS, ONES):
            if codes.count(code) > 1:
                raise EditionError(f"the variable amethyst '{name}' may be in the bags only once")

    def _check_rims(self) -> None:
        """Every line of sight through a cave must end on a rim space, and every rim space must see something."""
        for y, row in enumerate(self.mat):
            for x, letter in enumerate(row):
                name, around = place_name(x, y), dict(_neighbours(self.mat, x, y))
                if letter == RIM and not set(around.values()) & set(SQUARES):
                    raise EditionError(f"the rim space {name} touches no cave")
                for side, other in around.items():
                    if letter in SQUARES and other not in (letter, RIM):
                        raise EditionError(
                            f"the {CAVES[SQUARES.index(letter)]} square {name} needs a rim space ('o') {side} it"
                            + (", between the two caves" if other in SQUARES else "")
                        )
        if self.count(RIM) < TOKENS:
            raise EditionError(
                f"too few rim spaces: the mat has {self.count(RIM)}, and the {TOKENS} tokens need one each"
            )

    def _check_cave(self, cave: int) -> None:
        name, tiles, bag = CAVES[cave], self.tiles[cave], self.bags[cave]
        squares = self.count(SQUARES[cave])
        if not squares:
            raise EditionError(f"the mat has no {name} cave (no '{SQUARES[cave]}')")
        if sum(tiles) != squares:
            raise EditionError(
                f"the {name} tile counts add up to {sum(tiles)}, but must fill the cave's {counted(squares, 'square')}"
            )
        if cave and any(tiles[:CELESTITES]):
            raise EditionError(f"the {name} cave has celestites (sun, moon or star), which belong in the blue cave")
        sets = min(tiles[:CELESTITES])
        if len(bag) < tiles[GEODE] + sets:
            draws = counted(tiles[GEODE], "geode") + (f" and {counted(sets, 'celestite set')}" if sets else "")
            raise EditionError(
                f"the {name} bag can run dry: it holds {counted(len(bag), 'amethyst')}, "
                f"but {draws} can draw {tiles[GEODE] + sets}"
            )
        if not all(0 < code < ONES + len(VARIABLE_AMETHYSTS) for code in bag):
            raise EditionError(f"the {name} bag holds an unknown amethyst")

    def to_bytes(self) -> bytes:
        data = bytearray((EDITION_VERSION, self.width, len(self.mat)))
        for part in (*self.tiles, [len(bag) for bag in self.bags], *map(sorted, self.bags)):
            data.extend(part)
        caves = [SQUARES.find(letter) + 1 for letter in "".join(self.mat)]
        for at in range(0, len(caves), 4):
            data.append(sum(cave << 2 * i for i, cave in enumerate(caves[at : at + 4])))
        return bytes(data)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Edition":
        if data and data[0] > EDITION_VERSION:
            raise EditionError("the edition is in a later format; update steinreich to read it")
        sizes = data[_HEAD - len(CAVES) : _HEAD]
        if len(data) < _HEAD or len(data) != _HEAD + sum(sizes) + (data[1] * data[2] + 3) // 4:
            raise EditionError("the edition is cut short or damaged")
        width, height, *rest = data[1:]
        stream = iter(rest)
        tiles = tuple(tuple(next(stream) for _ in TILES) for _ in CAVES)
        sizes = [next(stream) for _ in CAVES]
        bags = tuple(tuple(next(stream) for _ in range(size)) for size in sizes)
        cells = "".join((ROCK + SQUARES)[byte >> shift & 3] for byte in stream for shift in (0, 2, 4, 6))
        return cls(_with_rims(tuple(cells[y * width : (y + 1) * width] for y in range(height))), tiles, bags)


def check_extent(rows: Sequence[str]) -> None:
    """Refuses a mat with too many rows or columns. The rows may lack their last bare rock."""
    width = max(map(len, rows), default=0)
    if width > MOST_COLUMNS or len(rows) > MOST_ROWS:
        margin = not rows[0].strip(ROCK) or all(row[:1] in ("", ROCK) for row in rows)
        raise EditionError(
            f"the mat is too large for the screen: {width} columns by {len(rows)} rows, where "
            f"{MOST_COLUMNS} by {MOST_ROWS} fit" + ("; remove the bare rock above it and to its left" * margin)
        )


def _neighbours(mat: tuple[str, ...], x: int, y: int) -> Iterator[tuple[str, str]]:
    for side, dx, dy in (("above", 0, -1), ("to the left of", -1, 0), ("to the right of", 1, 0), ("below", 0, 1)):
        inside = 0 <= y + dy < len(mat) and 0 <= x + dx < len(mat[0])
        yield side, mat[y + dy][x + dx] if inside else ROCK


def _with_rims(mat: tuple[str, ...]) -> tuple[str, ...]:
    def letter(x: int, y: int) -> str:
        beside_a_cave = any(other != ROCK for _, other in _neighbours(mat, x, y))
        return RIM if mat[y][x] == ROCK and beside_a_cave else mat[y][x]

    return tuple("".join(letter(x, y) for x in range(len(row))) for y, row in enumerate(mat))
