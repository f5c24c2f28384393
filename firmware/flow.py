"""Into a game from the menus, and out of it again: resuming, starting, the result and leaving."""

import os

from steinreich.core import games
from steinreich.core.match import Match, Seat
from steinreich.core.rng import SEED_SIZE
from steinreich.firmware import saves
from steinreich.firmware.resuming import load, play_screen, remember, title_screen
from steinreich.firmware.session import Session
from steinreich.firmware.storage import Slots
from steinreich.firmware.storage_layout import NEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen


def resume(app: "App", game_id: str) -> None:
    app.painter.acknowledge("starting")
    session = load(app, game_id)
    if session:
        session.revisited = session.match.game.result() is not None
        show_afresh(app, session)


def look_back(app: "App", game_id: str, slots: Slots) -> None:
    """Show the ending of a finished game that was kept, and leave the game's own save alone."""
    match = saves.read(game_id, slots)
    if match and match.game.result():
        if any([seat.player for seat in match.seats]):
            from steinreich.firmware import players

            players.Players().update(match.seats)
        session = Session(app, game_id, match)
        session.archived = session.revisited = True
        show(app, session)
    else:
        app.notices.append("lost_last_game")


def new_game(
    app: "App",
    game_id: str,
    seats: list[Seat],
    options: bytes,
    flags: int,
    first_game: dict[str, int] | None = None,
    seed: bytes = b"",
) -> None:
    """Deal a game in place of the saved one. `first_game` has the scores so far if this is a match's second game.

    Without a `seed` the deal is random. With one it is a known deal, and the game is marked.
    """

    def deal() -> "Screen":
        dealt = seed or os.urandom(SEED_SIZE)
        match = Match(games.rules(game_id)(len(seats), options, dealt), dealt, seats, flags)
        return _begin(app, game_id, match, first_game, bool(seed))

    app.painter.acknowledge("starting")
    app.screens.switch(deal)


def seats_again(seats: list[Seat]) -> list[Seat]:
    """The same people and computers, before they have seen or looked at anything."""
    again = []
    for seat in seats:
        fresh = Seat(seat.emblem, seat.level)
        fresh.help, fresh.code, fresh.player, fresh.name = seat.help, seat.code, seat.player, seat.name
        again.append(fresh)
    return again


def play_on(app: "App", game_id: str, match: Match) -> None:
    """Make an unfinished match the saved one, as a new game of a known deal. Nobody is asked."""
    app.screens.switch(lambda: _begin(app, game_id, match, None, True))


def _begin(app: "App", game_id: str, match: Match, first_game: dict[str, int] | None, known: bool) -> "Screen":
    if known:
        from steinreich.firmware import history

        history.mark(game_id, match)
    slots = Slots(game_id)
    saves.read(game_id, slots)
    too_new = slots.status == NEWER  # then it stays as it is, and this game is played unsaved
    if too_new:
        app.notices.append(saves.notice(slots))
    session = Session(app, game_id, match, None if too_new else slots)
    session.unsaved = too_new
    session.first_game = first_game
    session.save()
    remember(app, game_id)
    return _fresh_play_screen(app, session)


def show(app: "App", session: Session) -> None:
    """Put a session's game on the screen."""
    app.session = session
    app.screens.switch(lambda: play_screen(app, session))


def show_afresh(app: "App", session: Session) -> None:
    """The same, but by a reset if one can be made."""
    app.session = session
    app.screens.switch(lambda: _fresh_play_screen(app, session))


def _fresh_play_screen(app: "App", session: Session) -> "Screen":
    """A game starts by a reset where it can, since it needs the room that the names of the screens before it take."""
    from steinreich.firmware import restart

    restart.into_game(app, session)
    return play_screen(app, session)


def quit_game(app: "App") -> None:
    """`leave`, but ask first if that would lose turns."""
    session = app.session
    if session and session.unsaved:
        session.save()
    if session and session.unsaved:
        from steinreich.firmware.screens import notice
        from steinreich.firmware.ui.rows import Row

        rows = [Row("cancel", app.screens.pop), Row("main_menu", lambda: leave(app))]
        app.screens.push(notice.Screen(app, "unsaved", rows))
    else:
        leave(app)


def leave(app: "App") -> None:
    """Go to the title screen. An unfinished game stays the one that power-on resumes."""
    session = app.session
    if session and session.match.game.result() and not session.archived:
        session.count()
        remember(app, "")
    app.session = None
    game_id = session.id if session else ""
    app.screens.switch(lambda: title_screen(app, game_id))


def leave_to_lobby(app: "App", game_id: str, set_up: bool = False) -> None:
    """Leave for the game's lobby, which lies over the title as it always does, or on to the set-up of a new game.

    That offers the players of the game that is left.
    """
    seats = app.session.seats if app.session else []
    leave(app)

    def open_screens() -> "Screen":
        if not set_up:
            from steinreich.firmware import restart

            restart.into_lobby(app, game_id)
        from steinreich.firmware.screens import lobby

        app.screens.push(title_screen(app, game_id))
        screen = lobby.Screen(app, game_id)
        if not set_up:
            return screen
        app.screens.push(screen)
        return screen.setup_screen(seats)

    app.screens.switch(open_screens)
