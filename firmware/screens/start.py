"""Into a game and out of it again: power-on, resuming, starting and leaving."""

import os

from steinreich.core.compat import const
from steinreich.core.games import GAMES
from steinreich.core.match import Match
from steinreich.firmware import modules, storage
from steinreich.firmware.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.app import App

_SEED_SIZE = const(16)
_GAME_SIZE = const(24_000)  # about what its screens and sprites take
_NOTICES = {
    storage.RECOVERED: "older_save",
    storage.SPARE_DAMAGED: "spare_save",
    storage.UNSURE: "unsure_save",
    storage.DAMAGED: "lost_save",
    storage.NEWER: "newer_save",
}


def power_on(app: "App") -> None:
    last = app.settings.get("last", None)
    if not (any(last == game[0] for game in GAMES) and resume(app, last)):
        leave(app)
    if not app.settings.get("lang", None):
        app.open("language")


def _rules(game_id: str) -> "Any":
    return modules.load("core.%s.rules" % game_id).Game


def read_match(game_id: str, slots: storage.Slots) -> Match | None:
    match = slots.read(lambda data: Match.from_bytes(data, _rules(game_id)))
    modules.release("core.%s.check" % game_id)
    return match


def read(game_id: str) -> "tuple[Match | None, Any, str]":
    """A game's saved match, its slots, and the notice that is due, if any."""
    slots = storage.Slots(game_id)
    return read_match(game_id, slots), slots, _NOTICES.get(slots.status, "")


def resume(app: "App", game_id: str) -> bool:
    match, slots, notice = read(game_id)
    if notice:
        app.notices.append(notice)
    if match is None:
        return False
    app.session = Session(app, game_id, match, slots)
    if slots.status == storage.SPARE_DAMAGED:  # write over the damaged file, so that the message comes once
        app.session.save()
    _remember(app, game_id)
    show(app)
    return True


def look_back(app: "App", game_id: str, slots: storage.Slots) -> None:
    """Show the ending of a finished game that was kept, and leave the game's own save alone."""
    match = read_match(game_id, slots)
    if match and match.game.result():
        app.session = Session(app, game_id, match)
        app.session.archived = True
        show(app)
    else:
        app.notices.append("lost_last_game")


def new_game(app: "App", game_id: str, seats: list[bytearray], options: bytes, flags: int) -> None:
    _, slots, notice = read(game_id)
    if notice == "newer_save":  # it stays as it is, so this game is played unsaved
        app.notices.append(notice)
        slots = None
    seed = os.urandom(_SEED_SIZE)
    app.session = Session(app, game_id, Match(_rules(game_id)(len(seats), options, seed), seed, seats, flags), slots)
    app.session.unsaved = slots is None
    app.session.save()
    _remember(app, game_id)
    show(app)


def _remember(app: "App", game_id: str | None) -> None:
    if app.settings.get("last", None) != game_id:
        app.settings.set("last", game_id)


def show(app: "App") -> None:
    """Put the session's game on the screen."""
    game_id = app.session.id
    app.clear()
    for name in ("core.%s.deal", "core.%s.builtin", "firmware.games.%s.setup"):
        modules.release(name % game_id)
    modules.release("core.rng")
    app.push(modules.load("firmware.games.%s.play" % game_id, _GAME_SIZE).Screen(app, app.session))


def release_games() -> None:
    modules.release("firmware.games")
    for game in GAMES:
        modules.release("core." + game[0])


def quit_game(app: "App") -> None:
    """`leave`, but ask first if that would lose turns."""
    session = app.session
    if session and session.unsaved:
        session.save()
    if session and session.unsaved:
        app.open("notice", "unsaved", (("cancel", app.pop), ("main_menu", lambda: leave(app))))
    else:
        leave(app)


def leave(app: "App") -> None:
    """Go to the title screen. An unfinished game stays the one that power-on resumes."""
    session = app.session
    if session and session.match.game.result() and not session.archived:
        session.count()
        _remember(app, None)
    app.session = None
    app.unload()
    release_games()
    app.open("title", session.id if session else None)
