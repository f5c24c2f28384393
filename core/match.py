"""A game with its seats and its history: what a save holds.

Format 1: version, table flags, number of seats, the seed, the seats, the state's length (two bytes), the state, the
log. The game's id is the save's name.
"""

from steinreich.core.compat import const
from steinreich.core.game import HARD, Newer, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from steinreich.core.game import Result
    from steinreich.core.protocols import Game, Rules, View

_VERSION = const(1)
_HEADER = const(19)
_SEAT_SIZE = const(6)
_LONGEST_LOG = const(1200)

PERSON = -1  # in place of a computer's level
PREVIEW, WARNINGS, UNAIDED = 0, 1, 2  # how much the screens help a player, in games that offer the choice
MOST_LOOKS = 15
CODES, LOG_CUT, SECOND_GAME = 1, 2, 4  # the table's flags

# A seat's flags. The upper four bits hold its looks.
_UNAIDED = const(1)
_CODE_WAS_RESET = const(2)
_WARNED = const(4)
_ONE_LOOK = const(16)


class Seat:
    """Who sits at a place. It is stored as the emblem, the level plus one, the flags, `seen` and two bytes of code."""

    def __init__(self, emblem: int, level: int = PERSON) -> None:
        self.emblem = emblem
        self.level = level
        self.help = PREVIEW
        self.code = 0  # the presses that open its secrets, or 0 while there are none
        self.code_was_reset = False
        self.looks = 0  # how often its secret was opened without a code since it last played; this is public
        self.seen = 0  # how far it has got in looking at its secrets, counted as its game's screens like

    def is_person(self) -> bool:
        return self.level == PERSON

    def for_rematch(self) -> "Seat":
        seat = Seat(self.emblem, self.level)
        seat.help = self.help
        seat.code = self.code
        return seat

    def to_bytes(self) -> bytes:
        flags = (self.help == UNAIDED) * _UNAIDED | (self.help == WARNINGS) * _WARNED
        flags |= self.code_was_reset * _CODE_WAS_RESET | self.looks * _ONE_LOOK
        return bytes((self.emblem, self.level + 1, flags, self.seen)) + self.code.to_bytes(2, "big")

    @classmethod
    def from_bytes(cls, data: bytes) -> "Seat":
        emblem, kind, flags, seen = data[:4]
        seat = cls(emblem, kind - 1)
        if flags & (_UNAIDED | _WARNED):
            seat.help = UNAIDED if flags & _UNAIDED else WARNINGS
        seat.code_was_reset = bool(flags & _CODE_WAS_RESET)
        seat.looks = flags // _ONE_LOOK
        seat.seen = seen
        seat.code = int.from_bytes(data[4:], "big")
        return seat


class Match:
    def __init__(self, game: "Game[View]", seed: bytes, seats: list[Seat], flags: int = 0) -> None:
        self.game = game
        self.seed = seed
        self.seats = seats
        self.flags = flags
        self.log = b""  # an action below 128 is one byte; any other is two, with the top bit set

    def has(self, flag: int) -> bool:
        return bool(self.flags & flag)

    def result(self) -> "Result":
        """The result of a game that is known to be over."""
        result = self.game.result()
        assert result
        return result

    def scores_by_emblem(self) -> dict[str, int]:
        """A finished game's scores, as the tally keeps them."""
        return {str(seat.emblem): score for seat, score in zip(self.seats, self.result().scores)}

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
        dealt = type(game)(game.seats, game.options, self.seed)
        return Match(dealt, self.seed, self.seats, self.flags)

    def to_bytes(self) -> bytes:
        state = self.game.to_bytes()
        head = bytes((_VERSION, self.flags, len(self.seats))) + self.seed
        seats = b"".join([seat.to_bytes() for seat in self.seats])
        return b"".join((head, seats, len(state).to_bytes(2, "little"), state, self.log))

    @classmethod
    def from_bytes(cls, data: bytes, rules: "Rules[View]") -> "Match":
        """Raises `Newer` for a later format and ValueError for an unsound match. The log is not replayed."""
        if data and data[0] > _VERSION:
            raise Newer("match")
        require(len(data) >= _HEADER and data[0] == _VERSION, "match size")
        at = _HEADER + data[2] * _SEAT_SIZE
        end = at + 2 + int.from_bytes(data[at : at + 2], "little")
        require(0 <= len(data) - end <= _LONGEST_LOG + 1, "match size")  # the last action may have two bytes
        seats = [Seat.from_bytes(data[i : i + _SEAT_SIZE]) for i in range(_HEADER, at, _SEAT_SIZE)]
        game = rules.from_bytes(data[at + 2 : end])
        require(game.resumable(), "half a turn")
        # Flags, codes and `seen` are not checked, because the screens can work with any value of theirs.
        emblems = {seat.emblem for seat in seats}
        levels = [seat.level for seat in seats]
        require(len(seats) == len(emblems) == game.seats and max(emblems) < game.facts.most_seats, "seats")
        require(PERSON in levels and max(levels) <= HARD, "players")
        match = cls(game, data[3:_HEADER], seats, data[1])
        match.log = data[end:]
        return match
