"""The cards on the table, as a dict from cell to tile, and the tunnel that runs through them. It has no edge."""

from steinreich.core.amethyst.layout import (
    COLUMN_SHIFT,
    CROSSROADS,
    GOAL_DISTANCE,
    GOAL_SPACING,
    JOINED,
    ONE_COLUMN,
    ROW_MASK,
    START,
    TREASURE,
)
from steinreich.core.compat import const

_MIDDLE_GOAL = const(START + GOAL_DISTANCE * ONE_COLUMN)
GOALS = (_MIDDLE_GOAL - GOAL_SPACING, _MIDDLE_GOAL, _MIDDLE_GOAL + GOAL_SPACING)  # upper, middle, lower


def column_of(cell: int) -> int:
    return cell >> COLUMN_SHIFT


def row_of(cell: int) -> int:
    return cell & ROW_MASK


def is_joined(tile: int) -> bool:
    """Whether an unbroken tunnel from the start reaches a tile."""
    return tile & JOINED != 0


def survey(table: dict[int, int], goals: bytes) -> list[int]:
    """Bring the table up to date after a card has come or gone, and return its sites in the order of their cells."""
    from steinreich.core.amethyst import tunnel

    return [tunnel.site(table, cell) for cell in sorted(tunnel.follow(table, goals))]


def treasure_reached(table: dict[int, int]) -> bool:
    for cell in GOALS:  # noqa: SIM110 (a generator would be allocated)
        if table[cell] & CROSSROADS == TREASURE:
            return True
    return False
