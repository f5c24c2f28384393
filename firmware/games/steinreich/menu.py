"""Steinreich's rows in the menu: hints, take-backs, amethysts and spotting."""

from steinreich.core.game import HARD
from steinreich.core.match import LOG_CUT
from steinreich.firmware.screens import menu
from steinreich.firmware.screens.menu import Row, Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Task


def rows(play: "Table") -> "list[Row | Setting]":
    session = play.session
    found: list[Row | Setting] = []
    if play.picker and not session.seats[play.view.seat].unaided:
        found.append(Row("hint", lambda: _ask_hint(play)))
    found.append(Row("inspect", lambda: _inspect(play)))
    for seat in session.humans():
        if play.view.amethysts(seat):
            found.append(Row("amethysts%d" % session.emblem(seat), lambda seat=seat: _reveal(play, seat)))
    found.append(Row("bags", lambda: _show_bags(play)))
    if play.view.turns and not session.match.has(LOG_CUT):
        found.append(Row("take_back", lambda: _ask_back(play)))
    for seat in session.humans():
        state = menu.on_or_off(session.seats[seat].unaided)
        found.append(Setting("spots%d" % session.emblem(seat), lambda _, seat=seat: _switch(play, seat), state))
    return found


def _switch(play: "Table", seat: int) -> None:
    player = play.session.seats[seat]
    player.unaided = not player.unaided
    play.session.save()
    play.stale = True


def _reveal(play: "Table", seat: int) -> None:
    from steinreich.firmware.games.steinreich import amethysts

    amethysts.reveal(play, seat)


def _show_bags(play: "Table") -> None:
    from steinreich.firmware.games.steinreich import bags

    play.app.screens.push(bags.Screen(play))


def _inspect(play: "Table") -> None:
    from steinreich.firmware.games.steinreich import inspector

    play.app.screens.back_to(play)
    play.app.screens.push(inspector.Screen(play))


def _ask_hint(play: "Table") -> None:
    play.stale = False
    play.picker = None
    play.stage([])
    play.task = _hint(play)
    play.app.screens.back_to(play)


def _hint(play: "Table") -> "Task":
    view = play.view_of()  # both players see the hint, so it must not rest on the asker's amethysts
    view.viewer = view.seat
    actions = yield from play.think(view, HARD)
    for _ in play.show(actions):
        pass
    play.begin()
    play.note = "suggested"


def _ask_back(play: "Table") -> None:
    from steinreich.firmware.games.steinreich.take_back import take_back

    take_back(play)
