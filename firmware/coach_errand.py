"""The ways to a game's coach and from it. They lead through a reset, for its names and a game's do not fit together.

The finished game travels in the reset's note: a line of JSON for the session and the errand, and then the match.
"""

import json

from steinreich.core import games
from steinreich.core.match import Match
from steinreich.firmware import restart, rooms
from steinreich.firmware.screens.ending import Ending
from steinreich.firmware.session import Session
from steinreich.firmware.storage import Slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen

_MOST_BYTES = 1984  # the RTC's memory has 2,048, and the note has a head


def carry(app: "App", session: Session, name: str, errand: object) -> "Screen | None":
    """Take a finished game to `arrive` in a module, which can `unpack` it. None if the game must stay in memory."""
    of_session = session.id, session.revisited, session.archived, session.first_game
    data = json.dumps((of_session, errand)).encode() + b"\n" + session.match.to_bytes()
    if session.unsaved or not session.counted or len(data) > _MOST_BYTES:
        return None
    return restart.into_module(app, name, data)


def unpack(app: "App", data: bytes) -> "tuple[Session, Any]":
    """The session, which becomes the app's, and the errand."""
    line, stored = data.split(b"\n", 1)
    (game_id, revisited, archived, first_game), errand = json.loads(line)
    match = Match.from_bytes(stored, games.rules(game_id))
    app.session = session = Session(app, game_id, match, None if archived else Slots(game_id))
    session.revisited, session.archived, session.first_game, session.counted = revisited, archived, first_game, True
    return session, errand


def go(ending: Ending, to_coach: bool) -> "Screen":
    """The coach, or else the results again."""
    errand = to_coach, ending.remark, ending.finale, ending.scopes
    return carry(ending.app, ending.session, "firmware.coach_errand", errand) or _screen(ending, to_coach)


def arrive(app: "App", data: bytes) -> "Screen":
    session, (to_coach, remark, finale, scopes) = unpack(app, data)
    app.memory.plan([], session)
    app.memory.make_room()  # what has checked the game goes before the screens come
    return _screen(Ending(app, session, remark, finale, tuple(scopes)), to_coach)


def _screen(ending: Ending, to_coach: bool) -> "Screen":
    if to_coach:
        return rooms.coach(ending.session.id).start(ending.app, ending.session, ending.leave_coach)
    from steinreich.firmware.screens import results

    return results.Screen(ending)
