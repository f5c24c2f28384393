"""Steinreich's collecting rule, as machine code. The cell layout is described in core/steinreich/layout.py."""

from steinreich.core.compat import const, micropython, ptr8
from steinreich.core.steinreich.layout import FREE_SPACE, GRID_CELLS, MARKED, PRESENT

_STATE = const(FREE_SPACE | MARKED | PRESENT)  # of these bits, a tile that may be collected has only the last
_TOOL = const(0x03)
_ALL_TOOLS = const(0b111)


@micropython.viper
def collectable(cells: ptr8, out: ptr8, width: int, companion: int) -> int:
    """Write the unmarked tiles that three tools see from three sides to `out`, in reading order; return how many."""
    count = 0
    square = 0
    while square < GRID_CELLS:
        if cells[square] & _STATE == PRESENT:
            tools = 0  # a bit for each tool that sees the tile
            apart = 0  # the tools on the sides where the companion is not
            helped = 0  # whether the companion sees it
            step = 1
            while step:
                wild = 0
                cell = square + step
                while cells[cell] < FREE_SPACE:  # up to the rim
                    if cell == companion:
                        wild = 1
                    cell += step
                helped |= wild
                if cells[cell] & PRESENT:
                    tool = 1 << (cells[cell] & _TOOL)
                    tools |= tool
                    if wild == 0:
                        apart |= tool
                # Right, left, down, up.
                step = 0 - step if step > 0 else (width if step == -1 else 0)
            if tools == _ALL_TOOLS or (helped != 0 and apart & (apart - 1) != 0):  # the latter: two tools or more
                out[count] = square
                count += 1
        square += 1
    return count
