"""The computer player. Every level takes a treasure, or gets home, whenever one turn can do it. Otherwise:

- easy ends its turn as near to a goal as it can;
- normal ends it where the most arrows would open a way to a goal on its next turn, and else as near as it can;
- hard also tries its best plans against shifts that the others might make, and spoils the next player's turn when
  that player's goals are public.

Ties are drawn at random, so computers cannot repeat a circle of moves for ever.
"""

from steinreich.core.compat import const
from steinreich.core.game import EASY, HARD
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.native import GOAL, INWARD, WORK_SIZE, count_chances
from steinreich.core.labyrinth.rules import COIN, WALK, next_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from steinreich.core.labyrinth.rules import View
    from steinreich.core.rng import Rng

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


class _Search:
    def __init__(self) -> None:
        self.lines = b"".join([bytes(maze.line(arrow)) for arrow in range(maze.ARROWS)])
        self.work = bytearray(WORK_SIZE)
        self.work[INWARD : INWARD + maze.CELLS] = maze.INWARD

    def chances(self, tiles: bytearray, barred: int) -> bytearray:
        """By cell, how many arrows lead to a goal in one turn. The next call overwrites it."""
        count_chances(tiles, self.lines, self.work, barred)
        return self.work


def _goals(view: "View", seat: int) -> list[int]:
    """The places that a seat is known to be heading for."""
    if not view.left[seat]:
        return [maze.CORNERS[view.corners[seat]]]
    wanted = list(view.wanted[seat])
    return [place for place in range(maze.SPARE + 1) if view.treasures[place] in wanted]


def _marked(view: "View", goals: list[int]) -> bytearray:
    tiles = view.paths[:]
    for place in goals:
        tiles[place] |= GOAL
    return tiles


def _shifted(tiles: bytearray, action: int) -> bytearray:
    tiles = tiles[:]
    spare = tiles[maze.SPARE]
    tiles[maze.SPARE] = spare & GOAL | maze.turned(spare & ~GOAL, action % 4)
    maze.push(tiles, action // 4)
    return tiles


def _after(place: int, arrow: int) -> int:
    """Where a shift leaves a tile."""
    cells = maze.line(arrow)
    return cells[0] if place == maze.SPARE else maze.SPARE if place == cells[-1] else maze.carried(place, arrow)


def _distance(cell: int, goals: list[int]) -> int:
    nearest = 2 * maze.SIDE
    for goal in goals:
        steps = _OFF_BOARD if goal == maze.SPARE else abs(goal // 7 - cell // 7) + abs(goal % 7 - cell % 7)
        if steps < nearest:
            nearest = steps
    return nearest


def _best_cell(tiles: bytearray, start: int, chances: "bytes | bytearray", goals: list[int]) -> tuple[int, int]:
    """The worth of the best walk, and where it ends."""
    return max(
        (_ARRIVES if tiles[cell] & GOAL else chances[cell] * _PER_CHANCE - _distance(cell, goals) * _PER_STEP, cell)
        for cell in maze.walks(tiles, start)
    )


def think(view: "View", level: int, rng: "Rng", hurry: "Callable[[], bool]") -> "Iterator[list[int] | None]":
    if view.step == COIN:
        yield [COIN + rng.below(3)]
        return
    seat = view.seat
    goals = _goals(view, seat)
    tiles = _marked(view, goals)
    if view.step == WALK:
        yield [WALK + _best_cell(tiles, view.pawns[seat], bytes(maze.CELLS), goals)[1]]
        return
    search = _Search()
    yield None
    rival = next_seat(view.corners, seat)
    rival_goals = _goals(view, rival) if level == HARD else []
    rival_tiles = _marked(view, rival_goals)
    plans = []
    for arrow in range(maze.ARROWS):
        if arrow == view.barred:
            continue
        start = maze.carried(view.pawns[seat], arrow)
        moved_goals = [_after(goal, arrow) for goal in goals]
        barred = maze.opposite(arrow)
        for action in range(arrow * 4, arrow * 4 + maze.turnings(view.paths[maze.SPARE])):
            yield None
            # In a hurry only the look ahead is dropped, so that a treasure within reach is never missed.
            looks = level != EASY and not hurry()
            trial = _shifted(tiles, action)
            bonus = rng.below(_TIE)
            if looks and rival_goals:
                rival_pawn = maze.carried(view.pawns[rival], arrow)
                if not search.chances(_shifted(rival_tiles, action), barred)[rival_pawn]:
                    bonus += _SPOILS
                yield None
            chances = search.chances(trial, barred) if looks else bytes(maze.CELLS)
            yield None
            worth, cell = _best_cell(trial, start, chances, moved_goals)
            plans.append((worth + bonus, action, cell))
            if len(plans) > _SHORTLIST:
                plans.remove(min(plans))
    plans.sort(reverse=True)
    best = plans[0]
    if level == HARD and best[0] < _ARRIVES:
        for worth, action, cell in plans:
            for _ in range(_TRIALS):
                if hurry():
                    break
                yield None
                trial, pawn, barred = _shifted(tiles, action), cell, maze.opposite(action // 4)
                for _ in range(view.seats - 1):
                    arrow = (barred + 1 + rng.below(maze.ARROWS - 1)) % maze.ARROWS
                    trial = _shifted(trial, arrow * 4 + rng.below(4))
                    pawn, barred = maze.carried(pawn, arrow), maze.opposite(arrow)
                if search.chances(trial, barred)[pawn]:
                    worth += _PER_TRIAL
            best = max(best, (worth, action, cell))
    yield [best[1], WALK + best[2]]
