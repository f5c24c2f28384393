"""What each named player has achieved in one game: in all, head to head, and against each computer.

The item `<game>-players` is a version byte, the seed and serial of the last game counted, and then rows of 16 bytes:
the player's number and the row's subject in four bytes each, and four counts of two bytes, all little-endian. The rows
stay packed in memory, where a full list takes under 5 KB.

| subject | counts |
|---|---|
| `_STANDING` | the best score, that game's marks, the suggested rung from 0, and the games just lost in a row |
| `OVERALL` | games won, drawn and lost, and how many of them were marked |
| `COMPUTER` plus a level, or another player's number | the same four, against that opponent |
"""

import struct

from steinreich.core.compat import const
from steinreich.core.game import EASY, HARD, NORMAL, Newer, require
from steinreich.core.games import facts
from steinreich.core.match_layout import HELPED, KNOWN_DEAL, NUMBER_SIZE
from steinreich.firmware.players import FIRST_PLAYER
from steinreich.firmware.storage import Slots
from steinreich.firmware.storage_layout import DAMAGED, NEWER, RECOVERED, UNSURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from steinreich.core.match import Match

OVERALL, COMPUTER = 1, 2  # subjects
WON, DRAWN, LOST, MARKED = 0, 1, 2, 3  # counts

_VERSION = const(1)
_STANDING = const(0)
_HEAD_SIZE = const(20)
_ROW_SIZE = const(16)
_KEY, _COUNTS = "<II", "<4H"
_KEY_SIZE = const(8)
_MOST = const(65535)
_LOSSES_TO_STEP_DOWN = const(2)
_NOTICES = {RECOVERED: "older_tally", UNSURE: "older_tally", DAMAGED: "lost_tally", NEWER: "newer_tally"}


def _parse(data: bytes) -> bytes:
    if data and data[0] > _VERSION:
        raise Newer("achievements")
    require(len(data) >= _HEAD_SIZE and data[0] and not (len(data) - _HEAD_SIZE) % _ROW_SIZE, "achievements")
    return data


def _outcome(own: tuple[int, int], other: tuple[int, int]) -> int:
    """How a seat fared against another. A rank is whether the seat won the game and, if it did not, its score."""
    return DRAWN if own == other else WON if own > other else LOST


class Achievements:
    """`notice` names the message that is due if the stored item could not be read whole."""

    def __init__(self, game_id: str) -> None:
        self._game_id = game_id
        self._slots = Slots(game_id + "-players")
        self._data = self._slots.read(_parse) or bytes(_HEAD_SIZE)
        self.notice = _NOTICES.get(self._slots.status, "")

    @property
    def ladder(self) -> "tuple[int, ...]":
        """The computer's levels, the weakest first. Only this loads anything of the game."""
        return facts(self._game_id).ladder or (EASY, NORMAL, HARD)

    def _place(self, player: int, subject: int) -> int:
        """Where a row starts, or where it would be added."""
        key = struct.pack(_KEY, player, subject)
        at = self._data.find(key, _HEAD_SIZE)
        while at > 0 and (at - _HEAD_SIZE) % _ROW_SIZE:  # the same bytes by chance, inside a row
            at = self._data.find(key, at + 1)
        return at if at > 0 else len(self._data)

    def counts(self, player: int, subject: int) -> list[int]:
        at = self._place(player, subject)
        return list(struct.unpack_from(_COUNTS, self._data, at + _KEY_SIZE)) if at < len(self._data) else [0] * 4

    def _store(self, player: int, subject: int, counts: list[int]) -> None:
        at = self._place(player, subject)
        row = struct.pack(_KEY, player, subject) + struct.pack(_COUNTS, *[min(count, _MOST) for count in counts])
        self._data = b"".join((self._data[:at], row, self._data[at + _ROW_SIZE :]))

    def best(self, player: int) -> tuple[int, int]:
        """A player's best score, and the marks of the game in which it was made."""
        standing = self.counts(player, _STANDING)
        return standing[0], standing[1]

    def suggested(self, player: int) -> int:
        """The level of the computer that a player might try next."""
        return self.ladder[min(self.counts(player, _STANDING)[2], len(self.ladder) - 1)]

    def count(self, match: "Match") -> bool:
        """Count a finished game, once. False if that should be tried again."""
        head = bytes((_VERSION,)) + match.seed + match.serial.to_bytes(NUMBER_SIZE, "little")
        if self._data.startswith(head) or self._slots.status == NEWER:
            return True
        for number, seat in enumerate(match.seats):
            if seat.player:
                self._count_seat(match, number)
        self._data = head + self._data[_HEAD_SIZE:]
        return self._slots.save(self._data)

    def _count_seat(self, match: "Match", own: int) -> None:
        player, result = match.seats[own].player, match.result()
        marks = match.flags & (HELPED | KNOWN_DEAL)
        ranks = [(1, 0) if seat in result.winners else (0, score) for seat, score in enumerate(result.scores)]
        to_beat: dict[int, tuple[int, int]] = {}  # where several seats share a subject, the best of them counts
        for number, seat in enumerate(match.seats):
            for subject in OVERALL, seat.player if seat.is_person() else COMPUTER + seat.level:
                if subject and number != own:
                    to_beat[subject] = max(to_beat.get(subject, ranks[number]), ranks[number])
        for subject, rank in sorted(to_beat.items()):
            counts = self.counts(player, subject)
            counts[_outcome(ranks[own], rank)] += 1
            counts[MARKED] += bool(marks)
            self._store(player, subject, counts)
        best, best_marks, rung, losses = self.counts(player, _STANDING)
        score = max(0, result.scores[own])
        if score > best or (score == best and not marks):
            best, best_marks = score, marks
        met = [step for step, level in enumerate(self.ladder) if COMPUTER + level in to_beat]
        if met and not marks:
            outcome = _outcome(ranks[own], to_beat[COMPUTER + self.ladder[met[-1]]])
            rung, losses = self._climb(rung, losses, met[-1], outcome)
        self._store(player, _STANDING, [best, best_marks, rung, losses])

    def _climb(self, rung: int, losses: int, met: int, outcome: int) -> tuple[int, int]:
        """The suggested rung and the losses in a row, after an unmarked game against the rung `met`."""
        if outcome == WON:
            return min(max(rung, met + 1), len(self.ladder) - 1), 0
        if outcome == DRAWN or met > rung:  # losing to a stronger one than was suggested says nothing
            return rung, losses
        return (rung, losses + 1) if losses + 1 < _LOSSES_TO_STEP_DOWN else (max(0, rung - 1), 0)

    def _keep_only(self, players: "Container[int]") -> None:
        kept = bytearray(self._data[:_HEAD_SIZE])
        for at in range(_HEAD_SIZE, len(self._data), _ROW_SIZE):
            player, subject = struct.unpack_from(_KEY, self._data, at)
            if player in players and (subject < FIRST_PLAYER or subject in players):
                kept.extend(self._data[at : at + _ROW_SIZE])
        self._data = bytes(kept)

    def forget_all_but(self, players: "Container[int]") -> None:
        """Drop the rows of removed players. Any that a power cut leaves are never shown, and go with the next one."""
        size = len(self._data)
        self._keep_only(players)
        if len(self._data) < size:
            self._slots.save(self._data)
