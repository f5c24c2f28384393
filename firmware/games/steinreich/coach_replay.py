"""The coach's "play from here": a new game that goes on from a turn of the finished one."""

from steinreich.core.match_layout import CODES, HELPED
from steinreich.firmware.keys import BACK, MENU
from steinreich.firmware.packs import tr
from steinreich.firmware.rewind import rewind
from steinreich.firmware.ui.redraw import NOTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CENTER, MUTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


def _is_under_way(game_id: str) -> bool:
    from steinreich.firmware import saves
    from steinreich.firmware.storage import Slots

    saved = saves.read(game_id, Slots(game_id))
    return saved is not None and saved.game.result() is None


def offer(app: "App", session: "Session", turns: int, leave: "Callable[[], None]") -> None:
    """Play on after so many turns, but ask first if that takes the place of an unfinished game."""

    def play_on() -> None:
        from steinreich.firmware.coach_errand import carry

        name = "firmware.games.steinreich.coach_replay"
        app.screens.switch(lambda: carry(app, session, name, turns) or Screen(app, session, turns, leave))

    if session.archived and _is_under_way(session.id):  # else the saved game is this finished one
        from steinreich.firmware.screens import menu
        from steinreich.firmware.ui.rows import Row

        rows = [Row("keep_old", app.screens.pop), Row("replace_old", play_on)]
        app.screens.push(menu.Screen(app, "start_over", rows, tr("replaces_game")))
    else:
        play_on()


def arrive(app: "App", data: bytes) -> "Screen":
    """The coach's findings are gone after the reset, so BACK leads to the game's ending."""
    from steinreich.firmware import flow
    from steinreich.firmware.coach_errand import unpack

    session, turns = unpack(app, data)
    return Screen(app, session, turns, lambda: flow.show(app, session))


class Screen(Base):
    """It stands while the game is wound back, in place of the coach's other screens."""

    scopes = ("steinreich_coach",)

    def __init__(self, app: "App", session: "Session", turns: int, leave: "Callable[[], None]") -> None:
        super().__init__(app)
        self._session = session
        self._leave = leave
        self.task = self._wind_back(turns)

    def _wind_back(self, turns: int) -> "Task":
        session = self._session
        match = yield from rewind(session.match, turns)  # the analysis has found the log whole
        match.flags = match.flags & CODES | HELPED
        self.app.memory.clear_the_decks()
        session.count()
        from steinreich.firmware import flow

        match.seats = flow.seats_again(match.seats)  # each is shown their amethysts again
        flow.play_on(self.app, session.id, match)

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU):
            self._leave()
        return NOTHING

    def hints(self) -> "Hints":
        return ((BACK, "back"),)

    def draw(self, g: "Canvas") -> None:
        g.text(tr("winding_back"), g.width // 2, (g.bottom - g.line) // 2, MUTED, CENTER)
