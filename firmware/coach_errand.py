"""The way from the results to a game's coach. It leads through a reset, for a search has no room beside a game's names.

The finished game travels in the reset's note: a line of JSON for the session and the results, and then the match.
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
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen

_MOST_BYTES = 1984  # the RTC's memory has 2,048, and the note has a head


def start(ending: Ending) -> "Screen":
    """A game that has yet to be saved or counted must stay in memory, so its coach makes do without a reset."""
    session = ending.session
    of_session = session.id, session.revisited, session.archived, session.first_game
    data = json.dumps((of_session, (ending.remark, ending.finale, ending.scopes))).encode()
    data += b"\n" + session.match.to_bytes()
    if session.unsaved or not session.counted or len(data) > _MOST_BYTES:
        return _coach(ending)
    return restart.into_module(ending.app, session.id, "firmware.coach_errand", data)


def arrive(app: "App", data: bytes) -> "Screen":
    line, stored = data.split(b"\n", 1)
    (game_id, revisited, archived, first_game), (remark, finale, scopes) = json.loads(line)
    match = Match.from_bytes(stored, games.rules(game_id))
    app.session = session = Session(app, game_id, match, None if archived else Slots(game_id))
    session.revisited, session.archived, session.first_game, session.counted = revisited, archived, first_game, True
    app.memory.plan([], session)
    app.memory.make_room()  # what has checked the game goes before the coach comes
    return _coach(Ending(app, session, remark, finale, tuple(scopes)))


def _coach(ending: Ending) -> "Screen":
    return rooms.coach(ending.session.id).start(ending.app, ending.session, ending.show)
