"""A game with its seats and its history: what a save holds.

Format 1: version, table flags, number of seats, the seed, the seats, the state's length (two bytes), the state, the
log. The game's id is the save's name.
"""

from steinreich.core.compat import const
from steinreich.core.game import HARD, Newer, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_VERSION = const(1)
_HEADER = const(19)
_SEAT_SIZE = const(6)
_LONGEST_LOG = const(1200)

# A seat's bytes. KIND is 0 for a person, else the computer's level plus one. MARK is the screens' own: how much of
# its secrets the seat has seen. CODE has two bytes.
EMBLEM, KIND, FLAGS, MARK, CODE = 0, 1, 2, 3, 4
SPOTS, CODE_WAS_RESET = 1, 2  # a seat's flags
CODES, LOG_CUT, SECOND_GAME = 1, 2, 4  # the table's flags


def new_seat(emblem: int, kind: int) -> bytearray:
    seat = bytearray(_SEAT_SIZE)
    seat[EMBLEM] = emblem
    seat[KIND] = kind
    return seat


class Match:
    def __init__(self, game: "Any", seed: bytes, seats: list[bytearray], flags: int = 0) -> None:
        self.game = game
        self.seed = seed
        self.seats = seats
        self.flags = flags
        self.log = b""  # an action below 128 is one byte; any other is two, with the top bit set

    def apply(self, action: int) -> None:
        self.game.apply(action)
        if len(self.log) >= _LONGEST_LOG:  # a game without a fixed end must not outgrow the heap
            self.flags |= LOG_CUT
        else:
            self.log += bytes((action,) if action < 128 else (128 | action >> 8, action & 255))

    def actions(self) -> "Iterator[int]":
        """The logged actions. Half an action at the log's end is left out."""
        high = 0
        for byte in self.log:
            if high or byte < 128:
                yield (high & 127) << 8 | byte
                high = 0
            else:
                high = byte

    def restarted(self) -> "Match":
        """The same deal and seats before the first action."""
        game = self.game
        return Match(type(game)(game.seats, game.options, self.seed), self.seed, self.seats, self.flags)

    def to_bytes(self) -> bytes:
        state = self.game.to_bytes()
        head = bytes((_VERSION, self.flags, len(self.seats))) + self.seed
        seats = b"".join([bytes(seat) for seat in self.seats])
        return b"".join((head, seats, len(state).to_bytes(2, "little"), state, self.log))

    @classmethod
    def from_bytes(cls, data: bytes, game_class: "Any") -> "Match":
        """Raises `Newer` for a later format and ValueError for an unsound match. The log is not replayed."""
        if data and data[0] > _VERSION:
            raise Newer("match")
        require(len(data) >= _HEADER and data[0] == _VERSION, "match size")
        at = _HEADER + data[2] * _SEAT_SIZE
        end = at + 2 + int.from_bytes(data[at : at + 2], "little")
        require(0 <= len(data) - end <= _LONGEST_LOG + 1, "match size")  # the last action may have two bytes
        seats = [bytearray(data[i : i + _SEAT_SIZE]) for i in range(_HEADER, at, _SEAT_SIZE)]
        game = game_class.from_bytes(data[at + 2 : end])
        require(game.resumable(), "half a turn")
        # Flags, marks and codes are not checked, because the screens can work with any value of theirs.
        emblems = {seat[EMBLEM] for seat in seats}
        kinds = [seat[KIND] for seat in seats]
        require(len(seats) == len(emblems) == game.seats and max(emblems) < game.most_seats, "seats")
        require(0 in kinds and max(kinds) <= HARD + 1, "players")
        match = cls(game, data[3:_HEADER], seats, data[1])
        match.log = data[end:]
        return match
