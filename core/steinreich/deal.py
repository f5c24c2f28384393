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
from steinreich.core.steinreich.position import BLUE, RED, RIM, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_VERSION = const(1)
_COUNTS = const(3)
_SIZES = const(27)
_BAGS = const(30)
_KINDS = const(8)
_TOKENS_OF_A_KIND = const(5)

# The position's data.
_AREA_SHIFT = const(5)
_HERE = const(0x08)
_KIND = const(0x07)
_WIDTH = const(195)
_HEIGHT = const(196)
_HANDS = const(206)
_COLLECTIONS = const(212)
_BAG_SIZES = const(228)


def deal(edition: bytes, seed: bytes) -> bytearray:
    return lay_out(edition or EDITION, Rng(seed).shuffle)


def lay_out(edition: bytes, shuffle: "Callable[[bytearray], None]") -> bytearray:
    """The opening position's data. `shuffle` orders the blue tiles, the blue bag, the green tiles and so on."""
    if edition[0] > _VERSION:
        raise Newer
    sizes = edition[_SIZES:_BAGS]
    mat = _BAGS + sum(sizes)
    require(len(edition) >= mat and len(edition) == mat + (edition[1] * edition[2] + 3) // 4, "size")
    require(edition[0] == _VERSION, "version")
    check_grid(edition[1], edition[2])
    data = bytearray(_BAG_SIZES) + sizes + bytes(sum(sizes))
    data[_WIDTH] = width = edition[1]
    data[_HEIGHT] = height = edition[2]
    for at in range(_HANDS, _COLLECTIONS):
        data[at] = _TOKENS_OF_A_KIND
    at = _BAGS
    for cave in range(BLUE, RED + 1):
        squares = [cell for cell in range(width * height) if edition[mat + cell // 4] >> cell % 4 * 2 & 3 == cave]
        tiles = bytearray()
        for kind in range(_KINDS):
            tiles.extend(bytes((kind,)) * edition[_COUNTS + (cave - BLUE) * _KINDS + kind])
        require(len(tiles) == len(squares), "tile counts")
        shuffle(tiles)
        for cell, tile in zip(squares, tiles):
            check_square(cell, width, height)
            data[cell] = cave << _AREA_SHIFT | _HERE | tile
            for beside in (cell - 1, cell + 1, cell - width, cell + width):
                data[beside] = data[beside] or RIM << _AREA_SHIFT
        bag = bytearray(edition[at : at + sizes[cave - BLUE]])
        at += len(bag)
        shuffle(bag)
        data.extend(bag)
    return data


def edition_of(position: Position) -> bytes:
    """The edition that a position was dealt from."""
    head = bytearray(_BAGS)
    head[0] = _VERSION
    head[1] = position.width
    head[2] = position.height()
    mat = bytearray((head[1] * head[2] + 3) // 4)
    for cell in position.squares:
        cave = position.area(cell)
        head[_COUNTS + (cave - BLUE) * _KINDS + (position.data[cell] & _KIND)] += 1
        mat[cell // 4] |= cave << cell % 4 * 2
    for cave in range(BLUE, RED + 1):
        bag = position.bag(cave)
        head[_SIZES + cave - BLUE] = len(bag)
        head.extend(bytes(sorted(bag)))
    return bytes(head + mat)
