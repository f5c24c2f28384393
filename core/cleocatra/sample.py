"""A guess at Cleocatra's one secret, for the computer player to plan with."""

from steinreich.core.cleocatra.rules import Game
from steinreich.core.game import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.view import View
    from steinreich.core.rng import Rng


def sample(view: "View", rng: "Rng") -> Game:
    """A game that fits the view. It has the same table, and the rest of the tiles in a random order."""
    game = object.__new__(Game)  # without a deal
    game.copy_from(view)
    game.viewer = TABLE
    drawn = view.drawn()
    pile = sorted(view.colours[drawn:])
    rng.shuffle(pile)
    game.colours = view.colours[:drawn] + bytes(pile)
    return game
