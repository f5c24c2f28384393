"""The start of a game of Cleocatra. It is loaded only while a game is being made."""

from array import array

from steinreich.core.cleocatra.facts import FACTS
from steinreich.core.cleocatra.layout import ADVANCED, MOST_TILES, PLACE, SETUP, STARTER
from steinreich.core.game import NOBODY, TABLE, require
from steinreich.core.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.view import View

# For each number of players, how many tiles there are of blue, orange, green, pink and gold. These are house values.
# A box that differs may have at most 13 in all.
TILE_COUNTS = {2: (2, 2, 2, 3, 1), 3: (3, 3, 3, 3, 1), 4: (3, 3, 3, 3, 1)}


def deal(game: "View", seats: int, options: bytes, seed: bytes) -> None:
    """Shuffle the pile, and put its top tile into the starting player's hand."""
    options = (bytes(options) + bytes(2))[:2]  # an option that is left out is 0
    require(FACTS.fewest_seats <= seats <= FACTS.most_seats, "set-up")
    require(options[STARTER] < seats and options[ADVANCED] in (0, 1), "set-up")
    game.viewer = TABLE
    game.seats = seats
    game.options = options

    pile = [colour for colour, copies in enumerate(TILE_COUNTS[seats]) for _ in range(copies)]
    Rng(seed).shuffle(pile)
    game.colours = bytes(pile)
    game.cells = []
    game.near = array("H", [0] * MOST_TILES)
    game.crews = [0] * seats
    game.inspected = 0
    game.scores = [0] * seats
    game.gains = [0] * seats

    game.turns = 0
    game.seat = game.owner = options[STARTER]
    game.stage = SETUP
    game.pending = PLACE
    game.held = 0
    game.posted = 0
    game.lucky = NOBODY
    game.passes = 0
