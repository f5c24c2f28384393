"""The scene in which a seat sees its role and its hand before the round begins."""

from steinreich.firmware.games.amethyst import turn
from steinreich.firmware.games.amethyst.steps import HAND, LOOKED
from steinreich.firmware.keys import BACK, NEXT, OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Hints


def interlude(play: "Screen") -> bool:
    """Hand the device to the next person who has not looked, if there is one. The opener looks in their first turn."""
    view, session = play.view, play.session
    for seat in map(view.seat_at, range(1, view.seats)):
        if session.human(seat) and session.seats[seat].seen != LOOKED - view.round:
            play.hand_over(seat, play.opened)
            return True
    return False


class Turn(turn.Turn):
    """The cursor explains each card, as in a turn, but nothing can be played."""

    extras = 0

    def choose(self, index: int) -> int | None:
        play = self.play
        if play.step != HAND:
            return super().choose(index)
        seat = play.session.seats[play.private]
        seat.seen = LOOKED - play.view.round
        seat.looks = 0
        play.session.save()
        play.advance()
        return None

    def hints(self) -> "Hints":
        return ((NEXT, "move"), (OK, "done"), (BACK, "menu")) if self.play.step == HAND else super().hints()
