"""The order of the hand, and where the cursor starts: on the card and the target that a player most likely wants.

These are rules of thumb that save presses, and no advice. They see only the deciding seat's own view.
"""

from steinreich.core.amethyst.cards import card_of, is_dead_end, is_path, is_tool_card, openings, tool_and_seat
from steinreich.core.amethyst.layout import (
    EAST,
    FACE_DOWN,
    MAP,
    NORTH,
    ONE_COLUMN,
    ONE_ROW,
    REPAIR,
    ROCKFALL,
    SITE_SHIFT,
    SOUTH,
    TARGET_MASK,
    TREASURE,
    UNKNOWN,
    WEST,
)
from steinreich.core.amethyst.table import GOALS, column_of, is_joined, row_of
from steinreich.core.amethyst.view import plays
from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.view import View

_NEAR = const(1)  # a path that lies further behind the tunnel's head is not looked at closely


def favourites(view: "View") -> tuple[bytes, list[int]]:
    """The hand with its likeliest card first, and each card's likeliest action, which is 0 if it cannot be played."""
    guess = _Guess(view)
    ranking = []
    for card in view.hand:
        appeal, action = -6 if is_path(card) and is_dead_end(card) else -1, 0
        for candidate in plays(view, card):
            worth = guess.appeal(candidate)
            if worth > appeal or not action:
                appeal, action = worth, candidate
        ranking.append((-appeal, card, action))
    ranking.sort()
    return bytes([card for _, card, _ in ranking]), [action for _, _, action in ranking]


class _Guess:
    def __init__(self, view: "View") -> None:
        self.view = view
        self.saboteur = view.is_saboteur(view.viewer)
        hope = TREASURE if TREASURE in view.goals else UNKNOWN
        self.goals = [cell for cell, card in zip(GOALS, view.goals) if card == hope] or GOALS  # where it may lie
        self.goal = self.goals[len(self.goals) // 2]
        self.places = sorted(view.table)
        self.ends = [self._distance(site >> SITE_SHIFT) for site in view.sites]
        self.head = min(self.ends) if self.ends else 0

    def _distance(self, cell: int) -> int:
        return abs(column_of(self.goal) - column_of(cell)) + abs(row_of(self.goal) - row_of(cell))

    def appeal(self, action: int) -> int:
        """A card that serves the seat's side appeals by 10 or more, and one that is better kept by less than 0."""
        view = self.view
        card, target = card_of(action), action & TARGET_MASK
        if card == MAP:  # ruling out an outer goal tells more
            return 30 + (target != 1) if len(self.goals) > 1 and GOALS[target] in self.goals else -5
        if card == ROCKFALL:
            cell = self.places[target]
            tile = view.table[cell]
            in_the_way = is_joined(tile) and is_dead_end(tile) != self.saboteur
            return 16 * in_the_way - 2 * abs(self._distance(cell) - self.head)
        if is_tool_card(card):
            _, seat = tool_and_seat(target)
            if card > REPAIR:
                return 40 if seat == view.viewer else 0 if self.saboteur else 6
            return -9 if seat == view.viewer else 2 if view.broken[seat] else 12 if self.saboteur else 4
        behind = self.ends[target] - self.head
        if is_dead_end(card):
            return (20 if self.saboteur else -4) - 4 * behind
        onward = self._ways_onward(card, view.sites[target] >> SITE_SHIFT) if behind <= _NEAR else 0
        if self.saboteur:
            return 8 - 2 * behind - onward
        return (22 if onward and not behind else 2) + onward - 3 * behind

    def _ways_onward(self, card: int, cell: int) -> int:
        """How many of a path's openings lead towards the goal, with the east counted twice."""
        across = column_of(self.goal) - column_of(cell)
        down = row_of(self.goal) - row_of(cell)
        count = 0
        for side, step, weight in (
            (EAST, ONE_COLUMN, 2 * (across > 0)),
            (WEST, -ONE_COLUMN, across < 0),
            (SOUTH, ONE_ROW, down > 0),
            (NORTH, -ONE_ROW, down < 0),
        ):
            if openings(card, side) and self.view.table.get(cell + step, FACE_DOWN) == FACE_DOWN:
                count += weight
        return count
