"""Sets the table for the tutorial's lessons, and then gives its memory back."""

from steinreich.core.compat import const
from steinreich.core.game import EASY
from steinreich.core.match import Match, Seat
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich.rules import Game
from steinreich.firmware.games.steinreich.lessons import FIRST_TURN, Screen, read_word, scripted
from steinreich.firmware.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App

_SEED = const(11)  # its green bag starts with a 9, and its blue bag with a variable amethyst
_KIND = const(0x07)  # of a cell's byte
# The tiles that the lessons speak of: a kind, then a square.
_TILES = "6d2 5j2 4d4 1j4 0l5 4j5 3c5 4d5 7c3 2j6 5d8"


def start(app: "App") -> Screen:
    seed = seed_from_number(_SEED)
    game = Game(2, b"", seed)
    for index in range(len(_TILES.split())):
        kind, square = read_word(_TILES, index)
        game.data[square] = game.data[square] & ~_KIND | int(kind)
    app.session = session = Session(app, "steinreich", Match(game, seed, [Seat(0), Seat(1, EASY)]))
    for turn in range(FIRST_TURN):
        session.play(scripted(turn))
    return Screen(app, session)
