"""Reads a stored match. It is loaded only for that."""

from steinreich.core.game import HARD, Newer, require
from steinreich.core.match import Match, Seat
from steinreich.core.match_layout import (
    LONGEST_LOG,
    LONGEST_NAME,
    MATCH_HEADER,
    MATCH_VERSION,
    NUMBER_SIZE,
    ONE_LOOK,
    PERSON,
    RESET_FLAG,
    SEAT_SIZE,
    UNAIDED,
    UNAIDED_FLAG,
    WARNINGS,
    WARNINGS_FLAG,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.protocols import Rules, View

# What names.py allows, spelled out so that a game need not load it.
_NAME_CODES = b"- ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" + bytes(range(139, 158))


def _read_seat(data: bytes) -> Seat:
    emblem, kind, flags, seen = data[:4]
    seat = Seat(emblem, kind - 1)
    if flags & (UNAIDED_FLAG | WARNINGS_FLAG):
        seat.help = UNAIDED if flags & UNAIDED_FLAG else WARNINGS
    seat.code_was_reset = bool(flags & RESET_FLAG)
    seat.looks = flags // ONE_LOOK
    seat.seen = seen
    seat.code = int.from_bytes(data[4:SEAT_SIZE], "big")
    name = data[SEAT_SIZE + NUMBER_SIZE + 1 :]
    # Whatever is not a name is dropped, and the game goes on under the character's.
    if seat.is_person() and 0 < len(name) <= LONGEST_NAME and not name.strip(_NAME_CODES):
        seat.player, seat.name = int.from_bytes(data[SEAT_SIZE : SEAT_SIZE + NUMBER_SIZE], "little"), name
    return seat


def read_seats(data: bytes) -> tuple[list[Seat], int]:
    """A stored match's seats, and where they end."""
    if data and data[0] > MATCH_VERSION:
        raise Newer("match")
    require(len(data) >= MATCH_HEADER and data[0], "size of the match")
    has_names = data[0] > 1
    at = MATCH_HEADER + has_names * NUMBER_SIZE
    seats = []
    for _ in range(data[2]):
        end = at + SEAT_SIZE + has_names * (NUMBER_SIZE + 1)
        require(end <= len(data), "size of the match")
        end += has_names * data[end - 1]
        seats.append(_read_seat(data[at:end]))
        at = end
    return seats, at


def read_match(data: bytes, rules: "Rules[View]") -> Match:
    seats, at = read_seats(data)
    end = at + 2 + int.from_bytes(data[at : at + 2], "little")
    require(0 <= len(data) - end <= LONGEST_LOG + 1, "size of the match")  # the last action may have two bytes
    game = rules.from_bytes(data[at + 2 : end])
    require(game.resumable(), "half a turn")
    # Flags, codes and `seen` are not checked, because the screens can work with any value of theirs.
    emblems = {seat.emblem for seat in seats}
    levels = [seat.level for seat in seats]
    require(len(seats) == len(emblems) == game.seats and max(emblems) < game.facts.most_seats, "seats")
    require(PERSON in levels and max(levels) <= max(game.facts.ladder + (HARD,)), "players' numbers")
    match = Match(game, data[3:MATCH_HEADER], seats, data[1])
    match.log = data[end:]
    if data[0] > 1:
        match.serial = int.from_bytes(data[MATCH_HEADER : MATCH_HEADER + NUMBER_SIZE], "little")
    return match
