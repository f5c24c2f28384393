"""What is to be said of a puzzle and of a try at it."""

from steinreich.core.game import TABLE
from steinreich.core.steinreich.layout import BLUE_CAVE, RED_CAVE, UNKNOWN
from steinreich.core.steinreich.outcome import result
from steinreich.core.steinreich.puzzle_layout import ENDGAME, SAFE
from steinreich.core.steinreich.puzzle_search import after, richest_turn, winning_reply
from steinreich.core.steinreich.scoring import worth
from steinreich.core.steinreich.view import printed_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from steinreich.core.steinreich.puzzle import Puzzle
    from steinreich.core.steinreich.view import View


def unseen(view: "View", cave: int) -> list[int]:
    """The amethysts of a bag that the viewer has not seen."""
    names = list(view.bag(cave))
    for source, name in view.amethysts(view.viewer):
        if source == cave and name != UNKNOWN:
            names.remove(name)
    return names


def standing(view: "View") -> tuple[int, int, int]:
    """The viewer's score if the game ended now, and the least and the most that the other seat's could be."""
    me, other = view.viewer, 1 - view.viewer
    least = most = view.open_score(other)
    for cave in range(BLUE_CAVE, RED_CAVE + 1):
        worths = sorted([worth(view, other, name) for name in unseen(view, cave)])
        held = view.amethysts(other).count((cave, UNKNOWN))
        least += sum(worths[:held])
        most += sum(worths[len(worths) - held :])
    return view.open_score(me) + sum([worth(view, me, name) for _, name in view.amethysts(me)]), least, most


class Verdict:
    """What comes of a try. `mine` and `theirs` are the two hauls' points or, in a lost endgame, the final scores."""

    def __init__(self, right: bool, mine: int) -> None:
        self.right = right
        self.mine = mine
        self.theirs = 0
        self.reply: list[int] = []  # the other seat's turn, if it is part of the reason


def judge(puzzle: "Puzzle", actions: list[int]) -> "Generator[None, None, Verdict]":
    """A search for the reason why a whole turn is right or wrong.

    An endgame's bags are stacked so that every wrong turn loses with them, which makes them the example to show.
    """
    game = after(puzzle.game(), actions)
    verdict = Verdict(actions in puzzle.solutions, printed_points(game.latest().tiles))
    if puzzle.kind == SAFE:
        verdict.theirs, reply = yield from richest_turn(game)
        verdict.reply = reply if verdict.theirs else []
    elif puzzle.kind == ENDGAME and not verdict.right:
        ending = ([], result(game).scores) if game.seat == TABLE else (yield from winning_reply(game))
        assert ending
        verdict.reply, scores = ending
        verdict.mine, verdict.theirs = scores[puzzle.seat], scores[1 - puzzle.seat]
    return verdict
