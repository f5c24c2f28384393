"""Sets the table for the tutorial's lessons, and then gives its memory back."""

from steinreich.core.game import EASY
from steinreich.core.match import Match, Seat
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich.rules import Game
from steinreich.firmware.games.steinreich.lessons import Screen
from steinreich.firmware.games.steinreich.script import FIRST_TURN, SEED, TILES, cell_named, scripted
from steinreich.firmware.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App


def start(app: "App") -> Screen:
    from steinreich.core.steinreich.deal import replace_tile

    seed = seed_from_number(SEED)
    game = Game(2, b"", seed)
    for kind, square in TILES:
        replace_tile(game, cell_named(square), kind)
    app.session = session = Session(app, "steinreich", Match(game, seed, [Seat(0), Seat(1, EASY)]))
    for turn in range(FIRST_TURN):
        session.play(scripted(turn))
    return Screen(app, session)
