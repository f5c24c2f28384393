"""What the set-up screen offers."""

from steinreich.core.amethyst.layout import FIRST_LOOK, GIVING_UP, TABLE_TALK
from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.match import Seat

# The values of the choice `talk`.
_WITH_A_COMPUTER = const(0)
_ALWAYS = const(1)


def prepare(seats: "list[Seat]", first: int, choices: bytes) -> bytes:
    length, talk, first_look = choices
    computer_sits = not all(seat.is_person() for seat in seats)
    talking = talk == _ALWAYS or (talk == _WITH_A_COMPUTER and computer_sits)
    return bytes((first, length, GIVING_UP + TABLE_TALK * talking + FIRST_LOOK * first_look))


def again(seats: "list[Seat]", options: bytes) -> bytes:
    first, length, customs = (options + bytes(3))[:3]
    return bytes(((first + 1) % len(seats), length, customs | GIVING_UP))
