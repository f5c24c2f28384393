"""Late in a round, or with the tunnel shut, the seekers' chances are looked into once a turn."""

from steinreich.core.amethyst.outlook import is_hopeless
from steinreich.core.game import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Task


def judge(play: "Screen") -> "Task":
    """Offer to end the round if it is hopeless, and otherwise go on."""
    play.hopeless = yield from is_hopeless(play.view)
    play.judged = play.view.turns
    play.app.memory.make_room()
    if play.hopeless:
        from steinreich.firmware.games.amethyst import giving_up

        play.private = NOBODY
        play.stale = True
        play.app.screens.push(giving_up.Screen(play))
        play.app.guard.hesitate()
    else:
        play.advance()
