"""What the set-up screen offers."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.match import Seat


def prepare(seats: "list[Seat]", first: int, choices: bytes) -> bytes:
    return bytes((first, choices[0]))


def again(seats: "list[Seat]", options: bytes) -> bytes:
    first, length = (options + b"\0\0")[:2]
    return bytes(((first + 1) % len(seats), length))
