"""Judges turns that were played, with the computer's search and by what their player could know then.

The played turn and its rivals are searched from the same board and to the same depth, the played one first. A rival
counts only if it then does better, so a loss is never negative, and a turn that ties with the best loses nothing.
"""

from array import array

from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.core.steinreich import bot_native
from steinreich.core.steinreich.bot import advance, enter, next_pass
from steinreich.core.steinreich.bot_board import appraise, count, lay_out
from steinreich.core.steinreich.bot_layout import (
    ALL_MOVES,
    ALPHA,
    BATCH,
    BEST,
    BETA,
    BREADTH,
    CEILING,
    COMPANION_MOVE,
    END,
    EVEN,
    EXACT,
    FACE_SHIFT,
    FRAME,
    HORIZON,
    KILLER,
    LAST_BEST,
    LAST_TURN,
    MARGIN,
    MOVE,
    NO_CEILING,
    NODES,
    PAD,
    POINT,
    PUT_BACK,
    ROOT,
    SPOT_BITS,
    STACK,
    STEP,
    TAKEN,
    TOP,
    TRIED,
    TURN,
)
from steinreich.core.steinreich.layout import COLLECT, PLACED, TOKEN_ACTION
from steinreich.core.steinreich.verdict import Verdict
from steinreich.core.steinreich.view import action_face, face_tool, token_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from steinreich.core.steinreich.rules import Game
    from steinreich.core.steinreich.view import View

