"""Labyrinth's set-up choices. Each pawn has its own corner, so choosing a pawn chooses a home."""

from steinreich.core.labyrinth.layout import CARDS_OPTION, FIRST_OPTION, VARIANT_OPTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.match import Seat

_CARDS = (0, 4, 2)  # for each seat, by the value of the set-up's row; 0 stands for all


def prepare(seats: "list[Seat]", first: int, choices: bytes) -> bytes:
    variant, length = choices
    options = bytes([first, variant] + [seat.emblem + 1 for seat in seats])
    return options + bytes(CARDS_OPTION - len(options)) + bytes((_CARDS[length],))


def again(seats: "list[Seat]", options: bytes) -> bytes:
    return bytes([(options[FIRST_OPTION] + 1) % len(seats)]) + options[VARIANT_OPTION:]
