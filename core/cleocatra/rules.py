"""Cleocatra behind the game interface. A `Game` is a `View` that knows the order of the pile and refuses foul play."""

import struct

from steinreich.core.cleocatra.facts import FACTS
from steinreich.core.cleocatra.layout import SAVE_VERSION, SAVED_NOBODY
from steinreich.core.cleocatra.view import View
from steinreich.core.game import NOBODY, TABLE, BaseGame, Illegal, Result

# A save holds the header, the turn, a record for each seat, the colour of each tile, and the cell of each laid tile.
# These are the `struct` formats of the first three. restore.py reads what `to_bytes` writes.
HEADER_FORMAT = "<BB2sBB"
TURN_FORMAT = "<bBBBBBHHHI"
SEAT_FORMAT = "<BBH"


class Game(View, BaseGame):
    facts = FACTS

    def __init__(self, seats: int, options: bytes, seed: bytes) -> None:
        from steinreich.core.cleocatra.deal import deal

        deal(self, seats, options, seed)

    def legal(self) -> list[int]:
        return self.possible()

    def apply(self, action: int) -> None:
        if action not in self.possible():
            raise Illegal("over" if self.seat == TABLE else "action", action)
        super().apply(action)

    def view(self, viewer: int) -> View:
        """Every viewer knows which tiles are left in the pile. Sorting them hides their order."""
        view = View()
        view.copy_from(self)
        view.viewer = viewer
        drawn = self.drawn()
        view.colours = self.colours[:drawn] + bytes(sorted(self.colours[drawn:]))
        return view

    def result(self) -> Result | None:
        """The most points win, and a tie is shared."""
        if self.seat != TABLE:
            return None
        scores = self.scores[:]
        return Result(scores, [seat for seat in range(self.seats) if scores[seat] == max(scores)])

    def to_bytes(self) -> bytes:
        data = struct.pack(HEADER_FORMAT, SAVE_VERSION, self.seats, self.options, len(self.colours), len(self.cells))
        data += struct.pack(
            TURN_FORMAT,
            self.seat,
            self.owner,
            SAVED_NOBODY if self.lucky == NOBODY else self.lucky,
            self.stage,
            self.held,
            self.passes,
            self.pending,
            self.inspected,
            self.posted,
            self.turns,
        )
        for seat in range(self.seats):
            data += struct.pack(SEAT_FORMAT, self.scores[seat], self.gains[seat], self.crews[seat])
        return data + self.colours + bytes(self.cells)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Game":
        from steinreich.core.cleocatra.restore import restore

        return restore(cls, data)
