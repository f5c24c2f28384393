"""Labyrinth's set-up choices. Each pawn has its own corner, so choosing a pawn chooses a home."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.match import Seat


def prepare(seats: "list[Seat]", first: int, choices: bytes) -> bytes:
    return bytes([first, choices[0]] + [seat.emblem + 1 for seat in seats])


def again(seats: "list[Seat]", options: bytes) -> bytes:
    return bytes([(options[0] + 1) % len(seats)]) + options[1:]
