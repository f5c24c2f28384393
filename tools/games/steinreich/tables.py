"""The layout of the Steinreich search's tables, and the writer of core/steinreich/bot_tables.py.

The search rates a position, just after a seat has moved, by giving each tile a weight: the share of its worth that the
mover can expect, from about -1 (the other seat will take it) to 1. The weight depends on

- the *class* of the tools that see the tile, for each seat, leaving out the side where that seat's companion stands;
- each companion's *stage*: 0 it will never see the tile, 1 it is one level above, 2 further above, 3 it sees the tile.

A further weight, in points, goes with each pair of companion levels. The tables are the class of each pattern of
tools (256 bytes), half the offset of each pair of stages' block (16), the levels' weights (16), and the blocks.
"""

from collections.abc import Sequence
from pathlib import Path

from steinreich.core import steinreich
from steinreich.core.steinreich.bot_layout import LEVELS, NEUTRAL, THREE_TOOLS, TWO_TOOLS, WEIGHTS

TILE_UNIT, LEVEL_UNIT = 64, 4  # steps of a weight to a whole tile, and to a point
SEES = 3

_ROW = 8
_BYTES_A_LINE = 28


def tool_class(tools: int) -> int:
    """0 no tool; 1, 2, 3: one tool on that many sides (or more); 4, 5, 6: two tools on 2, 3, 4 sides; 7 all three."""
    sides = [tool for side in range(4) if (tool := tools >> 2 * side & 3)]
    return (0, min(len(sides), 3), len(sides) + 2, THREE_TOOLS)[len(set(sides))]


def _blocks() -> tuple[list[int], int]:
    """Each block's offset, by `4 * mover's stage + other's stage`, and the size of them all.

    A block has a row for each of the mover's classes in which the tile is not taken. Where no companion sees the tile,
    both classes are the same, so those nine blocks use only their diagonals and lie among each other.
    """
    unseen = [4 * mover + other for mover in range(SEES) for other in range(SEES)]
    offsets = {stage: 2 * n for n, stage in enumerate(unseen)}
    end = 2 * len(unseen) + (THREE_TOOLS - 1) * (_ROW + 1)
    for stage in range(16):
        if stage not in offsets:
            offsets[stage] = end
            end += _ROW * (TWO_TOOLS if stage >> 2 == SEES else THREE_TOOLS)
    return [offsets[stage] for stage in range(16)], end


OFFSETS, _BLOCKS_SIZE = _blocks()
SIZE = WEIGHTS + _BLOCKS_SIZE
_HEAD = bytes(map(tool_class, range(256))) + bytes(offset // 2 for offset in OFFSETS)


def weight_index(mover_stage: int, other_stage: int, mover_class: int, other_class: int) -> int:
    return WEIGHTS + OFFSETS[4 * mover_stage + other_stage] + _ROW * mover_class + other_class


def tables(weights: Sequence[float]) -> bytes:
    """`weights` has SIZE numbers, in steps above neutral, of which those from LEVELS on count."""
    return _HEAD + bytes(min(max(round(NEUTRAL + weight), 0), 255) for weight in weights[LEVELS:])


def source(data: bytes) -> str:
    lines = (data[at : at + _BYTES_A_LINE] for at in range(0, len(data), _BYTES_A_LINE))
    body = "".join('    b"' + "".join(f"\\x{byte:02x}" for byte in line) + '"\n' for line in lines)
    head = '"""Generated: weights fitted by self-play; see tools/games/steinreich/tables.py. Do not edit."""'
    return f"{head}\n\nTABLES = (\n{body})\n"


def module_path() -> Path:
    return Path(steinreich.__path__[0], "bot_tables.py")
