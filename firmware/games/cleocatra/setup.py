"""Cleocatra's rows of the set-up screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.match import Seat


def prepare(seats: "list[Seat]", first: int, choices: bytes) -> bytes:
    return bytes((first,)) + choices


def again(seats: "list[Seat]", options: bytes) -> bytes:
    return prepare(seats, (options[0] + 1) % len(seats), options[1:])
