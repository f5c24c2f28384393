"""Judges a whole game within the handheld's half minute, and charges no turn that a hint would have given.

A glance at every turn draws the graph and finds the suspects. Only the few that could be listed are then checked: the
search that gives hints names its turn, and that alone is compared with the played one.
"""

from steinreich.core.game import HARD, TABLE
from steinreich.core.steinreich.analysis import judge, same_but_for_the_token
from steinreich.core.steinreich.bot_layout import POINT
from steinreich.core.steinreich.layout import COLLECT
from steinreich.core.steinreich.verdict import MOST_CHECKS, MOST_LISTED, costliest, whole_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from steinreich.core.match import Match
    from steinreich.core.steinreich.rules import Game
    from steinreich.core.steinreich.verdict import Findings, Verdict
    from steinreich.core.steinreich.view import View

    Adviser = Callable[[View], Generator[None, None, list[int]]]

GLANCE = 10_000  # nodes for each turn
COMPARISON = 50_000  # and for comparing a suspect with the hint's turn


def judge_match(match: "Match", dealt: "Game", hint: "Adviser", findings: "Findings") -> "Iterator[bool | None]":
    """A task that fills in the `findings`, and yields True when they are worth showing again.

    `hint` is a task that returns a hint's turn. Raises ValueError if the match's log is damaged.
    """
    losses = yield from _glance(match, dealt, findings)
    for turn in sorted(range(len(losses)), key=lambda turn: (-losses[turn], turn)):
        if losses[turn] < POINT or len(findings.checked) == MOST_CHECKS:
            break
        by_the_top_opponent = match.seats[turn % 2].level == HARD  # whose search is the very one that would check it
        if not by_the_top_opponent and len(costliest(findings.costly, turn % 2)) < MOST_LISTED:
            findings.checked.append(turn)
            yield True
            game, played = yield from _replayed(match, dealt, turn)
            verdict = yield from _check(game, played, hint)
            if verdict:
                findings.charge(verdict)


def _glance(match: "Match", game: "Game", findings: "Findings") -> "Generator[bool | None, None, list[int]]":
    """Note the lead after each turn, and return what each seems to have lost."""
    losses, ahead, turn = [], game.copy(), []  # `ahead` finds each turn legal before that is judged
    for action in match.actions():
        yield None
        ahead.apply(action)
        turn.append(action)
        if action == COLLECT:
            verdict = yield from judge(game, turn, GLANCE)
            findings.leads.append(whole_points(verdict.lead))
            losses.append(verdict.loss)
            game, turn = ahead.copy(), []
            yield game.turns % 2 == 0  # a picture after every turn would add two seconds
    if game.to_bytes() != match.game.to_bytes():
        raise ValueError("log")
    return losses


def _replayed(match: "Match", dealt: "Game", turn: int) -> "Generator[None, None, tuple[Game, list[int]]]":
    """The game before a turn, and that turn's actions. There is no room to keep them beside a search."""
    game, played = dealt.copy(), []
    for action in match.actions():
        if game.turns < turn:
            game.apply(action)
            yield None
        elif COLLECT not in played:
            played.append(action)
    return game, played


def _check(game: "Game", played: list[int], hint: "Adviser") -> "Generator[None, None, Verdict | None]":
    """The verdict on a turn beside the hint's, or None if it is that turn."""
    view = game.view(TABLE)  # as a hint sees it
    view.viewer = view.seat
    advised = yield from hint(view)
    if same_but_for_the_token(advised, played):
        return None
    return (yield from judge(game, played, COMPARISON, advised))
