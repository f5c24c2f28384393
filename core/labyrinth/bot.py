"""The computer player.

Easy is meant to be beaten by a small child. It tries one shift at random, or a few when it lags behind so that the race
stays close, and walks as near to a goal as it can.

The other levels take a treasure, or get home, whenever one turn can do it. Otherwise:

- greedy ends its turn as near to a goal as it can;
- normal ends it where the most arrows would open a way to a goal on its next turn, and else as near as it can;
- hard also tries its best plans against shifts that the others might make, and spoils the next player's turn when
  that player's goals are public.

Ties are drawn at random, so computers cannot repeat a circle of moves for ever.
"""

from steinreich.core.compat import const
from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.layout import (
    ALL_SIDES,
    ARROWS,
    CELLS,
    COIN,
    COIN_COUNT,
    GOAL,
    QUARTERS,
    SIDE,
    SPARE,
    WALK,
    WORK_INWARD,
    WORK_SIZE,
)
from steinreich.core.labyrinth.native import count_chances
from steinreich.core.labyrinth.view import shift_action, shift_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from steinreich.core.labyrinth.view import View
    from steinreich.core.rng import Rng

    # A whole turn: its worth, the arrow, the spare's quarter turns, and the cell where the walk ends.
    Plan = tuple[int, int, int, int]

GREEDY = HARD + 1  # a level that the set-up does not offer: the simulator's pilot plays quick games with it

# A plan's worth.
_ARRIVES = const(100000)
_PER_CHANCE = const(64)  # for each arrow that would reach a goal next turn
_PER_STEP = const(16)  # against each step from the nearest goal
_TIE = const(8)
_SPOILS = const(256)  # for leaving the next player no way to a goal
_PER_TRIAL = const(128)  # for each trial in which a goal is still within reach after the others have shifted

_SHORTLIST = const(6)
_TRIALS = const(8)
_OFF_BOARD = const(4)  # a goal on the spare counts as this many steps away


def think(view: "View", level: int, rng: "Rng", hurry: "Callable[[], bool]") -> "Iterator[list[int] | None]":
    if view.step == COIN:
        yield [COIN + rng.below(COIN_COUNT)]
        return
    search = _Search(view, rng, hurry)
    if view.step == WALK:
        _, cell = _best_walk(search.tiles, view.pawns[view.seat], bytes(CELLS), search.goals)
        yield [WALK + cell]
        return
    yield None
    turnings = maze.turnings(view.paths[SPARE])
    shifts = [action for action in view.legal() if action % QUARTERS < turnings]
    if level == EASY:
        rng.shuffle(shifts)
        del shifts[_tries(view) :]
    plans = yield from search.shortlist(level, shifts)
    worth, arrow, quarters, cell = plans[0]
    if level == HARD and worth < _ARRIVES:
        worth, arrow, quarters, cell = yield from search.sturdiest(plans)
    yield [shift_action(arrow, quarters), WALK + cell]


def _tries(view: "View") -> int:
    """How many shifts easy tries: one, and one more for each card that it lags behind all others."""
    left = view.left[:]
    lag = left.pop(view.seat) - max(left)
    return 1 + max(0, lag)


