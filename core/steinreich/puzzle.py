"""One puzzle: its position, its best turns, and what is to be said of a try."""

from struct import unpack_from

from steinreich.core.game import TABLE
from steinreich.core.steinreich.layout import BLUE_CAVE, COLLECT, RED_CAVE, UNKNOWN
from steinreich.core.steinreich.outcome import result
from steinreich.core.steinreich.puzzle_layout import ENDGAME, ENTRY_HEAD, MOST_SOLUTIONS, SAFE, SOLUTION_SIZE
from steinreich.core.steinreich.puzzle_search import after, richest_turn, winning_reply
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.scoring import worth
from steinreich.core.steinreich.view import printed_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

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


class Puzzle:
    """It is made from an entry of the file that puzzle_layout.py describes."""

    def __init__(self, kind: int, entry: bytes) -> None:
        self.kind = kind
        self.value, count = unpack_from("<bB", entry)
        self.solutions: list[list[int]] = []
        for i in range(count):
            descent, placement = unpack_from("<BH", entry, ENTRY_HEAD + i * SOLUTION_SIZE)
            self.solutions.append([descent, placement, COLLECT] if descent else [placement, COLLECT])
        self._game = Game.from_bytes(entry[ENTRY_HEAD + MOST_SOLUTIONS * SOLUTION_SIZE :])
        self.seat, self.turns = self._game.seat, self._game.turns

    def game(self) -> Game:
        """A copy of the position, to try a turn on."""
        return self._game.copy()

    def prize(self) -> bytes:
        """The squares that the first of the best turns empties."""
        return bytes(after(self._game, self.solutions[0]).latest().taken)

    def judge(self, actions: list[int]) -> "Generator[None, None, Verdict]":
        """A search for the reason why a whole turn is right or wrong.

        An endgame's bags are stacked so that every wrong turn loses with them, which makes them the example to show.
        """
        game = after(self._game, actions)
        verdict = Verdict(actions in self.solutions, printed_points(game.latest().tiles))
        if self.kind == SAFE:
            verdict.theirs, reply = yield from richest_turn(game)
            verdict.reply = reply if verdict.theirs else []
        elif self.kind == ENDGAME and not verdict.right:
            ending = ([], result(game).scores) if game.seat == TABLE else (yield from winning_reply(game))
            assert ending
            verdict.reply, scores = ending
            verdict.mine, verdict.theirs = scores[self.seat], scores[1 - self.seat]
        return verdict
