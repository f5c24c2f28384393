"""Whole turns and what comes of them, by the plain rules. The handheld refutes a wrong try with these searches.

A search is a generator that yields between slices of work, and returns its answer.
"""

from steinreich.core.game import TABLE
from steinreich.core.steinreich.layout import COLLECT, EMPTY, NOWHERE, TOOL_KINDS, WILD
from steinreich.core.steinreich.outcome import result
from steinreich.core.steinreich.view import face_tool, printed_points, token_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import TypeVar

    from steinreich.core.steinreich.rules import Game
    from steinreich.core.steinreich.view import View

    _Position = TypeVar("_Position", bound=View)


def after(view: "_Position", actions: list[int]) -> "_Position":
    """A copy of a position with these actions applied."""
    view = view.copy()
    for action in actions:
        view.apply(action)
    return view


def points_on(view: "View", squares: bytes) -> int:
    return printed_points(map(view.piece, squares))


def turns(view: "View", every_face: bool = True) -> "Iterator[tuple[list[int], bytes]]":
    """Every whole turn that leaves no gem, as its actions and the squares that it empties.

    Two kinds of token show each tool. Without `every_face`, the first stands for both.
    """
    found = bytearray(len(view.squares))
    yield from _token_turns(view, [], b"", every_face)
    for square in view.landings():
        action = view.square_action(square)
        under = b"" if view.piece(square) == EMPTY else bytes((square,))
        if view.companion(view.seat) == NOWHERE:
            yield [action, COLLECT], under + bytes(found[: view.collectable(found, square, WILD)])
        else:
            yield from _token_turns(after(view, [action]), [action], under, every_face)


def _token_turns(
    view: "View", descent: list[int], under: bytes, every_face: bool
) -> "Iterator[tuple[list[int], bytes]]":
    found = bytearray(len(view.squares))
    faces = view.faces(view.seat)
    by_tool = [[face for face in faces if face_tool(face) == tool] for tool in range(TOOL_KINDS)]
    for space in view.free_spaces():
        for tool, showing in enumerate(by_tool):
            if showing:
                taken = under + bytes(found[: view.collectable(found, space, tool)])
                for face in showing if every_face else showing[:1]:
                    yield descent + [token_action(face, space), COLLECT], taken


def choices(view: "View") -> "Iterator[tuple[list[int], bytes] | None]":
    """Like `turns`, but in the game's last turn only the tiles matter, so a haul that has come before is None."""
    last = view.turns_left(1 - view.seat) == 0
    hauls = set()
    for turn in turns(view):
        yield None if last and turn[1] in hauls else turn
        hauls.add(turn[1])


def richest_turn(view: "View") -> "Generator[None, None, tuple[int, list[int]]]":
    """The most printed points that the deciding seat can take, and the first turn that takes them."""
    most, best = -1, []
    for actions, taken in turns(view, False):
        points = points_on(view, taken) if taken else 0
        if points > most:
            most, best = points, actions
        yield None
    return most, best


def winning_reply(game: "Game") -> "Generator[None, None, tuple[list[int], list[int]] | None]":
    """A turn that wins an endgame for the deciding seat, with the scores after the other's best answer, if any is due.

    At most two turns may be left. The richest turns are tried first, since they win most often.
    """
    seat = game.seat
    ranked = []
    for turn in choices(game):
        if turn:
            ranked.append((-points_on(game, turn[1]), turn[0]))
        yield None
    ranked.sort()
    for _, actions in ranked:
        scores = yield from _best_ending(after(game, actions))
        if scores[seat] > scores[1 - seat]:
            return actions, scores
    return None


def _best_ending(game: "Game") -> "Generator[None, None, list[int]]":
    """The final scores, once the last turn, if it is still due, has been played as well as it can be."""
    seat = game.seat
    if seat == TABLE:
        yield None
        return result(game).scores
    endings = []
    for turn in choices(game):
        if turn:
            endings.append(result(after(game, turn[0])).scores)
        yield None
    return max(endings, key=lambda scores: scores[seat] - scores[1 - seat])
