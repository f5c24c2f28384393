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


def walks(paths: bytearray, start: int) -> dict[int, int]:
    """Each cell that is joined to `start`, with the cell before it on a shortest way there."""
    before = {start: start}
    queue = [start]
    for cell in queue:
        tile = paths[cell]
        column = cell % SIDE
        for is_open, beyond, facing in (
            (tile & NORTH and cell >= SIDE, cell - SIDE, SOUTH),
            (tile & EAST and column < SIDE - 1, cell + 1, WEST),
            (tile & SOUTH and cell < CELLS - SIDE, cell + SIDE, NORTH),
            (tile & WEST and column, cell - 1, EAST),
        ):
            if is_open and paths[beyond] & facing and beyond not in before:
                before[beyond] = cell
                queue.append(beyond)
    return before
