"""What the searches for all kinds of puzzle share. Like them, it runs on MicroPython."""

from steinreich.core.steinreich.layout import (
    BLUE_CAVE,
    COLLECT,
    NOWHERE,
    RED_CAVE,
    RIM,
)
from steinreich.core.steinreich.puzzle_search import after
from steinreich.core.steinreich.sight import witnesses
from steinreich.core.steinreich.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Turns = list[list[int]]
    Find = tuple[int, int, Turns]  # the difficulty, the best turn's value, and the best turns

CAVES = range(BLUE_CAVE, RED_CAVE + 1)
MOST_WORK = 20_000  # turns looked at for one puzzle. It keeps the proofs short, and the handheld's replies quick


class Unfit(Exception):
    """The position makes no puzzle."""


class Work:
    """Gives up on a position that takes too long to search."""

    def __init__(self) -> None:
        self._left = MOST_WORK

    def spend(self) -> None:
        self._left -= 1
        demand(self._left > 0)


def demand(fit: object) -> None:
    if not fit:
        raise Unfit


def leavings(view: View, actions: list[int], taken: bytes) -> "Iterator[tuple[list[int], bytes]]":
    """Each way to play the same pieces and leave some gems. The one under the companion cannot be left."""
    landing = view.action_cell(actions[0])
    loose = [square for square in taken if square != landing]
    for chosen in range(1, 1 << len(loose)):
        left = [square for bit, square in enumerate(loose) if chosen >> bit & 1]
        kept = bytes([square for square in taken if square not in left])
        yield actions[:-1] + [view.square_action(square) for square in left] + [COLLECT], kept


def companions_part(view: View, solution: list[int]) -> int:
    """2 if the companion must descend, 1 if it must be placed or stand in for a tool, and otherwise 0."""
    seat = view.seat
    if view.area(view.action_cell(solution[0])) != RIM:
        return 1 if view.companion(seat) == NOWHERE else 2
    played = after(view, solution)
    return int(any(view.companion(seat) in witnesses(played, square, seat) for square in played.latest().taken))
