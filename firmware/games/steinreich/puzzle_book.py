"""The puzzles on the flash, and one player's progress with them. A puzzle is known by its place in the order of play.

Progress is the item `steinreich-puzzles<player's number>`, where 0 is the guest: a version byte, and for each puzzle
that has been tried its id and its mark. Marks of ids that this release lacks are kept.
"""

from struct import unpack

from steinreich.core.compat import const
from steinreich.core.game import Newer, require
from steinreich.core.steinreich.puzzle_layout import (
    GRADE_AT,
    ID_SIZE,
    KIND_AT,
    LABEL_SIZE,
    PUZZLES_HEAD,
    SOLVED,
    STARRED,
    TRIED,
    UNTRIED,
)
from steinreich.firmware.storage import Slots
from steinreich.firmware.storage_layout import DAMAGED, NEWER, RECOVERED, UNSURE

_PATH = "/assets/steinreich-puzzles"
_VERSION = const(1)
_MARK_SIZE = const(ID_SIZE + 1)
_NOTICES = {RECOVERED: "older_progress", UNSURE: "older_progress", DAMAGED: "lost_progress", NEWER: "newer_progress"}


def parse_progress(data: bytes) -> bytes:
    """The ids with their marks. Raises `Newer` for a later format, and ValueError for marks that make no sense."""
    if data and data[0] > _VERSION:
        raise Newer("puzzles")
    require(len(data) % _MARK_SIZE == 1 and data[0] == _VERSION, "size")
    for at in range(_MARK_SIZE, len(data), _MARK_SIZE):
        require(TRIED <= data[at] <= STARRED, "mark")
    return data[1:]


class Book:
    """`marks` has a byte for each puzzle. `notice` names the message that is due if the progress is not whole."""

    def __init__(self, player: int = 0, name: bytes = b"") -> None:
        self.player, self.name = player, name
        with open(_PATH, "rb") as file:
            count, self._entry_size = unpack("<HH", file.read(PUZZLES_HEAD))
            self._labels = file.read(count * LABEL_SIZE)
        self.marks = bytearray(count)
        self._foreign = b""
        self._slots = Slots("steinreich-puzzles%d" % player)
        stored = self._slots.read(parse_progress) or b""
        self.notice = _NOTICES.get(self._slots.status, "")
        for at in range(0, len(stored), _MARK_SIZE):
            place = self._place_of(stored[at : at + ID_SIZE])
            if place < 0:
                self._foreign += stored[at : at + _MARK_SIZE]
            else:
                self.marks[place] = stored[at + ID_SIZE]

    def _place_of(self, puzzle_id: bytes) -> int:
        """Negative if there is no such puzzle."""
        at = self._labels.find(puzzle_id)
        while at > 0 and at % LABEL_SIZE:  # the same bytes by chance, across two labels
            at = self._labels.find(puzzle_id, at + 1)
        return at // LABEL_SIZE

    def grade(self, place: int) -> int:
        return self._labels[place * LABEL_SIZE + GRADE_AT]

    def kind(self, place: int) -> int:
        return self._labels[place * LABEL_SIZE + KIND_AT]

    def of_grade(self, grade: int) -> list[int]:
        return [place for place in range(len(self.marks)) if self.grade(place) == grade]

    def number(self, place: int) -> bytes:
        """The grade, and the puzzle's number within it."""
        grade = self.grade(place)
        return b"%d-%d" % (grade, self.of_grade(grade).index(place) + 1)

    def entry(self, place: int) -> bytes:
        """One puzzle's bytes, read from the flash."""
        with open(_PATH, "rb") as file:
            file.seek(PUZZLES_HEAD + len(self._labels))
            entry, mask = bytearray(file.read(self._entry_size)), file.read(self._entry_size)
            file.seek(file.tell() + place * sum(mask))
            own = iter(file.read(sum(mask)))
        for at, varies in enumerate(mask):
            if varies:
                entry[at] = next(own)
        return bytes(entry)

    def unsolved(self, start: int = 0) -> int | None:
        """The first unsolved puzzle from `start` on, going round to the beginning."""
        for step in range(len(self.marks)):
            place = (start + step) % len(self.marks)
            if self.marks[place] < SOLVED:
                return place
        return None

    def note(self, place: int, solved: bool) -> bool:
        """Mark a try or a hint, and say False if that could not be saved. No mark is ever lowered."""
        before = self.marks[place]
        if before >= SOLVED or (before == TRIED and not solved):
            return True
        self.marks[place] = (STARRED if before == UNTRIED else SOLVED) if solved else TRIED
        data = bytearray((_VERSION,))
        for i, mark in enumerate(self.marks):
            if mark != UNTRIED:
                data.extend(self._labels[i * LABEL_SIZE : i * LABEL_SIZE + ID_SIZE])
                data.append(mark)
        data.extend(self._foreign)
        return self._slots.save(data)
