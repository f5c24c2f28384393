"""Whether a position makes a `haul` or a `safe` puzzle. Each search raises `Unfit` if it does not."""

from steinreich.core.steinreich.deal import replace_tile
from steinreich.core.steinreich.layout import (
    CELESTITES,
    COLLECT,
    EMPTY,
    GEODE,
    TOOL_KINDS,
)
from steinreich.core.steinreich.puzzle_layout import MOST_SOLUTIONS
from steinreich.core.steinreich.puzzle_search import after, points_on, turns
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.sight import different_tools
from steinreich.core.steinreich.view import View
from steinreich.tools.games.steinreich.puzzles.sieve import CAVES, MOST_WORK, Work, companions_part, demand, leavings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.tools.games.steinreich.puzzles.sieve import Find

_LEAST_HAUL = 3
_MANY_LURES = 3  # other hauls that are on offer


def _draws(view: View, taken: bytes) -> bool:
    """Whether these squares hold a geode, or complete a set for the deciding seat."""
    held = view.collection(view.seat)
    for square in taken:
        held[view.piece(square)] += 1
    return held[GEODE] > view.collection(view.seat)[GEODE] or min(held[:CELESTITES]) > view.sets(view.seat)


def _hauls(view: View, work: Work, every_face: bool = True) -> "list[tuple[int, list[int], bytes]]":
    """Each turn with its points and squares, in a position where no turn draws an amethyst."""
    found = []
    points = {b"": 0}
    for actions, taken in turns(view, every_face):
        work.spend()
        if taken not in points:
            demand(not _draws(view, taken))
            points[taken] = points_on(view, taken)
        found.append((points[taken], actions, taken))
    return found


def _two_tokens_from_a_geode(view: View) -> bool:
    """A quick test that spares most positions the search."""
    for square in view.squares:
        if view.piece(square) == GEODE:
            watchers = view.reach(square)
            free = [space for space in watchers if view.piece(space) == EMPTY]
            if len(different_tools(view, watchers)) + min(len(free), 2) >= TOOL_KINDS:
                return True
    return False


def find_haul(game: Game) -> "Find":
    hauls = _hauls(game, Work())
    most = max(points for points, _, _ in hauls)
    best = [(actions, taken) for points, actions, taken in hauls if points == most]
    demand(most >= _LEAST_HAUL and len(best) <= MOST_SOLUTIONS)
    lures = len({taken for points, _, taken in hauls if _LEAST_HAUL <= points < most})
    difficulty = min(companions_part(game, actions) + (len(taken) > 1) for actions, taken in best)
    return difficulty + (lures >= _MANY_LURES), most, [actions for actions, _ in best]


def find_safe(game: Game) -> "Find":
    demand(not _two_tokens_from_a_geode(game))
    work = Work()

    def value(actions: list[int], taken: bytes) -> int:
        return points_on(game, taken) - max(points for points, _, _ in _hauls(after(game, actions), work, False))

    hauls = sorted(_hauls(game, work), reverse=True)
    most, greedy, _ = hauls[0]
    tools_only = _hauls(game, work, False)
    demand(most >= _LEAST_HAUL and len(tools_only) * len(_hauls(after(game, greedy), work, False)) < MOST_WORK)
    top, best = 0, []
    for haul in hauls:
        if haul[0] < max(top, 1):  # a turn is worth no more than its haul
            break
        worth_it = value(*haul[1:])
        if worth_it > top:
            top, best = worth_it, []
        if worth_it == top:
            best.append(haul)
    demand(top > 0 and len(best) <= MOST_SOLUTIONS)
    demand(any(haul[0] == most and haul not in best for haul in hauls))  # or it would be a plain haul
    for _, actions, taken in tools_only:
        value(actions, taken)  # no reply at all may draw an amethyst
        demand(all(value(*leaving) < top for leaving in leavings(game, actions, taken)))
    difficulty = min(companions_part(game, actions) + (points < most) + (top < points) for points, actions, _ in best)
    return 1 + difficulty, top, [actions for _, actions, _ in best]


def geodes_gone(start: Game, log: list[int], game: Game) -> Game:
    """The same turns from a deal in which the geodes lay, as far as they can, on squares that are empty by now."""
    start = start.copy()
    named = [start.action_cell(action) for action in log if action != COLLECT]
    for cave in CAVES:
        squares = [square for square in game.squares if game.area(square) == cave and square not in named]
        geodes = [square for square in squares if game.piece(square) == GEODE]
        geodes.sort(key=lambda square: (-len(different_tools(game, game.reach(square))), square))
        emptied = [square for square in squares if game.piece(square) == EMPTY and game.dealt(square) != GEODE]
        for geode, square in zip(geodes, emptied):
            replace_tile(start, geode, game.dealt(square))
            replace_tile(start, square, GEODE)
    return after(start, log)
