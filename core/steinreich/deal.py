"""From an edition to the opening position, and back. Needed only when a game starts, so it can be released.

An edition's bytes are: the format's version, the mat's width and height, eight tile counts for each cave, the three
bag sizes, the three bags (each sorted), and the mat at two bits a cell, 0 or the cave. Every cell beside a square
that is not a square itself is a rim space. `lay_out` refuses bytes that cannot be laid out, and `deal_check` says
whether the result can be played.
"""

from steinreich.core.compat import const
from steinreich.core.game import Newer, require
from steinreich.core.rng import Rng
from steinreich.core.steinreich.builtin import EDITION
from steinreich.core.steinreich.deal_check import check_grid, check_square
from steinreich.core.steinreich.layout import (
    AREA_SHIFT,
    BAG_SIZES_AT,
    BLUE_CAVE,
    COLLECTIONS_AT,
    EDITION_VERSION,
    FREE_SPACE,
    HANDS_AT,
    HEIGHT_AT,
    KIND_BITS,
    PRESENT,
    RED_CAVE,
    TILE_KINDS,
    TOKENS_OF_A_KIND,
    WIDTH_AT,
)
from steinreich.core.steinreich.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Offsets in an edition's bytes.
_COLUMNS = const(1)
_ROWS = const(2)
_COUNTS = const(3)
_SIZES = const(27)
_BAGS = const(30)

_CELLS_A_BYTE = const(4)
_CELL_BITS = const(2)
_CELL_MASK = const(3)


def _mat_size(cells: int) -> int:
    return (cells + _CELLS_A_BYTE - 1) // _CELLS_A_BYTE


def _cave_at(edition: bytes, mat: int, cell: int) -> int:
    return edition[mat + cell // _CELLS_A_BYTE] >> cell % _CELLS_A_BYTE * _CELL_BITS & _CELL_MASK


def deal(edition: bytes, seed: bytes) -> bytearray:
    return lay_out(edition or EDITION, Rng(seed).shuffle)


def lay_out(edition: bytes, shuffle: "Callable[[bytearray], None]") -> bytearray:
    """The opening position's data. `shuffle` orders the blue tiles, the blue bag, the green tiles and so on."""
    if edition[0] > EDITION_VERSION:
        raise Newer
    sizes = edition[_SIZES:_BAGS]
    mat = _BAGS + sum(sizes)
    require(len(edition) >= mat, "size")
    width, height = edition[_COLUMNS], edition[_ROWS]
    require(len(edition) == mat + _mat_size(width * height), "size")
    require(edition[0] == EDITION_VERSION, "version")
    check_grid(width, height)
    data = bytearray(BAG_SIZES_AT) + sizes + bytes(sum(sizes))
    data[WIDTH_AT] = width
    data[HEIGHT_AT] = height
    for at in range(HANDS_AT, COLLECTIONS_AT):
        data[at] = TOKENS_OF_A_KIND
    at = _BAGS
    for cave in range(BLUE_CAVE, RED_CAVE + 1):
        squares = [cell for cell in range(width * height) if _cave_at(edition, mat, cell) == cave]
        tiles = bytearray()
        for kind in range(TILE_KINDS):
            tiles.extend(bytes((kind,)) * edition[_COUNTS + (cave - BLUE_CAVE) * TILE_KINDS + kind])
        require(len(tiles) == len(squares), "tile counts")
        shuffle(tiles)
        for cell, tile in zip(squares, tiles):
            check_square(cell, width, height)
            data[cell] = cave << AREA_SHIFT | PRESENT | tile
            for beside in (cell - 1, cell + 1, cell - width, cell + width):
                data[beside] = data[beside] or FREE_SPACE
        bag = bytearray(edition[at : at + sizes[cave - BLUE_CAVE]])
        at += len(bag)
        shuffle(bag)
        data.extend(bag)
    return data


def replace_tile(view: View, square: int, kind: int) -> None:
    """Put another tile on a square of the opening position, as the tutorial does."""
    view.data[square] = view.data[square] & ~KIND_BITS | kind


def edition_of(view: View) -> bytes:
    """The edition that a position was dealt from."""
    head = bytearray(_BAGS)
    head[0] = EDITION_VERSION
    head[_COLUMNS] = view.width
    head[_ROWS] = view.height()
    mat = bytearray(_mat_size(view.width * view.height()))
    for cell in view.squares:
        cave = view.area(cell)
        head[_COUNTS + (cave - BLUE_CAVE) * TILE_KINDS + view.dealt(cell)] += 1
        mat[cell // _CELLS_A_BYTE] |= cave << cell % _CELLS_A_BYTE * _CELL_BITS
    for cave in range(BLUE_CAVE, RED_CAVE + 1):
        bag = view.bag(cave)
        head[_SIZES + cave - BLUE_CAVE] = len(bag)
        head.extend(bytes(sorted(bag)))
    return bytes(head + mat)
