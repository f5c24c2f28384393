"""The hard computer of release cc4ab9a, which the tournament keeps as a yardstick. It must never be improved.

It runs on CPython and MicroPython, but is not put on a board.

Both sides measure the *gap*: the cards still needed to reach the treasure, averaged over the goals that it could be.
Both judge the other seats by what their cards did to the gap and to each other. Then every action gets a worth.
"""

from steinreich.core.amethyst.cards import action_for
from steinreich.core.amethyst.layout import (
    BREAK,
    CARD_SHIFT,
    COLUMN_SHIFT,
    CROSSROADS,
    DEAD_END,
    DISCARD,
    DISCARDED,
    EAST,
    FACE_DOWN,
    GOAL_DISTANCE,
    GOAL_SPACING,
    MAP,
    PLACE_MASK,
    PLAY_SHIFT,
    REPAIR,
    ROCKFALL,
    ROW_MASK,
    SEAT_MASK,
    SITE_SHIFT,
    START_COLUMN,
    START_ROW,
    TARGET_MASK,
    TOOL_SHIFT,
    TREASURE,
    UNKNOWN,
    WEST,
)
from steinreich.core.amethyst.table import GOALS
from steinreich.core.amethyst.view import place_of, plays
from steinreich.core.compat import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.amethyst.view import View
    from steinreich.core.rng import Rng

# The grid lies column after column. A spot in it is 0 if empty, and otherwise _TAKEN plus its ways through.
_GRID_COLUMNS = const(15)
_GRID_ROWS = const(11)
_GRID_SPOTS = const(_GRID_COLUMNS * _GRID_ROWS)
_TAKEN = const(16)
_FLOOD_SIZE = const(430)  # the bytes that `_flood` works in
_MIDDLE = const(300)  # of its double-ended queue, which follows the costs
_UNREACHED = const(20)

# Inside its rim, the grid has the columns from 2 west to 10 east of the start, and 4 rows on either side of it.
_START_COLUMN = const(3)
_START_ROW = const(5)
_START = const(_START_COLUMN * _GRID_ROWS + _START_ROW)
_MIDDLE_GOAL = const(_START + GOAL_DISTANCE * _GRID_ROWS)
_GOALS = (_MIDDLE_GOAL - GOAL_SPACING, _MIDDLE_GOAL, _MIDDLE_GOAL + GOAL_SPACING)
_OUTSIDE = const(0)  # a corner, which no tunnel reaches

_CARD = const(6)  # a gap of one card
_SLIGHT = const(2)  # a change of the gap that looks like no harm
_BLUFF_GAP = const(5 * _CARD)  # saboteurs play along while the gap is wider
_SUSPECT = const(5)  # the suspicion at which a seat is taken for a saboteur

# The worths of actions that need no weighing. A discard is worth 0.
_BAD = const(-99)
_WINS = const(999)

_NOISE = const(4)  # the most chance that is added to a worth, in quarters


def dig(view: "View", rng: "Rng") -> int:
    """The deciding seat's action while the tunnel is being dug."""
    mind = _Mind(view)
    mind.study()
    best = -10 * _WINS
    choice = 0
    for card in sorted(set(view.hand)):
        cost = mind.worth_in_hand(card)
        weigh = mind.weigh_map if card == MAP else mind.weigh_tool if BREAK < card < ROCKFALL else mind.weigh_digging
        for action in [action_for(card, DISCARD)] + plays(view, card):
            worth = 0 if action & TARGET_MASK == DISCARD else weigh(action)
            worth = (worth - cost) * 4 + rng.below(_NOISE)
            if worth > best:
                best = worth
                choice = action
    return choice


def suspects(view: "View") -> list[bool]:
    """For each seat, whether the viewer takes it for a saboteur."""
    mind = _Mind(view)
    mind.study()
    return [suspicion >= _SUSPECT for suspicion in mind.suspicion]


@micropython.viper
def _flood(cells: object, buffer: object, start: int):  # noqa: ANN202 - viper takes no `None` annotation
    """Set `buffer[cell]` to the number of empty cells on the best way there.

    The buffer has _FLOOD_SIZE bytes. The rim of the grid must be taken, with no ways through.
    """
    grid = ptr8(cells)
    work = ptr8(buffer)
    for cell in range(_GRID_SPOTS):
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
            step = _GRID_ROWS if side & 1 else 1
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


def _spot(cell: int) -> int:
    """Where a cell of the table is in the grid."""
    column = (cell >> COLUMN_SHIFT) - (START_COLUMN - _START_COLUMN)
    row = (cell & ROW_MASK) - (START_ROW - _START_ROW)
    return column * _GRID_ROWS + row if 0 < column < _GRID_COLUMNS - 1 and 0 < row < _GRID_ROWS - 1 else _OUTSIDE


def _ways(tile: int) -> int:
    """What a tile is in the grid. A face-down goal counts as empty: it may lead anywhere, or the wrong way."""
    if tile == FACE_DOWN:
        return 0
    return _TAKEN if tile & DEAD_END else _TAKEN | tile & CROSSROADS


