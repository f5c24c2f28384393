"""The Labyrinth computer's inner loop: from which cells does one turn reach a goal?

Paths join both ways, so one flood out from the goals answers that for every cell at once.
"""

from steinreich.core.compat import const, micropython, ptr8

GOAL = const(16)  # added to a tile's four path bits
WORK_SIZE = const(320)

_CELLS = const(49)
_PATHS = const(15)
_SEEN = const(32)

# The parts of the work buffer, after the 49 counts.
_TRIAL = const(50)  # the maze after the shift
_ORIGIN = const(100)  # where a pawn on each cell stood before the shift
_QUEUE = const(150)
_COUNTED = const(200)  # the last arrow that was counted for each cell, plus one
INWARD = const(250)  # filled by the caller: each cell's directions that stay on the board


@micropython.viper
def _flood(buffer: object, stamp: int):  # noqa: ANN202 - viper takes no `None` annotation
    work = ptr8(buffer)
    end = _QUEUE
    for cell in range(_CELLS):
        tile = work[_TRIAL + cell] & (_PATHS | GOAL)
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
        exits = work[_TRIAL + cell] & work[INWARD + cell]
        for side in range(4):  # north, east, south, west
            if (exits >> side) & 1:
                stride = 1 if side & 1 else 7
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
    for cell in range(_CELLS):
        work[cell] = 0
        work[_COUNTED + cell] = 0
    for arrow in range(12):
        if arrow == barred:
            continue
        for cell in range(_CELLS):
            work[_TRIAL + cell] = maze[cell]
            work[_ORIGIN + cell] = cell
        first = arrow * 7
        before = line[first + 6]  # a pawn that is pushed off comes in again at the entry
        for i in range(7):
            cell = line[first + i]
            work[_TRIAL + cell] = maze[before]
            work[_ORIGIN + cell] = before
            before = cell
        spare = maze[_CELLS]
        while True:
            work[_TRIAL + line[first]] = spare
            _flood(buffer, arrow + 1)
            spare = (spare & GOAL) | ((spare << 1) & _PATHS) | ((spare >> 3) & 1)  # a quarter turn
            if spare == maze[_CELLS]:
                break