class _Search:
    """One turn's thinking. Wherever it speaks of `tiles`, those are the maze's paths with the goals marked."""

    def __init__(self, view: "View", rng: "Rng", hurry: "Callable[[], bool]") -> None:
        self.view, self.rng, self.hurry = view, rng, hurry
        self.goals = _goals(view, view.seat)
        self.tiles = _marked(view, self.goals)
        self.lines = b"".join([bytes(maze.line(arrow)) for arrow in range(ARROWS)])
        self.work = bytearray(WORK_SIZE)
        self.work[WORK_INWARD : WORK_INWARD + CELLS] = maze.INWARD

    def chances(self, tiles: bytearray, barred: int) -> bytearray:
        """By cell, how many arrows lead to a goal in one turn. The next call overwrites it."""
        count_chances(tiles, self.lines, self.work, barred)
        return self.work

    def shortlist(self, level: int, shifts: list[int]) -> "Generator[None, None, list[Plan]]":
        """Weigh each shift together with its best walk, and return the best few plans, the best first."""
        view = self.view
        rival = view.next_seat()
        rival_goals = _goals(view, rival) if level == HARD else []
        rival_tiles = _marked(view, rival_goals)
        plans: list[Plan] = []
        for action in shifts:
            arrow, quarters = shift_parts(action)
            start = maze.carried(view.pawns[view.seat], arrow)
            goals = [_after(goal, arrow) for goal in self.goals]
            barred = maze.opposite(arrow)
            yield None
            # In a hurry only the look ahead is dropped, so that a treasure within reach is never missed.
            looks_ahead = NORMAL <= level <= HARD and not self.hurry()
            tiles = _shifted(self.tiles, arrow, quarters)
            bonus = self.rng.below(_TIE)
            if looks_ahead and rival_goals:
                rival_pawn = maze.carried(view.pawns[rival], arrow)
                if not self.chances(_shifted(rival_tiles, arrow, quarters), barred)[rival_pawn]:
                    bonus += _SPOILS
                yield None
            chances = self.chances(tiles, barred) if looks_ahead else bytes(CELLS)
            yield None
            worth, cell = _best_walk(tiles, start, chances, goals)
            plans.append((worth + bonus, arrow, quarters, cell))
            if len(plans) > _SHORTLIST:
                plans.remove(min(plans))
        plans.sort(reverse=True)
        return plans

    def sturdiest(self, plans: "list[Plan]") -> "Generator[None, None, Plan]":
        """Return the plan that is worth the most once it has been tried against the others' shifts."""
        best = plans[0]
        for worth, arrow, quarters, cell in plans:
            for _ in range(_TRIALS):
                if self.hurry():
                    break
                yield None
                if self._survives(_shifted(self.tiles, arrow, quarters), cell, maze.opposite(arrow)):
                    worth += _PER_TRIAL
            best = max(best, (worth, arrow, quarters, cell))
        return best

    def _survives(self, tiles: bytearray, cell: int, barred: int) -> bool:
        """Whether a pawn on this cell can still reach a goal after each other seat has shifted at random."""
        for _ in range(self.view.seats - 1):
            arrow = (barred + 1 + self.rng.below(ARROWS - 1)) % ARROWS  # any but the barred one
            tiles = _shifted(tiles, arrow, self.rng.below(QUARTERS))
            cell, barred = maze.carried(cell, arrow), maze.opposite(arrow)
        return self.chances(tiles, barred)[cell] > 0


def _goals(view: "View", seat: int) -> list[int]:
    """The places that a seat is known to be heading for."""
    if not view.left[seat]:
        return [view.home(seat)]
    return [view.place_of(card) for card in view.wanted[seat]]


def _marked(view: "View", goals: list[int]) -> bytearray:
    tiles = view.paths[:]
    for place in goals:
        tiles[place] |= GOAL
    return tiles


def _shifted(tiles: bytearray, arrow: int, quarters: int) -> bytearray:
    """A copy of the tiles after a shift. A goal on the spare keeps its mark."""
    tiles = tiles[:]
    spare = tiles[SPARE]
    tiles[SPARE] = spare & GOAL | maze.turned(spare & ALL_SIDES, quarters)
    maze.push(tiles, arrow)
    return tiles


def _after(place: int, arrow: int) -> int:
    """Where a shift leaves a tile."""
    cells = maze.line(arrow)
    if place == SPARE:
        return cells[0]
    return SPARE if place == cells[-1] else maze.carried(place, arrow)


def _distance(cell: int, goals: list[int]) -> int:
    """The rows plus the columns between a cell and the nearest goal, whatever walls lie between."""
    nearest = 2 * SIDE
    for goal in goals:
        steps = _OFF_BOARD if goal == SPARE else abs(goal // SIDE - cell // SIDE) + abs(goal % SIDE - cell % SIDE)
        if steps < nearest:
            nearest = steps
    return nearest


def _best_walk(tiles: bytearray, start: int, chances: "bytes | bytearray", goals: list[int]) -> tuple[int, int]:
    """The worth of the best walk, and where it ends."""
    return max(
        (_ARRIVES if tiles[cell] & GOAL else chances[cell] * _PER_CHANCE - _distance(cell, goals) * _PER_STEP, cell)
        for cell in maze.walks(tiles, start)
    )