_LAST_TURNS_SHARE = const(4)  # the last two turns may take so many budgets, so that they are worked out exactly
_SLICE = const(3_600)
_A_TIE = const(POINT // 20)  # less than this is the search's tie-break or its rounding
_NO_MORE_MOVES = const(2 * ALL_MOVES)


def judge(
    game: "Game", played: list[int], budget: int, rival: list[int] | None = None
) -> "Generator[None, None, Verdict]":
    """A task that returns the verdict on the legal turn `played`. The game stands before that turn, and stays so.

    With a `rival` turn, only those two are compared, and so the `budget` of nodes reaches further. To save memory,
    the verdict's lead is then the seat's own estimate, and not an onlooker's.
    """
    if game.turns >= LAST_TURN - 1:
        budget *= _LAST_TURNS_SHARE
    return _Trial(game.view(game.seat), budget).run(played, rival, None if rival else game.view(TABLE))


def same_but_for_the_token(one: list[int], other: list[int]) -> bool:
    """Whether two turns differ at most in which of a tool's two tokens they lay."""

    def by_tool(actions: list[int]) -> list[int]:
        return sorted(
            token_action(face_tool(action_face(action)), action % TOKEN_ACTION) if action >= TOKEN_ACTION else action
            for action in actions
        )

    return by_tool(one) == by_tool(other)


class _Trial:
    """The search of one position. It is given views only, so the bags' order cannot reach it."""

    def __init__(self, view: "View", budget: int) -> None:
        self._view = view
        self._budget = budget
        self._words = array("I", bytearray(4 * END))
        self._start = self._board = bytearray()  # the position, and the copy of it that a search works on

    def run(
        self, played: list[int], rival: list[int] | None, public: "View | None"
    ) -> "Generator[None, None, Verdict]":
        view, words = self._view, self._words
        verdict = Verdict(view.turns, played)
        secret = yield from self._set_up(public)
        score = earlier = 0
        while next_pass(words, view.turns):
            own = yield from self._try(played, 0, score > 0)
            best, most = played, own
            if own and (rival or verdict.best is not played):  # the last pass's choice is heard, or this pass is void
                best = rival or verdict.best
                most = yield from self._try(best, own, score > 0)
            if not most:
                break
            if not rival:
                best, most = yield from self._find_better(best, most)
            earlier, score = own if words[EXACT] or not score else score, own
            # Only a pass that tries every move to the end can tell which of a tool's two tokens is better kept.
            if most - own < _A_TIE or (words[BREADTH] < ALL_MOVES and same_but_for_the_token(best, played)):
                best, most = played, own
            verdict.best, verdict.loss = best, most - own
        lead = (earlier + score) // 2 - EVEN - secret  # each pass flatters whoever moves last in it
        verdict.lead = -lead if view.seat else lead
        return verdict

    def _set_up(self, public: "View | None") -> "Generator[None, None, int]":
        """Fill the buffers. Returns what its own amethysts add to the seat's lead in the `public` view."""
        view, words = self._view, self._words
        self._start = start = lay_out(view, words)
        yield None
        self._board, onlooker = start[:], words[:] if public else words
        if public:
            count(public, self._board, onlooker)
            yield None
        count(view, start, words)
        yield None
        appraise(start, words)
        words[ROOT + TURN] = view.turns
        words[ROOT + BETA] = 2 * EVEN
        words[ROOT + MARGIN] = bot_native.margin(start, words, view.seat)
        words[ROOT + TAKEN] = words[STACK]
        words[HORIZON] = view.turns + 1  # so the first pass takes in the reply, and the last turn's is exact
        words[BREADTH] = ALL_MOVES if view.turns == LAST_TURN else BATCH
        return words[ROOT + MARGIN] - bot_native.margin(self._board, onlooker, view.seat) if public else 0

    def _open_root(self, floor: int) -> None:
        words = self._words
        self._board[:] = self._start
        words[TOP] = ROOT
        words[ROOT + ALPHA] = floor
        words[ROOT + CEILING] = NO_CEILING
        words[ROOT + TRIED] = words[ROOT + KILLER] = words[LAST_BEST] = 0

    def _search(self, may_stop: bool) -> "Generator[None, None, bool]":
        """Go on from the top frame, and say whether the search was completed."""
        words = self._words
        while not may_stop or words[NODES] < self._budget:
            yield None
            if advance(self._board, words, words[NODES] + _SLICE):
                return True
        return False

    def _try(self, actions: list[int], floor: int, may_stop: bool) -> "Generator[None, None, int]":
        """The score of one turn, or `floor` if it is no higher. It is 0 if the budget runs out first."""
        view, board, words = self._view, self._board, self._words
        self._open_root(floor)
        frame = ROOT
        for action in actions:
            if words[frame + STEP] != PLACED:
                face = action_face(action) << FACE_SHIFT if action >= TOKEN_ACTION else COMPANION_MOVE
                words[frame + MOVE] = face + view.action_cell(action) + PAD
            elif action == COLLECT:
                words[frame + MOVE] = PUT_BACK
                words[frame + MARGIN] = bot_native.margin(board, words, view.seat)
            else:  # a gem is left without a frame of its own, for there may be more gems than frames
                bot_native.flip(board, view.action_cell(action) + PAD, view.seat)
                continue
            words[frame + TRIED] = _NO_MORE_MOVES
            enter(board, words, frame, 1)
            frame += FRAME
            if words[frame + TURN] > view.turns:
                break
        words[TOP] = frame
        done = yield from self._search(may_stop)
        return words[ROOT + ALPHA] if done else 0

    def _find_better(self, best: list[int], most: int) -> "Generator[None, None, tuple[list[int], int]]":
        """The best turn and its score, among this one and those that the budget lets the search try."""
        view, words = self._view, self._words
        self._open_root(most)
        yield from self._search(True)
        if not words[LAST_BEST]:
            return best, most
        for frame in range(ROOT, words[TOP] + 1, FRAME):  # a search that was cut short has not handed it down yet
            if words[frame + TURN] == view.turns:
                most = max(most, words[frame + ALPHA])
        return list(self._best_actions()), most

    def _best_actions(self) -> "Iterator[int]":
        for frame in range(ROOT, self._words[LAST_BEST] + 1, FRAME):
            move = self._words[frame + BEST]
            cell = (move & SPOT_BITS) - PAD
            if move < COMPANION_MOVE:
                yield token_action(move >> FACE_SHIFT, cell)
            elif move != PUT_BACK:
                yield self._view.square_action(cell)
        yield COLLECT
