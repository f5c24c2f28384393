"""Taking a turn back, if nothing has been drawn since and every person agrees."""

from steinreich.core.match_layout import HELPED
from steinreich.core.steinreich.rules import Game
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row
from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Task


def take_back(play: "Table") -> None:
    """Start on it, as a task of the open menu."""
    top = play.app.screens.top
    assert isinstance(top, Base)
    top.task = _rewind(play)


def _rewind(play: "Table") -> "Task":
    """Back to the last turn that a person played, unless anything was drawn since."""
    app = play.app
    session = play.session
    turns = play.view.turns - 1
    turns -= not session.human(turns % 2)
    if turns < 0:
        _refuse(play, "nothing_back")
        return
    from steinreich.firmware.rewind import rewind

    try:
        earlier = yield from rewind(session.match, turns)
    except ValueError:
        app.notices.append("lost_log")
        return
    assert isinstance(earlier.game, Game)
    if len(earlier.game.known) < len(play.view.known):
        _refuse(play, "drew")
        return

    def ask(seats: list[int]) -> None:
        if seats:
            answers = [Row("cancel", lambda: app.screens.back_to(play)), Row("agree", lambda: ask(seats[1:]))]
            app.screens.push(menu.Screen(app, "take_back", answers, tr("agree_back", session.name(seats[0]))))
        else:
            earlier.flags |= HELPED
            session.match = earlier
            session.save()
            play.stale = True
            app.screens.back_to(play)

    ask(session.humans())


def _refuse(play: "Table", reason: str) -> None:
    screens = play.app.screens
    screens.push(menu.Screen(play.app, "take_back", [Row("understood", screens.pop)], tr(reason)))
