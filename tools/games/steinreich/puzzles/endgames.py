"""Whether a position makes an `endgame` puzzle. The search raises `Unfit` if it does not."""

from steinreich.core.game import TABLE
from steinreich.core.rng import Rng
from steinreich.core.steinreich.layout import (
    DEEP,
    DRAWS_AT,
    GEODE,
    RED_CAVE,
    SAVE_VERSION,
    TURNS_IN_ALL,
    UNKNOWN,
)
from steinreich.core.steinreich.outcome import result
from steinreich.core.steinreich.puzzle_layout import MOST_SOLUTIONS
from steinreich.core.steinreich.puzzle_search import after, choices, points_on, turns
from steinreich.core.steinreich.puzzle_verdict import unseen
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.scoring import worth
from steinreich.core.steinreich.view import View
from steinreich.tools.games.steinreich.puzzles.sieve import (
    CAVES,
    MOST_WORK,
    Unfit,
    Work,
    companions_part,
    demand,
    leavings,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.tools.games.steinreich.puzzles.sieve import Find

LONGEST_ENDGAME = 3  # turns
_SHUFFLES = 60
_CLOSE = (1, 2, 3)  # the leads with which an ending is worth searching


def _worst_split(mine: list[int], theirs: list[int], my_draws: int, their_draws: int) -> int:
    """The least that unseen amethysts add to my lead. The two lists say what each is worth to either of us."""
    if not my_draws:
        return -sum(sorted(theirs, reverse=True)[:their_draws])
    return min(
        mine[i] + _worst_split(mine[:i] + mine[i + 1 :], theirs[:i] + theirs[i + 1 :], my_draws - 1, their_draws)
        for i in range(len(mine))
    )


def _worst_lead(view: View) -> int:
    """The viewer's lead if the game ended now, and every amethyst that it has not seen lay as badly as it can."""
    me, other = view.viewer, 1 - view.viewer
    mine, theirs = view.amethysts(me), view.amethysts(other)
    lead = view.open_score(me) - view.open_score(other) + sum(worth(view, me, name) for _, name in mine)
    for cave in CAVES:
        names = unseen(view, cave)
        worths = [[worth(view, seat, name) for name in names] for seat in (me, other)]
        lead += _worst_split(worths[0], worths[1], mine.count((cave, UNKNOWN)), theirs.count((cave, UNKNOWN)))
    return lead


def _can_force(view: View, me: int, surely: bool, work: Work) -> bool:
    """Whether seat `me` can force a good end, in the strictest sense or in the most lenient one.

    `surely` is a win on points from its own view, whatever is unseen, where only the other seat may leave gems.
    Otherwise it is at least a tie on points in the whole game, where only `me` may leave gems.
    """
    if view.seat == TABLE:
        if surely:
            return _worst_lead(view) > 0
        scores = result(view).scores
        return scores[me] >= scores[1 - me]
    mine = view.seat == me
    ranked = []
    for turn in choices(view):
        work.spend()
        if turn:
            ranked.append((-points_on(view, turn[1]), turn))
    for _, turn in sorted(ranked):
        for actions, _ in [turn] + (list(leavings(view, *turn)) if mine != surely else []):
            if _can_force(after(view, actions), me, surely, work) == mine:
                return mine
    return not mine


def close_ending(game: Game, ending: Game, rng: Rng) -> Game:
    """The same turns from other bags, which make the `ending` close. The other seat has drawn as well as it could."""
    me, draws = game.seat, game.draws()
    demand(any(taken for _, taken in turns(game, False)))
    for _ in range(_SHUFFLES):
        bags = {cave: list(game.bag(cave)) for cave in CAVES}
        for cave in CAVES:
            rng.shuffle(bags[cave])
        owned = [(owner, bags[cave].pop(0)) for owner, cave in draws]
        known = [name if owner == me else UNKNOWN for owner, name in owned]
        view = View(ending.data, ending.squares, me, bytes(known))
        if _worst_lead(view) in _CLOSE:
            break
    else:
        raise Unfit
    unlucky = []
    for cave in CAVES:
        names = sorted(unseen(view, cave), key=lambda name: (worth(view, 1 - me, name), name))
        for name, (_, source) in zip(known, draws):
            if source == cave:
                unlucky.append(names.pop() if name == UNKNOWN else name)
        unlucky += names
    return Game.from_bytes(bytes((SAVE_VERSION,)) + game.data[: DRAWS_AT + len(unlucky)] + bytes(unlucky))


def find_endgame(game: Game) -> "Find":
    me, left = game.seat, TURNS_IN_ALL - game.turns
    view, work = game.view(me), Work()
    if left == LONGEST_ENDGAME:  # the handheld's reply counts on a last turn that gains nothing by leaving a gem
        demand(not _may_get_deep(game))
    options = list(turns(view))
    if left == LONGEST_ENDGAME:
        demand(len(options) * len(list(turns(after(view, options[0][0])))) < MOST_WORK // 4)
    best = []
    for actions, taken in sorted(options, key=lambda turn: (-points_on(view, turn[1]), turn[0])):
        if _can_force(after(view, actions), me, True, work):
            best.append((actions, taken))
            demand(len(best) <= MOST_SOLUTIONS)
        else:
            demand(not _can_force(after(game, actions), me, False, work))
    demand(best)
    for turn in options:
        demand(not any(_can_force(after(game, actions), me, False, work) for actions, _ in leavings(view, *turn)))
    most = max(points_on(view, taken) for _, taken in options)
    difficulty = min(companions_part(view, actions) + (points_on(view, taken) < most) for actions, taken in best)
    return difficulty + left - 1, 0, [actions for actions, _ in best]


def _may_get_deep(game: Game) -> bool:
    """Whether the deciding seat holds the amethyst that rewards leaving gems, or could still draw it."""
    if DEEP in [name for _, name in game.amethysts(1 - game.seat)]:
        return False
    geode_left = any(game.area(square) == RED_CAVE and game.piece(square) == GEODE for square in game.squares)
    return geode_left or DEEP in [name for _, name in game.amethysts(game.seat)]
