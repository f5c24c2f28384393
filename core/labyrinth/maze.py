"""The maze's geometry: tiles, shifts and walks.

Cells count 0 to 48 in reading order, and place 49 is the spare. A tile's paths are a sum of NORTH, EAST, SOUTH and
WEST. Arrows count 0 to 11 clockwise from the top left; corners 0 to 3 likewise.
"""

from steinreich.core.compat import const

SIDE = const(7)
CELLS = const(49)
SPARE = const(49)
ARROWS = const(12)
NO_ARROW = const(12)
NORTH = const(1)
EAST = const(2)
SOUTH = const(4)
WEST = const(8)

CORNERS = b"\x00\x06\x30\x2a"
# By cell, the sides that do not lead off the board.
INWARD = b"\x06" + b"\x0e" * 5 + b"\x0c" + (b"\x07" + b"\x0f" * 5 + b"\x0d") * 5 + b"\x03" + b"\x0b" * 5 + b"\x09"
_ENTRIES = b"\x01\x03\x05\x0d\x1b\x29\x2f\x2d\x2b\x23\x15\x07"  # the cell beside each arrow
_OPPOSITES = b"\x08\x07\x06\x0b\x0a\x09\x02\x01\x00\x05\x04\x03"
_STEPS = (SIDE, -1, -SIDE, 1)  # the way that the arrows of the top, right, bottom and left edges push


def turned(tile: int, quarters: int = 1) -> int:
    """A tile's paths after 0 to 3 quarter turns clockwise."""
    return (tile << quarters | tile >> (4 - quarters)) & 15


def turnings(tile: int) -> int:
    """How many different ways a tile can lie."""
    return 2 if turned(tile, 2) == tile else 4


def opposite(arrow: int) -> int:
    return _OPPOSITES[arrow]


def line(arrow: int) -> range:
    """The seven cells that an arrow shifts, starting where the spare goes in."""
    step = _STEPS[arrow // 3]
    return range(_ENTRIES[arrow], _ENTRIES[arrow] + SIDE * step, step)


def push(places: bytearray, arrow: int) -> None:
    """Move one byte a tile along an arrow's line: the spare's goes in, and the one that drops out replaces it."""
    moving = places[SPARE]
    for cell in line(arrow):
        places[cell], moving = moving, places[cell]
    places[SPARE] = moving


def carried(cell: int, arrow: int) -> int:
    """Where a shift leaves a pawn. One that is pushed off lands on the tile just pushed in."""
    cells = line(arrow)
    moved = cell // SIDE == cells[0] // SIDE if arrow % 6 >= 3 else cell % SIDE == cells[0] % SIDE
    if not moved:
        return cell
    return cells[0] if cell == cells[-1] else cell + _STEPS[arrow // 3]


def walks(paths: bytearray, start: int, before: bytearray | None = None) -> list[int]:
    """The cells that are joined to `start`, nearest first.

    A blank `before` gets, for each of them, one more than the cell before it on a shortest way there.
    """
    before = before or bytearray(CELLS)
    before[start] = start + 1
    cells = [start]
    for cell in cells:
        exits = paths[cell] & INWARD[cell]
        for side in range(4):
            if exits >> side & 1:
                beyond = cell - _STEPS[side]
                if not before[beyond] and paths[beyond] >> (side ^ 2) & 1:  # open on the opposite side
                    before[beyond] = cell + 1
                    cells.append(beyond)
    return cells
