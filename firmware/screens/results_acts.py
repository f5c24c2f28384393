"""What the results say and offer beyond a plain game: its marks, its deal again, and a player's next opponent."""

from steinreich.core.match_layout import CODES, DEAL_DIGITS, HELPED, KNOWN_DEAL
from steinreich.firmware import flow, rooms
from steinreich.firmware.marks import signs
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.session import Session


def marks(session: "Session") -> tuple[bytes, bytes]:
    """A game's marks as signs, and in words. A named player who beat an opponent is told why the next is no higher."""
    match = session.match
    words = [tr("was_helped")] if match.has(HELPED) else []
    if match.has(KNOWN_DEAL):
        number = int.from_bytes(match.seed, "little")
        words.append(tr("was_numbered", number) if number < 10**DEAL_DIGITS else tr("was_known_deal"))
    winner = session.seats[match.result().winners[0]]
    would_climb = winner.player and session.has_computer() and match.game.facts.ladder
    return b" " + signs(match.flags), b"   ".join(words) + (b"\n" + tr("no_climb") if would_climb else b"")


def same_deal(app: "App", session: "Session") -> None:
    """Everybody keeps their seat. From an earlier game's results it asks first, since another is under way."""
    match = session.match

    def start() -> None:
        session.count()
        seats = flow.seats_again(match.seats)
        flow.new_game(app, session.id, seats, match.game.options, match.flags & CODES, None, match.seed)

    if session.archived:
        rows = [Row("keep_old", app.screens.pop), Row("replace_old", start)]
        app.screens.push(menu.Screen(app, "start_over", rows, tr("start_over_why")))
    else:
        start()


def next_rival(session: "Session") -> int:
    """The rung that is suggested to a lone named player, from 1. It is 0 if that is the opponent just met."""
    from steinreich.firmware.achievements import Achievements

    achieved = Achievements(session.id)
    level = achieved.suggested(session.seats[session.humans()[0]].player)
    return 0 if level in [seat.level for seat in session.seats] else achieved.ladder.index(level) + 1


def challenge(app: "App", session: "Session", rung: int) -> None:
    """A rematch, with another opponent in the computer's seat."""
    match = session.match
    seats = flow.seats_again(match.seats)
    for seat in seats:
        if not seat.is_person():
            seat.level = match.game.facts.ladder[rung - 1]
    session.count()
    flow.new_game(app, session.id, seats, rooms.setup(session.id).again(seats, match.game.options), match.flags & CODES)
