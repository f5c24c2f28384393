"""Sets the table for the tutorial's lessons, and then gives its memory back."""

from steinreich.core.game import EASY
from steinreich.core.match import Match, Seat
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich.layout import BERYL, CRYSTAL, EMERALD, GEODE, MOON, OPAL, STAR, SUN
from steinreich.core.steinreich.rules import Game
from steinreich.firmware.games.steinreich.script import FIRST_TURN, RIDDLE, cell_named, scripted
from steinreich.firmware.session import Session
from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen

_SEED = 11  # its green bag starts with a 9, and its blue bag with a variable amethyst

# The tiles that the lessons speak of take the place of what the seed deals.
_TILES = (
    (BERYL, "d2"),
    (EMERALD, "j2"),
    (OPAL, "d4"),
    (MOON, "j4"),
    (SUN, "l5"),
    (OPAL, "j5"),
    (CRYSTAL, "c5"),
    (OPAL, "d5"),
    (GEODE, "c3"),
    (STAR, "j6"),
    (EMERALD, "d8"),
    (BERYL, RIDDLE),
)


def arrive(app: "App", data: bytes) -> "Screen":
    from steinreich.core.steinreich.deal import replace_tile

    seed = seed_from_number(_SEED)
    game = Game(2, b"", seed)
    for kind, square in _TILES:
        replace_tile(game, cell_named(square), kind)
    app.session = session = Session(app, "steinreich", Match(game, seed, [Seat(0), Seat(1, EASY)]))
    for turn in range(FIRST_TURN):
        session.play(scripted(turn))
    return _Dealt(app, session)


class _Dealt(Base):
    """Gives way to the lessons before it is drawn, so that they load only when the dealing has been unloaded."""

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.session = session

    def enter(self) -> None:
        self.app.screens.switch(self._lessons)

    def _lessons(self) -> "Screen":
        from steinreich.firmware.games.steinreich import lessons

        return lessons.Screen(self.app, self.session)
