"""A game with its seats and its history: what a save holds.

Format 2: version, table flags, number of seats, the seed, the serial (three bytes), the seats, the state's length (two
bytes), the state, the log. The game's id is the save's name. Format 1 has no serial, and its seats end after the code.
"""

from steinreich.core.match_layout import (
    LOG_CUT,
    LONGEST_LOG,
    MATCH_VERSION,
    NUMBER_SIZE,
    ONE_LOOK,
    PERSON,
    PREVIEW,
    RESET_FLAG,
    UNAIDED,
    UNAIDED_FLAG,
    WARNINGS,
    WARNINGS_FLAG,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from steinreich.core.game import Result
    from steinreich.core.protocols import Game, Rules, View


class Seat:
    """Who sits at a place.

    It is stored as the emblem, the level plus one, the flags, `seen`, two bytes of code, three of the player's number,
    the name's length and the name.
    """

    player = 0  # the number of a person who has a name; firmware/players.py keeps the list
    name = b""  # in the codes of names.py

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

    def to_bytes(self) -> bytes:
        flags = (self.help == UNAIDED) * UNAIDED_FLAG | (self.help == WARNINGS) * WARNINGS_FLAG
        flags |= self.code_was_reset * RESET_FLAG | self.looks * ONE_LOOK
        head = bytes((self.emblem, self.level + 1, flags, self.seen)) + self.code.to_bytes(2, "big")
        return head + self.player.to_bytes(NUMBER_SIZE, "little") + bytes((len(self.name),)) + self.name


class Match:
    serial = 0  # tells apart the games of a known deal, which share their seed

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

    def apply(self, action: int) -> None:
        self.game.apply(action)
        if len(self.log) >= LONGEST_LOG:  # a game without a fixed end must not outgrow the heap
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
        match = Match(dealt, self.seed, self.seats, self.flags)
        match.serial = self.serial
        return match

    def to_bytes(self) -> bytes:
        state = self.game.to_bytes()
        head = bytes((MATCH_VERSION, self.flags, len(self.seats))) + self.seed
        head += self.serial.to_bytes(NUMBER_SIZE, "little")
        seats = b"".join([seat.to_bytes() for seat in self.seats])
        return b"".join((head, seats, len(state).to_bytes(2, "little"), state, self.log))

    @classmethod
    def from_bytes(cls, data: bytes, rules: "Rules[View]") -> "Match":
        """Raises `Newer` for a later format and ValueError for an unsound match. The log is not replayed."""
        from steinreich.core.restore import read_match

        return read_match(data, rules)
