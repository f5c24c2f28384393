"""The computer's seekers and saboteurs.

Both measure the *gap*: the cards still needed to reach the treasure, averaged over the goals that it could be. Both
judge the other seats by what their cards did to the gap and to each other. Then every action gets a worth.
"""

from steinreich.core.amethyst.cards import action_for
from steinreich.core.amethyst.layout import (
    BREAK,
    CARD_SHIFT,
    COLUMN_SHIFT,
    CROSSROADS,
    DEAD_END,
    DIGGING,
    DISCARD,
    DISCARDED,
    EAST,
    FACE_DOWN,
    FLOOD_SIZE,
    GOAL_DISTANCE,
    GOAL_SPACING,
    GRID_COLUMNS,
    GRID_ROWS,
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
    TAKEN,
    TARGET_MASK,
    TOOL_SHIFT,
    TREASURE,
    UNKNOWN,
    WEST,
)
from steinreich.core.amethyst.native import flood
from steinreich.core.amethyst.table import GOALS
from steinreich.core.amethyst.view import place_of, plays
from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from steinreich.core.amethyst.view import View
    from steinreich.core.rng import Rng

# Inside its rim, the grid has the columns from 2 west to 10 east of the start, and 4 rows on either side of it.
_START_COLUMN = const(3)
_START_ROW = const(5)
_START = const(_START_COLUMN * GRID_ROWS + _START_ROW)
_MIDDLE_GOAL = const(_START + GOAL_DISTANCE * GRID_ROWS)
_GOALS = (_MIDDLE_GOAL - GOAL_SPACING, _MIDDLE_GOAL, _MIDDLE_GOAL + GOAL_SPACING)
_OUTSIDE = const(0)  # a corner, which no tunnel reaches

_CARD = const(6)  # a gap of one card
_SLIGHT = const(2)  # a change of the gap that looks like no harm
_BLUFF_GAP = const(5 * _CARD)  # saboteurs play along while the gap is wider
_SUSPECT = const(5)  # the suspicion at which a seat is taken for a saboteur

# The worths of actions that need no weighing. A discard is worth 0.
_BAD = const(-99)
_WINS = const(999)

_NOISE = (160, 32, 4)  # for each level, the most chance that is added to a worth, in quarters
_PLAYS_A_SLICE = const(4)
_ACTIONS_A_SLICE = const(6)


def think(view: "View", level: int, rng: "Rng", hurry: "Callable[[], bool]") -> "Iterator[list[int] | None]":
    if view.phase != DIGGING or view.claiming:
        yield view.legal()[-1:]  # go on, say nothing, or keep the best amethyst card
        return
    mind = _Mind(view)
    yield from mind.study()
    noise = _NOISE[level]
    best = -10 * _WINS
    choice = 0
    for card in sorted(set(view.hand)):
        yield
        cost = mind.worth_in_hand(card)
        weigh = mind.weigh_map if card == MAP else mind.weigh_tool if BREAK < card < ROCKFALL else mind.weigh_digging
        for count, action in enumerate([action_for(card, DISCARD)] + plays(view, card), 1):
            worth = 0 if action & TARGET_MASK == DISCARD else weigh(action)
            worth = (worth - cost) * 4 + rng.below(noise)
            if worth > best:
                best = worth
                choice = action
            if count % _ACTIONS_A_SLICE == 0:
                yield
        if hurry():
            break
    yield [choice]


def _spot(cell: int) -> int:
    """Where a cell of the table is in the grid."""
    column = (cell >> COLUMN_SHIFT) - (START_COLUMN - _START_COLUMN)
    row = (cell & ROW_MASK) - (START_ROW - _START_ROW)
    return column * GRID_ROWS + row if 0 < column < GRID_COLUMNS - 1 and 0 < row < GRID_ROWS - 1 else _OUTSIDE


def _ways(tile: int) -> int:
    """What a tile is in the grid. A face-down goal counts as empty: it may lead anywhere, or the wrong way."""
    if tile == FACE_DOWN:
        return 0
    return TAKEN if tile & DEAD_END else TAKEN | tile & CROSSROADS


class _Mind:
    """What the deciding seat makes of the round."""

    def __init__(self, view: "View") -> None:
        self.view = view
        self.saboteur = view.is_saboteur(view.viewer)
        self.suspicion = [0] * view.seats
        hope = TREASURE if TREASURE in view.goals else UNKNOWN
        self.hopes = [spot for spot, goal in zip(_GOALS, view.goals) if goal == hope]  # where the treasure may be
        rim = bytes((TAKEN,))
        column = rim + bytes(GRID_ROWS - 2) + rim
        self.grid = bytearray(rim * GRID_ROWS + column * (GRID_COLUMNS - 2) + rim * GRID_ROWS)
        self.grid[_START] = _ways(CROSSROADS)
        self.work = bytearray(FLOOD_SIZE)
        self.gap = self._measure(_GOALS)
        self.bluffing = False

    def _measure(self, goals: "Sequence[int]") -> int:
        """The gap in the grid as it is now, averaged over these goals."""
        work = self.work
        flood(self.grid, work, _START)
        total = 0
        for spot in goals:
            total += work[spot] - 1
        return total * _CARD // len(goals)

    def study(self) -> "Iterator[None]":
        """Replay the round on the grid, and blame each seat for what it did. Helping counts against blame."""
        view = self.view
        suspicion = self.suspicion
        seat = view.opener
        for turn, play in enumerate(view.history, 1):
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
            if turn % _PLAYS_A_SLICE == 0:
                yield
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
        was_dead_end = grid[spot] == TAKEN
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
