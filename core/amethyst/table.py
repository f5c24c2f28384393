"""The tunnel map: a dict from cell to tile, with no edge.

A cell is `column << 7 | row`, counted eastwards and southwards with the start at 64, 64. Forty cards cannot get
further than that from it. A tile is a path card as it lies, plus JOINED if a tunnel from the start reaches it.
"""

from steinreich.core.amethyst.cards import CROSSROADS, DEAD_END, turned
from steinreich.core.compat import const

JOINED = const(32)
FACE_DOWN = const(64)  # the whole tile of a goal that has not been reached

START = const(0x2040)
GOALS = (0x243E, 0x2440, 0x2442)  # eight columns east: upper, middle, lower
_SIDES = ((1, -1, 4), (2, 128, 8), (4, 1, 1), (8, -128, 2))  # opening, step to the neighbour, its facing opening


def survey(table: dict[int, int], goals: bytes) -> list[int]:
    """Follow the tunnel from the start: renew JOINED, and turn over the goals that it reaches.

    Returns the *sites*, the empty cells where the tunnel can go on, in order. Each is `cell << 8 | walls << 4 |
    openings`: the sides that a card there must have closed and open.
    """
    for cell in table:
        table[cell] &= ~JOINED
    table[START] |= JOINED
    reached = [START]
    ends = []
    for cell in reached:
        tile = table[cell]
        for side, step, facing in _SIDES:
            if not tile & side:
                continue
            beyond = cell + step
            other = table.get(beyond)
            if other is None:
                if beyond not in ends:
                    ends.append(beyond)
                continue
            if other == FACE_DOWN:
                other = goals[GOALS.index(beyond)]
                if not other & facing:
                    other = turned(other)
            if other & facing and not other & JOINED:
                table[beyond] = other | JOINED
                if not other & DEAD_END:
                    reached.append(beyond)
    sites = []
    for cell in ends:
        site = cell << 8
        for side, step, facing in _SIDES:
            other = table.get(cell + step, FACE_DOWN)
            if other != FACE_DOWN:
                site |= side if other & facing else side << 4
        sites.append(site)
    sites.sort()
    return sites


def treasure_reached(table: dict[int, int]) -> bool:
    for cell in GOALS:  # noqa: SIM110 (a generator would be allocated)
        if table[cell] & CROSSROADS == CROSSROADS:
            return True
    return False
