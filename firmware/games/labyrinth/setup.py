"""Labyrinth's set-up choices. Each pawn has its own corner, so choosing a pawn chooses a home."""

from steinreich.core.labyrinth.layout import FIRST_OPTION, VARIANT_OPTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.match import Seat


def prepare(seats: "list[Seat]", first: int, choices: bytes) -> bytes:
    return bytes([first, choices[0]] + [seat.emblem + 1 for seat in seats])


def again(seats: "list[Seat]", options: bytes) -> bytes:
    return bytes([(options[FIRST_OPTION] + 1) % len(seats)]) + options[VARIANT_OPTION:]
