"""The maze's geometry: how tiles turn, what an arrow shifts, and where paths lead. layout.py explains the numbers."""

from steinreich.core.labyrinth.layout import ALL_SIDES, ARROWS_PER_EDGE, CELLS, EDGES, QUARTERS, SIDE, SPARE

CORNERS = bytes((0, SIDE - 1, CELLS - 1, CELLS - SIDE))
# By cell, the sides that do not lead off the board: the top row, five middle rows and the bottom row.
INWARD = b"\x06" + b"\x0e" * 5 + b"\x0c" + (b"\x07" + b"\x0f" * 5 + b"\x0d") * 5 + b"\x03" + b"\x0b" * 5 + b"\x09"
_ENTRIES = bytes((1, 3, 5, 13, 27, 41, 47, 45, 43, 35, 21, 7))  # the cell beside each arrow
_OPPOSITES = bytes((8, 7, 6, 11, 10, 9, 2, 1, 0, 5, 4, 3))
_STRIDES = (SIDE, -1, -SIDE, 1)  # from a cell to the next one, going away from each edge


def turned(tile: int, quarters: int = 1) -> int:
    """A tile's paths after 0 to 3 quarter turns clockwise."""
    return (tile << quarters | tile >> (QUARTERS - quarters)) & ALL_SIDES


def turnings(tile: int) -> int:
    """How many different ways a tile can lie."""
    return 2 if turned(tile, 2) == tile else QUARTERS


def line(arrow: int) -> range:
    """The seven cells that an arrow shifts, starting where the spare goes in."""
    stride = _STRIDES[arrow // ARROWS_PER_EDGE]
    return range(_ENTRIES[arrow], _ENTRIES[arrow] + SIDE * stride, stride)


def opposite(arrow: int) -> int:
    """The arrow at the other end of the same line."""
    return _OPPOSITES[arrow]


def push(places: bytearray, arrow: int) -> None:
    """Move one byte a tile along an arrow's line: the spare's goes in, and the one that drops out replaces it."""
    moving = places[SPARE]
    for cell in line(arrow):
        places[cell], moving = moving, places[cell]
    places[SPARE] = moving


def carried(cell: int, arrow: int) -> int:
    """Where a shift leaves a pawn. One that is pushed off lands on the tile just pushed in."""
    entry, stride = _ENTRIES[arrow], _STRIDES[arrow // ARROWS_PER_EDGE]
    is_row = abs(stride) == 1
    on_line = cell // SIDE == entry // SIDE if is_row else cell % SIDE == entry % SIDE
    if not on_line:
        return cell
    pushed_off = cell == entry + (SIDE - 1) * stride
    return entry if pushed_off else cell + stride


def walks(paths: bytearray, start: int, before: bytearray | None = None) -> list[int]:
    """The cells that are joined to `start`, nearest first.

    A blank `before` gets, for each of them, one more than the cell before it on a shortest way there.
    """
    before = before or bytearray(CELLS)
    before[start] = start + 1
    cells = [start]
    for cell in cells:  # the list grows meanwhile
        exits = paths[cell] & INWARD[cell]
        for side in range(EDGES):  # bit `side` is the way towards that edge, and bit `side ^ 2` the way back
            if exits >> side & 1:
                beyond = cell - _STRIDES[side]
                if not before[beyond] and paths[beyond] >> (side ^ 2) & 1:
                    before[beyond] = cell + 1
                    cells.append(beyond)
    return cells


def route(paths: bytearray, start: int, end: int) -> list[int]:
    """The cells that a pawn leaves behind on a shortest walk."""
    toward_end = bytearray(CELLS)
    walks(paths, end, toward_end)
    cells = []
    while start != end:
        cells.append(start)
        start = toward_end[start] - 1
    return cells
