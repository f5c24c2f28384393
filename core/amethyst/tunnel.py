"""Traces the tunnel for `table.survey`. It is loaded only when a card has come or gone."""

from steinreich.core.amethyst.cards import turned
from steinreich.core.amethyst.layout import (
    DEAD_END,
    EAST,
    FACE_DOWN,
    JOINED,
    NORTH,
    ONE_COLUMN,
    ONE_ROW,
    SITE_SHIFT,
    SOUTH,
    START,
    WALL_SHIFT,
    WEST,
)
from steinreich.core.amethyst.table import GOALS

# Each side of a card, the step to the neighbour there, and the side with which that neighbour faces it.
SIDES = ((NORTH, -ONE_ROW, SOUTH), (EAST, ONE_COLUMN, WEST), (SOUTH, ONE_ROW, NORTH), (WEST, -ONE_COLUMN, EAST))


def follow(table: dict[int, int], goals: bytes) -> list[int]:
    """Mark what is joined to the start, turn over the goals among it, and return the empty cells that it leads to."""
    for cell in table:
        table[cell] &= ~JOINED
    table[START] |= JOINED
    reached = [START]
    ends = []
    for cell in reached:  # the list grows meanwhile
        for side, step, facing in SIDES:
            if not table[cell] & side:
                continue
            beyond = cell + step
            tile = table.get(beyond)
            if tile == FACE_DOWN:  # a goal is laid the way up that fits the tunnel, whatever its other neighbours
                goal = goals[GOALS.index(beyond)]
                tile = goal if goal & facing else turned(goal)
            if tile is None:
                if beyond not in ends:
                    ends.append(beyond)
            elif tile & facing and not tile & JOINED:
                table[beyond] = tile | JOINED
                if not tile & DEAD_END:
                    reached.append(beyond)
    return ends


def site(table: dict[int, int], cell: int) -> int:
    """An empty cell, with the opening or the wall that each face-up neighbour turns towards it."""
    packed = cell << SITE_SHIFT
    for side, step, facing in SIDES:
        tile = table.get(cell + step, FACE_DOWN)
        if tile != FACE_DOWN:
            packed |= side if tile & facing else side << WALL_SHIFT
    return packed
