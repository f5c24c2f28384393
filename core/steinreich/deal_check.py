"""What makes a deal playable, whether it comes from an edition or from a save. It is released with `deal`.

These are the limits of tools/games/steinreich/editions/edition.py, which explains a refusal to an edition's author.
"""

from steinreich.core.compat import const
from steinreich.core.game import require
from steinreich.core.steinreich.position import BLUE, GEODE, ONES, RED, RIM, Position

_MOST_COLUMNS = const(15)
_MOST_ROWS = const(13)
_MOST_SHAPES = const(180)  # that the screen can list: squares, rim spaces and unbroken rows of squares
_LARGEST_BAG = const(8)
_MOST_AMETHYSTS = const(16)
_VARIABLE_AMETHYSTS = const(4)
_TOKENS = const(30)
_CELESTITES = const(3)  # the first kinds of tile; the crystal follows
_KINDS = const(8)

# The position's data.
_CELLS = const(195)
_AREA_SHIFT = const(5)
_KIND = const(0x07)


def check_grid(width: int, height: int) -> None:
    require(0 < width <= _MOST_COLUMNS and 0 < height <= _MOST_ROWS, "mat size")


def check_square(cell: int, width: int, height: int) -> None:
    """A square has a cell on each of its four sides."""
    require(0 < cell % width < width - 1 and 0 < cell // width < height - 1, "square on the edge")


def check_deal(position: Position) -> set[int]:
    """Raise ValueError unless the mat, the tiles as dealt and the bags make a game. Returns the rim spaces."""
    rims = _check_mat(position)
    _check_caves(position)
    return rims


def _check_mat(position: Position) -> set[int]:
    """Every line of sight ends on a rim space, and all else is bare rock."""
    data, squares = position.data, position.squares
    width, height = position.width, position.height()
    check_grid(width, height)
    rims = set()
    rows = 0
    for cell in squares:
        check_square(cell, width, height)
        cave = data[cell] >> _AREA_SHIFT
        for beside in (cell - 1, cell + 1, cell - width, cell + width):
            area = data[beside] >> _AREA_SHIFT
            if area != cave:
                require(area == RIM, "no rim")
                rims.add(beside)
                rows += beside == cell - 1
    places = len(squares) + len(rims)
    require(bytes(data[:_CELLS]).count(b"\0") == _CELLS - places, "rock")
    require(len(rims) >= _TOKENS and places + rows <= _MOST_SHAPES, "mat size")
    return rims


def _check_caves(position: Position) -> None:
    dealt = [[0] * _KINDS for _ in range(RED + 1)]  # by cave, then by kind
    for cell in position.squares:
        value = position.data[cell]
        dealt[value >> _AREA_SHIFT][value & _KIND] += 1
    require(sum(dealt[BLUE][: _CELESTITES + 1]) >= 2, "no room for the companions")
    amethysts = []
    for cave in range(BLUE, RED + 1):
        tiles, bag = dealt[cave], position.bag(cave)
        require(any(tiles) and (cave == BLUE or not any(tiles[:_CELESTITES])), "tiles")
        require(tiles[GEODE] + min(tiles[:_CELESTITES]) <= len(bag) <= _LARGEST_BAG, "bag size")
        amethysts.extend(bag)
    require(len(amethysts) <= _MOST_AMETHYSTS, "bag size")
    for name in amethysts:
        require(0 < name < ONES or (0 <= name - ONES < _VARIABLE_AMETHYSTS and amethysts.count(name) == 1), "amethyst")
