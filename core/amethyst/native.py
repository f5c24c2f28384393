"""The Amethyst Trail computer's inner loops. bot_layout.py describes their buffers."""

from steinreich.core.amethyst.bot_layout import (
    COSTS,
    DOUBLING,
    EDGES,
    GOAL_ROWS,
    GRID_ROWS,
    GRID_SPOTS,
    GRID_START,
    LEDGER_COLUMNS,
    LEDGER_ROWS,
    NO_EVIDENCE,
    PRICES,
    QUEUE,
    SUPPLY,
    TOTAL,
    UNREACHED,
)
from steinreich.core.amethyst.bot_weights import PRICE_BASE, PRICE_SCARCITY
from steinreich.core.amethyst.layout import CROSSROADS, DEAD_END, GOAL_DISTANCE, GOAL_SPACING, WALL_SHIFT
from steinreich.core.compat import const, micropython, ptr8, ptr32

_MIDDLE_GOAL = const(GRID_START + GOAL_DISTANCE * GRID_ROWS)
_NO_CARD = const(120)  # the price of a spot that no card is left for
_RANGE = const(12 * DOUBLING)  # a possibility with this much less evidence than the best one is ignored


@micropython.viper
def lay(buffer: object, spot: int, tile: int):  # noqa: ANN201 - viper takes no `None` annotation
    """Put a path card on a spot inside the rim, or empty it with 0, and tell its neighbours."""
    grid = ptr8(buffer)
    grid[spot] = tile
    for side in range(4):  # north, east, south, west
        step = GRID_ROWS if side & 1 else 1
        beyond = spot + step if (side + 1) & 2 else spot - step
        opening = 1 << (side ^ 2)
        wall = opening << WALL_SHIFT
        edges = (grid[EDGES + beyond] | opening | wall) ^ (opening | wall)
        if tile:
            edges |= opening if (tile >> side) & 1 else wall
        grid[EDGES + beyond] = edges


@micropython.viper
def set_prices(buffer: object):  # noqa: ANN201
    """Work out the PRICES from the SUPPLY: the fewer cards fit a spot either way up, the dearer it is."""
    grid = ptr8(buffer)
    for edges in range(256):
        walls = edges >> WALL_SHIFT
        needed = edges & CROSSROADS
        if walls & needed == 0:
            if needed & (needed - 1) == 0:  # in open ground the tunnel is taken to come from straight behind
                needed |= (needed << 2 | needed >> 2) & (CROSSROADS ^ walls)
            count = 0
            for card in range(16):
                if grid[SUPPLY + card]:
                    turned = (card << 2 | card >> 2) & CROSSROADS
                    if card & (needed | walls) == needed or turned & (needed | walls) == needed:
                        count += grid[SUPPLY + card]
            grid[PRICES + edges] = PRICE_BASE + PRICE_SCARCITY // (count + 1) if count else _NO_CARD


@micropython.viper
def flood(buffer: object):  # noqa: ANN201
    """Work out the COSTS of the three goals. An empty spot costs the price of a card that leaves it the right way.

    The rim must be dead ends. Spots that are dearer than every goal may be left unreached.
    """
    grid = ptr8(buffer)
    for spot in range(GRID_SPOTS):
        grid[COSTS + spot] = UNREACHED
    spot = GRID_START
    head = 0
    tail = 1
    grid[COSTS + spot] = 0
    grid[QUEUE + head] = spot
    while head != tail:
        spot = grid[QUEUE + head]
        head = head + 1 if head < GRID_SPOTS - 1 else 0
        cost = grid[COSTS + spot]
        goal = COSTS + _MIDDLE_GOAL
        if cost >= grid[goal] and cost >= grid[goal - GOAL_SPACING] and cost >= grid[goal + GOAL_SPACING]:
            continue
        tile = grid[spot]
        edges = grid[EDGES + spot]
        exits = (tile if tile else CROSSROADS) & (CROSSROADS ^ edges >> WALL_SHIFT)
        for side in range(4):
            if (exits >> side) & 1:
                step = GRID_ROWS if side & 1 else 1
                beyond = spot + step if (side + 1) & 2 else spot - step
                total = cost if tile else cost + grid[PRICES + (edges | 1 << side)]
                if total < grid[COSTS + beyond] and grid[beyond] < DEAD_END:
                    grid[COSTS + beyond] = total
                    if grid[beyond]:  # a card that lies there costs nothing more, so it jumps the queue
                        head = head - 1 if head else GRID_SPOTS - 1
                        grid[QUEUE + head] = beyond
                    else:
                        grid[QUEUE + tail] = beyond
                        tail = tail + 1 if tail < GRID_SPOTS - 1 else 0


@micropython.viper
def weigh(evidence: object, buffer: object, seats: int, saboteurs: int, viewer: int, role: int, hopes: int):  # noqa: ANN201
    """Add up the odds over every way to seat the saboteurs and to hide the treasure, each as likely as the ledger says.

    The viewer's `role` is 1 for a saboteur, and `hopes` has a bit for each goal that may be the treasure.
    """
    ledger = ptr8(evidence)
    odds = ptr32(buffer)
    best = 0
    for gang in range(1 << seats):  # a bit for each saboteur
        count = 0
        rest = gang
        while rest:
            rest &= rest - 1
            count += 1
        if count != saboteurs or (gang >> viewer) & 1 != role:
            continue
        weight = 0
        for seat in range(seats):
            if (gang >> seat) & 1:
                for other in range(seats):
                    if other == seat or (gang >> other) & 1 == 0:
                        weight += ledger[seat * LEDGER_COLUMNS + other] - NO_EVIDENCE
        for goal in range(GOAL_ROWS, LEDGER_ROWS):
            if (hopes >> (goal - GOAL_ROWS)) & 1 == 0:
                continue
            total = weight
            for seat in range(seats):  # the lies of saboteurs are no surprise
                if (gang >> seat) & 1 == 0:
                    total -= ledger[goal * LEDGER_COLUMNS + seat] - NO_EVIDENCE
            if odds[TOTAL] == 0:
                best = total
            while best < total:  # the odds are kept in proportion to the likeliest possibility so far
                best += DOUBLING
                for row in range(TOTAL + 1):
                    odds[row] = odds[row] >> 1
            total += _RANGE - best
            if total >= 0:
                share = (DOUBLING + total % DOUBLING) << (total // DOUBLING)  # close to 2 ** (total / DOUBLING)
                rows = gang | 1 << goal | 1 << TOTAL
                for row in range(TOTAL + 1):
                    if (rows >> row) & 1:
                        odds[row] = odds[row] + share
