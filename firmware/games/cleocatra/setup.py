"""Cleocatra's rows of the set-up screen."""

from steinreich.core.cleocatra.layout import ADVANCED, STARTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.match import Seat


def prepare(seats: "list[Seat]", first: int, choices: bytes) -> bytes:
    """The options of a new game."""
    return bytes((first,)) + choices


def again(seats: "list[Seat]", options: bytes) -> bytes:
    """The options of a rematch, which the next seat starts."""
    return prepare(seats, (options[STARTER] + 1) % len(seats), options[ADVANCED:])
