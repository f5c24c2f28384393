"""Cleocatra's computer player: it ranks first actions, finishes the best few, and judges the table that each leaves."""

from steinreich.core.cleocatra.native import beside, best_rescue, count
from steinreich.core.cleocatra.position import EXPLORE, GOAL, SECOND, SWAP, Position
from steinreich.core.cleocatra.rules import sample
from steinreich.core.compat import const
from steinreich.core.game import EASY, HARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from steinreich.core.rng import Rng

    _Line = tuple[int, tuple[int, ...]]  # what some actions are worth, and the actions

# What a table is worth, in sixteenths of a point. Tuned by self-play.
_POINT = const(16)
_RESCUER = const(13)  # each rescuer on the table
_CHANCE = const(5)  # each point of the best Rescue within reach next turn
_LEAD = const(200)  # being ahead in the last round
_WHIM = const(22)  # the most that the easy player misjudges by

# By level: the places tried for each tile, and the first actions that are followed through.
_PLACES = const(b"\x01\x02\x10")
_FINALISTS = const(b"\x01\x02\x0a")
_SLICE = const(3)  # tables judged between two yields


def _outlook(table: Position, seat: int, crew: int) -> int:
    """What rescuers on these tiles promise for the seat's next turn."""
    if not crew:
        return 0
    reach = crew
    if table.options[1] or table.supply(seat):
        reach |= beside(table.near, crew) & table.room(seat)
    chance = best_rescue(table.colours, table.near, crew, reach & ~(table.inspected | table.posted))
    return _RESCUER * count(crew) + _CHANCE * chance


def _unfinished(table: Position) -> bool:
    return table.stage == SECOND and not table.pending


def _worth(table: Position, seat: int, level: int) -> int:
    scores = table.scores
    crew = table.crews[seat]
    worth = _POINT * scores[seat]
    top = max(scores)
    if _unfinished(table):
        if table.supply(seat):
            crew |= table.room(seat) & 1 << table.held  # count on a Dispatch
        worth += _outlook(table, seat, crew)
    elif top < GOAL:
        worth += _outlook(table, seat, crew)
    elif scores[seat] == top:
        worth += _LEAD // scores.count(top)
    if level == HARD:
        for rival in range(table.seats):
            if rival != seat:
                worth -= _outlook(table, rival, table.crews[rival]) // (table.seats - 1)
    return worth


def _after(table: Position, actions: tuple[int, ...]) -> Position:
    table = table.copy()
    for action in actions:
        table.play(action)
    return table


def _judge(
    table: Position, before: tuple[int, ...], level: int, rng: "Rng", done: "list[_Line]", begun: "list[_Line]"
) -> "Generator[None]":
    """Value each way to go on after `before`, into `begun` if a second action must follow it, else into `done`."""
    seat = table.seat
    table = _after(table, before)
    actions = table.choices()
    if before and before[-1] < SWAP:
        start = rng.below(len(actions))
        actions = (actions[start:] + actions[:start])[: _PLACES[level]]
    for number, action in enumerate(actions):
        if number % _SLICE == 0:
            yield
        if action < SWAP:  # Explore or Search, which mean nothing without their place
            yield from _judge(table, (action,), level, rng, done, begun)
            continue
        child = _after(table, (action,))
        worth = _worth(child, seat, level) + (rng.below(_WHIM) if level == EASY else 0)
        lines = begun if _unfinished(child) else done
        lines.append((worth, before + (action,)))
        if len(lines) > (_FINALISTS[level] if lines is begun else 1):  # the heap has no room for all of them
            lines.remove(min(lines))


def think(view: Position, level: int, rng: "Rng", hurry: "Callable[[], bool]") -> "Generator[list[int] | None]":
    """Yields None between slices, then the actions up to the turn's end, a drawn tile or a choice of inspectors."""
    table = sample(view, rng)
    done = []
    begun = []
    for _ in _judge(table, (), level, rng, done, begun):
        if (done or begun) and hurry():
            break
        yield None
    while begun and not (done and hurry()):
        best = max(begun)
        begun.remove(best)
        yield from _judge(table, best[1], level, rng, done, begun)
    actions = done[0][1]
    yield [EXPLORE] if actions[0] == EXPLORE else list(actions)
