"""The Amethyst Trail computer's inner loop: how many more cards would take the tunnel to each cell?"""

from steinreich.core.amethyst.layout import GRID_ROWS, GRID_SPOTS
from steinreich.core.compat import const, micropython, ptr8

_UNREACHED = const(20)
_MIDDLE = const(300)  # of the work buffer's double-ended queue, which follows the costs


@micropython.viper
def flood(cells: object, buffer: object, start: int):  # noqa: ANN201 - viper takes no `None` annotation
    """Set `buffer[cell]` to the number of empty cells on the best way there.

    The buffer has FLOOD_SIZE bytes. The rim of the grid must be taken, with no ways through.
    """
    grid = ptr8(cells)
    work = ptr8(buffer)
    for cell in range(GRID_SPOTS):
        work[cell] = _UNREACHED
    work[start] = 0
    head = _MIDDLE
    tail = _MIDDLE + 1
    work[head] = start
    while head < tail:
        cell = work[head]
        head += 1
        exits = grid[cell]
        cost = work[cell]
        for side in range(4):  # north, east, south, west
            step = GRID_ROWS if side & 1 else 1
            beyond = cell + step if (side + 1) & 2 else cell - step
            if work[beyond] == _UNREACHED and (exits == 0 or (exits >> side) & 1):
                tile = grid[beyond]
                if tile == 0:
                    if cost < _UNREACHED - 1:
                        work[beyond] = cost + 1
                        work[tail] = beyond
                        tail += 1
                elif (tile >> (side ^ 2)) & 1:
                    work[beyond] = cost
                    head -= 1
                    work[head] = beyond
