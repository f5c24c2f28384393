"""The Labyrinth computer's inner loop: from which cells does one turn reach a goal?

Paths join both ways, so one flood out from the goals answers that for every cell at once.
"""

from steinreich.core.compat import const, micropython, ptr8
from steinreich.core.labyrinth.layout import ALL_SIDES, ARROWS, CELLS, EDGES, GOAL, SIDE, SPARE, WORK_INWARD

_SEEN = const(2 * GOAL)  # added to a tile that the flood has reached

# The parts of the work buffer, between the 49 counts and WORK_INWARD, which the caller fills.
_TRIAL = const(50)  # the maze after the shift
_ORIGIN = const(100)  # where a pawn on each cell stood before the shift
_QUEUE = const(150)
_COUNTED = const(200)  # the last arrow that was counted for each cell, plus one


@micropython.viper
def _flood(buffer: object, stamp: int):  # noqa: ANN202 - viper takes no `None` annotation
    work = ptr8(buffer)
    end = _QUEUE
    for cell in range(CELLS):
        tile = work[_TRIAL + cell] & (ALL_SIDES | GOAL)
        if tile & GOAL:
            tile |= _SEEN
            work[end] = cell
            end += 1
        work[_TRIAL + cell] = tile
    at = _QUEUE
    while at < end:
        cell = work[at]
        at += 1
        origin = work[_ORIGIN + cell]
        if work[_COUNTED + origin] != stamp:
            work[_COUNTED + origin] = stamp
            work[origin] += 1
        exits = work[_TRIAL + cell] & work[WORK_INWARD + cell]
        for side in range(EDGES):  # north, east, south, west
            if (exits >> side) & 1:
                stride = 1 if side & 1 else SIDE
                beyond = cell + stride if (side + 1) & 2 else cell - stride
                tile = work[_TRIAL + beyond]
                if tile < _SEEN and (tile >> (side ^ 2)) & 1:
                    work[_TRIAL + beyond] = tile | _SEEN
                    work[end] = beyond
                    end += 1


@micropython.viper
def count_chances(tiles: object, lines: object, buffer: object, barred: int):  # noqa: ANN201
    """Set `buffer[cell]` to the number of arrows that let a pawn there reach a goal, given the best turn of the spare.

    `tiles` has 49 tiles and the spare; `lines` has the seven cells of each of the 12 arrows, entry first.
    """
    maze = ptr8(tiles)
    line = ptr8(lines)
    work = ptr8(buffer)
    for cell in range(CELLS):
        work[cell] = 0
        work[_COUNTED + cell] = 0
    for arrow in range(ARROWS):
        if arrow == barred:
            continue
        for cell in range(CELLS):
            work[_TRIAL + cell] = maze[cell]
            work[_ORIGIN + cell] = cell
        first = arrow * SIDE
        before = line[first + (SIDE - 1)]  # a pawn that is pushed off comes in again at the entry
        for i in range(SIDE):
            cell = line[first + i]
            work[_TRIAL + cell] = maze[before]
            work[_ORIGIN + cell] = before
            before = cell
        spare = maze[SPARE]
        while True:
            work[_TRIAL + line[first]] = spare
            _flood(buffer, arrow + 1)
            spare = (spare & GOAL) | ((spare << 1) & ALL_SIDES) | ((spare >> 3) & 1)  # a quarter turn
            if spare == maze[SPARE]:
                break
