"""The amethyst cards go round the seekers who have won."""

from steinreich.core.amethyst.cards import saboteur_count
from steinreich.core.amethyst.layout import GEM_CARDS
from steinreich.core.game import TABLE
from steinreich.firmware.games.amethyst.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Task


def keep(play: "Screen") -> "Task":
    """A person sees their share when the cards first come to them. Every other card is kept unseen."""
    yield None
    view = play.view
    drawn = view.seats if view.gems_left else GEM_CARDS % view.seats or view.seats  # the pile's last are fewer
    first_lap = drawn - view.offer_size < view.seats - saboteur_count(view.seats)
    play.stage(Scene(play))
    play.app.memory.make_room()
    if first_lap and play.session.human(view.seat):
        play.hand_over(view.seat, play.opened)
    else:
        play.change_viewer(view.seat)
        best = max(play.view.offer)
        play.change_viewer(TABLE)
        play.commit([best])
