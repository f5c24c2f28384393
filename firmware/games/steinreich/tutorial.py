"""Sets the table for the tutorial's lessons, and then gives its memory back."""

from steinreich.core.compat import const
from steinreich.core.match import Match, new_seat
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich.rules import Game
from steinreich.firmware import modules
from steinreich.firmware.games.steinreich.lessons import FIRST_TURN, Screen, read_word, scripted
from steinreich.firmware.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App

_SEED = const(11)  # its green bag starts with a 9, and its blue bag with a variable amethyst
_KIND = const(0x07)  # of a cell's byte
# The tiles that the lessons speak of: a kind, then a square.
_TILES = "6d2 5j2 4d4 1j4 0l5 4j5 3c5 4d5 7c3 2j6 5d8"


def start(app: "App") -> None:
    seed = seed_from_number(_SEED)
    game = Game(2, b"", seed)
    for index in range(len(_TILES.split())):
        kind, square = read_word(_TILES, index)
        game.data[square] = game.data[square] & ~_KIND | int(kind)
    for name in ("core.%s.deal", "core.%s.builtin", "firmware.games.%s.setup", "firmware.games.%s.tutorial"):
        modules.release(name % "steinreich")
    modules.release("core.rng")
    app.session = Session(app, "steinreich", Match(game, seed, [new_seat(0, 0), new_seat(1, 1)]))
    for turn in range(FIRST_TURN):
        app.session.play(scripted(turn))
    app.push(Screen(app, app.session))
