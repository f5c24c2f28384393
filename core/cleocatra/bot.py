"""Cleocatra's computer player. It ranks the first actions, finishes the best few, and judges what each turn leaves."""

from steinreich.core.cleocatra.actions import kind_of
from steinreich.core.cleocatra.layout import ADVANCED, EXPLORE, PLACE, SEARCH, SECOND
from steinreich.core.cleocatra.native import beside, best_rescue, count
from steinreich.core.cleocatra.sample import sample
from steinreich.core.cleocatra.tiles import only
from steinreich.core.compat import const
from steinreich.core.game import EASY, HARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from steinreich.core.cleocatra.view import View
    from steinreich.core.rng import Rng

    _Plan = tuple[int, tuple[int, ...]]  # a worth and the actions that lead to it, so that the best plan is the `max`

# What a position is worth, in sixteenths of a point. The weights were tuned by self-play.
_POINT = const(16)
_RESCUER = const(13)  # each rescuer on the table
_CHANCE = const(5)  # each point of the best Rescue within reach next turn
_LEAD = const(200)  # being ahead in the last round
_WHIM = const(22)  # the most that the easy player misjudges by

# For the easy, the normal and the hard player:
_PLACES = const((1, 2, 16))  # how many places are tried for a tile
_FINALISTS = const((1, 2, 10))  # how many first actions are followed through

_SLICE = const(3)  # how many positions are judged between two yields


def think(view: "View", level: int, rng: "Rng", hurry: "Callable[[], bool]") -> "Generator[list[int] | None]":
    """Yield None between slices, and then the actions up to the turn's end, a drawn tile or a choice of inspectors."""
    game = sample(view, rng)
    done: list[_Plan] = []  # the best plan that needs no further action
    begun: list[_Plan] = []  # the best plans that still need their second action
    for _ in _judge(game, (), level, rng, done, begun):
        if (done or begun) and hurry():
            break
        yield None
    while begun and not (done and hurry()):
        _, actions = best = max(begun)
        begun.remove(best)
        yield from _judge(game, actions, level, rng, done, begun)
    _, actions = max(done)
    # The tile that it planned with was a guess, so after drawing the real one it thinks again.
    yield [EXPLORE] if EXPLORE in actions else list(actions)


def _judge(
    game: "View", before: tuple[int, ...], level: int, rng: "Rng", done: "list[_Plan]", begun: "list[_Plan]"
) -> "Generator[None]":
    """Judge each way to go on after the actions `before`, and keep the best in `done` and `begun`."""
    view = game.after(before) if before else game
    actions = view.possible()
    if before and view.pending == PLACE:  # there are too many tiles and places to try every pair
        start = rng.below(len(actions))
        actions = (actions[start:] + actions[:start])[: _PLACES[level]]
    for number, action in enumerate(actions):
        if number % _SLICE == 0:
            yield
        if kind_of(action) in (EXPLORE, SEARCH):  # these mean nothing without their place
            yield from _judge(game, (action,), level, rng, done, begun)
            continue
        outcome = view.after((action,))
        unfinished = outcome.stage == SECOND and not outcome.pending
        worth = _worth(outcome, game.seat, unfinished)
        if level == EASY:
            worth += rng.below(_WHIM)
        elif level == HARD:
            worth -= _threat(outcome, game.seat)
        plans, most = (begun, _FINALISTS[level]) if unfinished else (done, 1)
        plans.append((worth, before + (action,)))
        if len(plans) > most:  # the heap has no room for all of them
            plans.remove(min(plans))


def _worth(view: "View", seat: int, unfinished: bool) -> int:
    """A seat's points, and what it may hope to add to them."""
    scores = view.scores
    crew = view.crews[seat]
    worth = _POINT * scores[seat]
    if unfinished and view.supply(seat):
        crew |= view.room(seat) & only(view.held)  # count on a Dispatch
    if unfinished or not view.last_round():
        worth += _outlook(view, seat, crew)
    elif scores[seat] == max(scores):
        worth += _LEAD // scores.count(scores[seat])
    return worth


def _threat(view: "View", seat: int) -> int:
    """The average outlook of a seat's rivals."""
    threat = 0
    for rival in range(view.seats):
        if rival != seat:
            threat += _outlook(view, rival, view.crews[rival]) // (view.seats - 1)
    return threat


def _outlook(view: "View", seat: int, crew: int) -> int:
    """What rescuers on these tiles promise for the seat's next turn."""
    if not crew:
        return 0
    reach = crew
    if view.options[ADVANCED] or view.supply(seat):  # a Herd or a Team up may come before the Rescue
        reach |= beside(view.near, crew) & view.room(seat)
    chance = best_rescue(view.colours, view.near, crew, reach & ~(view.inspected | view.posted))
    return _RESCUER * count(crew) + _CHANCE * chance
