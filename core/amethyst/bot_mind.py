"""What a computer seat makes of the round so far: how near the treasure is, and who the saboteurs may be."""

from array import array

from steinreich.core.amethyst.bot_layout import (
    COSTS,
    GOAL_ROWS,
    GRID_COLUMNS,
    GRID_ROWS,
    GRID_SIZE,
    GRID_SPOTS,
    GRID_START,
    GRID_START_COLUMN,
    GRID_START_ROW,
    LEDGER_COLUMNS,
    LEDGER_ROWS,
    NO_EVIDENCE,
    SUPPLY,
    TOTAL,
)
from steinreich.core.amethyst.bot_weights import (
    ENMITY_BREAK,
    ENMITY_REPAIR,
    GUILT_BLIND_BREAK,
    GUILT_CLAIM,
    GUILT_CLEARING,
    GUILT_COLLAPSE,
    GUILT_DEAD_END,
    GUILT_DISCARD,
    GUILT_HARM,
    GUILT_HELP,
    GUILT_IDLE_PATH,
    GUILT_MAP,
    GUILT_SHIRKING,
    GUILT_SHOWS,
    HALFWAY,
    LIE,
    SEEKER_OWN_CARDS,
)
from steinreich.core.amethyst.cards import saboteur_count, tool_and_seat, turned
from steinreich.core.amethyst.layout import (
    BREAK,
    COLUMN_SHIFT,
    CROSSROADS,
    DEAD_END,
    DISCARDED,
    GOAL_DISTANCE,
    GOAL_SPACING,
    MAP,
    PLACE_MASK,
    PLAY_SHIFT,
    REPAIR,
    ROCKFALL,
    ROW_MASK,
    SAYS_TREASURE,
    START,
    START_COLUMN,
    START_ROW,
    TREASURE,
    UNKNOWN,
)
from steinreich.core.amethyst.native import flood, lay, set_prices, weigh
from steinreich.core.amethyst.table import GOALS
from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from steinreich.core.amethyst.view import View

_UPPER_GOAL = const(GRID_START + GOAL_DISTANCE * GRID_ROWS - GOAL_SPACING)
_SLIGHT = const(2)  # the percentage by which a path must change the prospect to look like help or harm

# How many paths with a way through are in the box, by their openings. Each is counted the way up with the lower sum.
PATHS = (0, 0, 0, 5, 0, 4, 4, 5, 0, 0, 3, 5, 0, 0, 0, 5)


