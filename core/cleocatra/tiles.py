"""Sets of tiles, and the cells that tiles lie on.

A set of tiles is an integer with one bit for each tile, because that takes no memory. As with Python's sets, `a | b`
is the union, `a & b` is what both have, and an empty set is false. `a & ~b` is `a` without `b`.
"""

from steinreich.core.cleocatra.layout import GRID_SIZE
from steinreich.core.cleocatra.native import count


def only(tile: int) -> int:
    """The set that holds just this tile."""
    return 1 << tile


def has(tiles: int, tile: int) -> bool:
    return tiles >> tile & 1 == 1


def members(tiles: int) -> list[int]:
    """The tiles of a set, in the order in which they were drawn."""
    found = []
    while tiles:
        lowest = tiles & -tiles
        found.append(count(lowest - 1))  # a bit's number is how many bits lie below it
        tiles -= lowest
    return found


def row_of(cell: int) -> int:
    return cell // GRID_SIZE


def column_of(cell: int) -> int:
    return cell % GRID_SIZE


def points_down(cell: int) -> bool:
    """Triangles point up and down by turns, both along a row and along a column."""
    return (cell // GRID_SIZE + cell % GRID_SIZE) % 2 == 1


def sides(cell: int) -> tuple[int, int, int]:
    """The cells to the left, to the right and across the level edge."""
    return cell - 1, cell + 1, cell - GRID_SIZE if points_down(cell) else cell + GRID_SIZE