class _Mind:
    """What the deciding seat makes of the round."""

    def __init__(self, view: "View") -> None:
        self.view = view
        self.saboteur = view.is_saboteur(view.viewer)
        self.suspicion = [0] * view.seats
        hope = TREASURE if TREASURE in view.goals else UNKNOWN
        self.hopes = [spot for spot, goal in zip(_GOALS, view.goals) if goal == hope]  # where the treasure may be
        rim = bytes((_TAKEN,))
        column = rim + bytes(_GRID_ROWS - 2) + rim
        self.grid = bytearray(rim * _GRID_ROWS + column * (_GRID_COLUMNS - 2) + rim * _GRID_ROWS)
        self.grid[_START] = _ways(CROSSROADS)
        self.work = bytearray(_FLOOD_SIZE)
        self.gap = self._measure(_GOALS)
        self.bluffing = False

    def _measure(self, goals: "Sequence[int]") -> int:
        """The gap in the grid as it is now, averaged over these goals."""
        work = self.work
        _flood(self.grid, work, _START)
        total = 0
        for spot in goals:
            total += work[spot] - 1
        return total * _CARD // len(goals)

    def study(self) -> None:
        """Replay the round on the grid, and blame each seat for what it did. Helping counts against blame."""
        view = self.view
        suspicion = self.suspicion
        seat = view.opener
        for play in view.history:
            card = play >> PLAY_SHIFT
            if BREAK < card < ROCKFALL:
                blame = self._blame_tool(card, seat, play & SEAT_MASK)
            elif card != DISCARDED and card != MAP:
                blame = self._replay_digging(card, _spot(play & PLACE_MASK))
            else:
                blame = 0
            if seat != view.viewer or self.saboteur:  # a saboteur tracks how guilty it looks; a seeker knows better
                suspicion[seat] += blame
            seat = (seat + 1) % view.seats
        for spot, cell in zip(_GOALS, GOALS):
            self.grid[spot] = _ways(view.table[cell])
        self.gap = self._measure(self.hopes)
        self.bluffing = self.saboteur and self.gap > _BLUFF_GAP and suspicion[view.viewer] < _SUSPECT

    def _blame_tool(self, card: int, seat: int, other: int) -> int:
        """It looks bad to hinder the innocent or to help a suspect."""
        guilty = self.suspicion[other] >= _SUSPECT
        if card < REPAIR:
            return -2 if guilty else 7
        if other == seat:
            return 0
        return 5 if guilty else -3

    def _replay_digging(self, card: int, spot: int) -> int:
        """Put a path or a rockfall in the grid, and return the blame for it."""
        grid = self.grid
        was_dead_end = grid[spot] == _TAKEN
        grid[spot] = 0 if card == ROCKFALL else _ways(card)
        gain = self.gap - self._measure(_GOALS)
        self.gap -= gain
        if card == ROCKFALL:
            return -4 if was_dead_end or gain > 0 else 9
        if card & DEAD_END:
            return 9
        if gain < -_SLIGHT:
            return 3
        return -1 if gain > 0 else 0

    def worth_in_hand(self, card: int) -> int:
        """What is lost by parting with a card."""
        if card == MAP:
            return 1
        if card >= BREAK:
            return 8 if card == ROCKFALL else 5
        if self.saboteur:
            return 6 if card & DEAD_END else 0
        if card & DEAD_END:
            return 0
        return 7 if card & WEST and card & EAST else 3  # a path that runs towards the goals is precious

    def weigh_map(self, action: int) -> int:
        """A map is worth reading while the treasure's place is in doubt. Ruling out an outer goal tells more."""
        spot = _GOALS[action & TARGET_MASK]
        worth = -1
        if len(self.hopes) > 1 and spot in self.hopes:
            worth = 4 if self.saboteur else 24
        return worth + (spot != _MIDDLE_GOAL)

    def weigh_tool(self, action: int) -> int:
        """Break the other side's tools and repair one's own side's, the sooner the surer one is of the seat."""
        view, saboteur = self.view, self.saboteur
        breaking = action >> CARD_SHIFT < REPAIR
        other = action & SEAT_MASK
        if other == view.viewer:
            if breaking:
                return _BAD
            return 12 if saboteur else 40
        guilt = self.suspicion[other]
        friend = (guilt >= _SUSPECT) == saboteur
        if friend == breaking or (breaking and self.bluffing):
            worth = _BAD
        elif breaking:
            worth = 8 if view.broken[other] else 22
        elif saboteur:
            worth = 10
        else:
            tool = (action & TARGET_MASK) >> TOOL_SHIFT
            worth = 20 if view.broken[other] == tool else 8  # mending its last broken tool lets a seat dig again
        return worth + max(-4, min(4, guilt if breaking != saboteur else -guilt)) // 2

    def weigh_digging(self, action: int) -> int:
        """Try a path or a rockfall in the grid. A seeker wants to narrow the gap, and a saboteur to widen it."""
        grid = self.grid
        card = action >> CARD_SHIFT
        cell = place_of(self.view, action)
        spot = _spot(cell)
        before = grid[spot]
        grid[spot] = 0 if card == ROCKFALL else _ways(card)
        gap = self._measure(self.hopes)
        grid[spot] = before
        gain = self.gap - gap
        if self.bluffing:
            worth = _BAD if card == ROCKFALL or card & DEAD_END or gain < -_SLIGHT else 3 - gain // 2
        elif self.saboteur:
            worth = -gain * 4 if gap > 0 else -_WINS
        elif gap == 0:
            worth = _WINS
        else:
            worth = _BAD if card != ROCKFALL and card & DEAD_END else gain * 5
        if card != ROCKFALL and not gain:  # a side branch makes sense only near the tunnel's head
            head = self.view.sites[-1] >> SITE_SHIFT
            worth += 2 - 2 * ((head >> COLUMN_SHIFT) - (cell >> COLUMN_SHIFT))
        return worth