class Mind:
    """`study` fills it in.

    `chances` has a percentage for each row of the ledger: that a seat is a saboteur, or that a goal is the treasure.
    `prospect` says how near the treasure is, from 1,000 when it is reached down to about 200 when it cannot be.
    """

    def __init__(self, view: "View") -> None:
        self.view = view
        self.saboteur = view.is_saboteur(view.viewer)
        self.ledger = bytearray(bytes((NO_EVIDENCE,)) * (LEDGER_ROWS * LEDGER_COLUMNS))
        self.chances = [33] * LEDGER_ROWS  # the other seats' turns are judged as if no goal were known
        self.grid = grid = bytearray(GRID_SIZE)
        for spot in range(GRID_SPOTS):
            if not (0 < spot // GRID_ROWS < GRID_COLUMNS - 1 and 0 < spot % GRID_ROWS < GRID_ROWS - 1):
                grid[spot] = DEAD_END
        grid[SUPPLY:] = bytes(PATHS)
        set_prices(grid)
        self.prospect = self.imagine(START, CROSSROADS, True)

    def imagine(self, cell: int, card: int, keep: bool = False) -> int:
        """The prospect after a path or a rockfall on a cell. With `keep` the grid stays that way."""
        grid = self.grid
        column = (cell >> COLUMN_SHIFT) - (START_COLUMN - GRID_START_COLUMN)
        row = (cell & ROW_MASK) - (START_ROW - GRID_START_ROW)
        if not (0 < column < GRID_COLUMNS - 1 and 0 < row < GRID_ROWS - 1):
            return self.prospect
        spot = column * GRID_ROWS + row
        before = grid[spot]
        lay(grid, spot, card if card < BREAK else 0)
        flood(grid)
        if not keep:
            lay(grid, spot, before)
        total = 0
        for goal in range(3):
            cost = grid[COSTS + _UPPER_GOAL + goal * GOAL_SPACING]
            total += self.chances[GOAL_ROWS + goal] * 10 * HALFWAY // (HALFWAY + cost)
        return total

    def may_be_treasure(self, goal: int) -> bool:
        """By what this seat has seen itself, whatever the others say."""
        goals = self.view.goals
        return goals[goal] == (TREASURE if TREASURE in goals else UNKNOWN)

    def guilt(self, seat: int) -> int:
        """How much a seat's own turns speak against it, as all at the table can see."""
        return self.ledger[seat * LEDGER_COLUMNS + seat] - NO_EVIDENCE

    def note(self, row: int, seat: int, weight: int) -> None:
        index = row * LEDGER_COLUMNS + seat
        self.ledger[index] = max(0, min(255, self.ledger[index] + weight))

    def study(self) -> "Iterator[None]":
        """Replay the round on the grid, note the evidence of each turn, and weigh it all together."""
        view, grid = self.view, self.grid
        broken = bytearray(view.seats)
        helped = bytearray(view.seats)
        seat = view.opener
        for play, claim in zip(view.history, view.claims):
            card = play >> PLAY_SHIFT
            if card == DISCARDED:
                guilt = 0 if broken[seat] else GUILT_DISCARD if helped[seat] else GUILT_SHIRKING
            elif card == MAP:
                guilt = GUILT_MAP + (GUILT_CLAIM if claim else 0)
                for goal, cell in enumerate(GOALS):
                    if claim and (claim == SAYS_TREASURE) != (cell == play & PLACE_MASK):
                        self.note(GOAL_ROWS + goal, seat, LIE)
            elif BREAK < card < ROCKFALL:
                tool, other = tool_and_seat(play & PLACE_MASK)
                broken[other] ^= tool
                guilt = self._judge_tool(card, seat, other)
            else:
                guilt = self._judge_digging(card, play & PLACE_MASK)
                helped[seat] |= guilt < 0
                yield
            self.note(seat, seat, guilt)
            seat = (seat + 1) % view.seats

        odds = array("I", [0] * (TOTAL + 1))
        hopes = sum([self.may_be_treasure(goal) << goal for goal in range(3)])
        weigh(self.ledger, odds, view.seats, saboteur_count(view.seats), view.viewer, int(self.saboteur), hopes)
        self.chances = [share * 100 // odds[TOTAL] for share in odds]
        yield

        for card in view.hand:  # a seeker can count on its own cards, and a saboteur will not lay its own
            if card < DEAD_END:
                self._count(card, -1 if self.saboteur else SEEKER_OWN_CARDS - 1)
        set_prices(grid)
        for cell in GOALS:  # one that is face down counts as empty: it may lead anywhere, or the wrong way
            self.prospect = self.imagine(cell, view.table[cell] & CROSSROADS, True)

    def _count(self, card: int, change: int) -> None:
        index = SUPPLY + min(card, turned(card))
        self.grid[index] = max(0, self.grid[index] + change)

    def _judge_tool(self, card: int, seat: int, other: int) -> int:
        """A break sets two seats apart and a repair links them. Only a break without visible reason is guilt too."""
        if other == seat:
            return 0
        enmity = ENMITY_BREAK if card < REPAIR else ENMITY_REPAIR
        provoked = self.guilt(other) >= GUILT_SHOWS or self.ledger[seat * LEDGER_COLUMNS + other] > NO_EVIDENCE
        self.note(seat, other, enmity)
        self.note(other, seat, enmity)
        return GUILT_BLIND_BREAK if card < REPAIR and not provoked else 0

    def _judge_digging(self, card: int, cell: int) -> int:
        """Put a path or a rockfall in the grid, and return the guilt of it."""
        before = self.prospect
        self.prospect = self.imagine(cell, card, True)
        change = (self.prospect - before) * 100 // before
        if card == ROCKFALL:
            return GUILT_CLEARING if change > 0 else GUILT_COLLAPSE if change < -_SLIGHT else 0
        if card & DEAD_END:
            return GUILT_DEAD_END
        self._count(card, -1)
        return GUILT_HELP if change >= _SLIGHT else GUILT_HARM if change < -_SLIGHT else GUILT_IDLE_PATH
