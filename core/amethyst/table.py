"""The cards on the table, as a dict from cell to tile, and the tunnel that runs through them. It has no edge."""

from steinreich.core.amethyst.cards import turned
from steinreich.core.amethyst.layout import (
    COLUMN_SHIFT,
    CROSSROADS,
    DEAD_END,
    EAST,
    FACE_DOWN,
    GOAL_DISTANCE,
    GOAL_SPACING,
    JOINED,
    NORTH,
    ONE_COLUMN,
    ONE_ROW,
    ROW_MASK,
    SITE_SHIFT,
    SOUTH,
    START,
    TREASURE,
    WALL_SHIFT,
    WEST,
)
from steinreich.core.compat import const

_MIDDLE_GOAL = const(START + GOAL_DISTANCE * ONE_COLUMN)
GOALS = (_MIDDLE_GOAL - GOAL_SPACING, _MIDDLE_GOAL, _MIDDLE_GOAL + GOAL_SPACING)  # upper, middle, lower

# Each side of a card, the step to the neighbour there, and the side with which that neighbour faces it.
_SIDES = ((NORTH, -ONE_ROW, SOUTH), (EAST, ONE_COLUMN, WEST), (SOUTH, ONE_ROW, NORTH), (WEST, -ONE_COLUMN, EAST))


def column_of(cell: int) -> int:
    return cell >> COLUMN_SHIFT


def row_of(cell: int) -> int:
    return cell & ROW_MASK


def is_joined(tile: int) -> bool:
    """Whether an unbroken tunnel from the start reaches a tile."""
    return tile & JOINED != 0


def survey(table: dict[int, int], goals: bytes) -> list[int]:
    """Bring the table up to date after a card has come or gone, and return its sites in the order of their cells."""
    return [_site(table, cell) for cell in sorted(_follow_tunnel(table, goals))]


def _follow_tunnel(table: dict[int, int], goals: bytes) -> list[int]:
    """Mark what is joined to the start, turn over the goals among it, and return the empty cells that it leads to."""
    for cell in table:
        table[cell] &= ~JOINED
    table[START] |= JOINED
    reached = [START]
    ends = []
    for cell in reached:  # the list grows meanwhile
        for side, step, facing in _SIDES:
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


def _site(table: dict[int, int], cell: int) -> int:
    """An empty cell, with the opening or the wall that each face-up neighbour turns towards it."""
    site = cell << SITE_SHIFT
    for side, step, facing in _SIDES:
        tile = table.get(cell + step, FACE_DOWN)
        if tile != FACE_DOWN:
            site |= side if tile & facing else side << WALL_SHIFT
    return site


def treasure_reached(table: dict[int, int]) -> bool:
    for cell in GOALS:  # noqa: SIM110 (a generator would be allocated)
        if table[cell] & CROSSROADS == TREASURE:
            return True
    return False
