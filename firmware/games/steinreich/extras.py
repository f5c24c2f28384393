"""Steinreich's rows in the menu: hints, take-backs, amethysts and spotting."""

from steinreich.core.game import HARD
from steinreich.core.match import FLAGS, LOG_CUT, SPOTS
from steinreich.firmware import modules
from steinreich.firmware.packs import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from steinreich.firmware.games.steinreich.play import Screen as Table


def rows(play: "Table") -> "list[Any]":
    app = play.app
    session = play.session
    found: list[Any] = []
    if play.picker and not session.seats[play.view.seat][FLAGS] & SPOTS:
        found.append(("hint", lambda: _ask_hint(play)))
    found.append(("inspect", lambda: _inspect(play)))
    for seat in session.humans():
        if play.view.amethysts(seat):
            name = "amethysts%d" % session.emblem(seat)
            found.append((name, lambda seat=seat: play.use("amethysts").reveal(play, seat)))
    found.append(("bags", lambda: app.push(play.use("bags").Screen(play))))
    if play.view.turns and not session.match.flags & LOG_CUT:
        found.append(("take_back", lambda: _ask_back(play)))
    for seat in session.humans():
        state = tr("on" if session.seats[seat][FLAGS] & SPOTS else "off")
        found.append(("spots%d" % session.emblem(seat), lambda _, seat=seat: _switch(play, seat), state, -1))
    return found


def _switch(play: "Table", seat: int) -> None:
    play.session.seats[seat][FLAGS] ^= SPOTS
    play.session.save()
    play.stale = True


def _inspect(play: "Table") -> None:
    play.app.back_to(play)
    play.app.push(play.use("inspector").Screen(play))


def _ask_hint(play: "Table") -> None:
    play.stale = False
    play.picker = None
    play.stage([])
    play.task = _hint(play)
    play.app.back_to(play)


def _hint(play: "Table") -> "Iterator[int | None]":
    view = play.session.view()  # both players see the hint, so it must not rest on the asker's amethysts
    view.viewer = view.seat
    actions = yield from play.think(view, HARD)
    for _ in play.show(actions):
        pass
    play.begin()
    play.note = "suggested"


def _ask_back(play: "Table") -> None:
    play.app.screen.task = _rewind(play)


def _rewind(play: "Table") -> "Iterator[int | None]":
    """Back to the last turn that a person played, unless anything was drawn since."""
    app = play.app
    session = play.session
    turns = play.view.turns - 1
    turns -= not session.human(turns % 2)
    view = adopt = None
    if turns >= 0:
        try:
            view, adopt = yield from modules.load("firmware.rewind").rewind(session, turns)
        except ValueError:
            app.open("notice", "lost_log")
            return
        finally:
            modules.release("firmware.rewind")
    if view is None or len(view.known) < len(play.view.known):
        app.open("menu", "take_back", (("understood", app.pop),), tr("drew" if view else "nothing_back"))
        return

    def ask(seats: list[int]) -> None:
        if seats:
            answers = (("cancel", lambda: app.back_to(play)), ("agree", lambda: ask(seats[1:])))
            app.open("menu", "take_back", answers, tr("agree_back", session.name(seats[0])))
        elif adopt:
            adopt()
            play.stale = True
            app.back_to(play)

    ask(session.humans())
