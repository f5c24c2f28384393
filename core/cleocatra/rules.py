"""Cleocatra behind the game interface: the deal, the hidden pile, the result and the saved form."""

import struct
from array import array

from steinreich.core.cleocatra.facts import FACTS
from steinreich.core.cleocatra.position import NONE, PLACE, SETUP, Position
from steinreich.core.compat import const
from steinreich.core.game import TABLE, BaseGame, Illegal, Newer, Result, require
from steinreich.core.rng import Rng

_VERSION = const(1)
_MOST_TILES = const(13)
_HEADER = const("<BB2sBBbBBBBBHHHI")
_HEADER_SIZE = const(22)
_SEAT = const("<BBH")
_SEAT_SIZE = const(4)

# The house values: how many tiles there are of blue, orange, green, pink and gold, for two, three and four players.
# A box that differs may have at most 13 in all.
TILE_COUNTS = (b"\2\2\2\3\1", b"\3\3\3\3\1", b"\3\3\3\3\1")


def _shuffled(colours: bytes | list[int], rng: Rng) -> bytes:
    pile = sorted(colours)
    rng.shuffle(pile)
    return bytes(pile)


class Game(Position, BaseGame):
    """Option 0 is the starting seat; option 1 is 1 for the advanced rules."""

    facts = FACTS

    def __init__(self, seats: int, options: bytes, seed: bytes) -> None:
        self.options = options = (bytes(options) + bytes(2))[:2]
        if not (2 <= seats <= 4 and options[0] < seats and options[1] < 2):
            raise ValueError("set-up")
        counts = TILE_COUNTS[seats - 2]
        self.colours = _shuffled([colour for colour in range(len(counts)) for _ in range(counts[colour])], Rng(seed))
        self.viewer = TABLE
        self.seats = seats
        self.seat = self.owner = options[0]
        self.turns = self.held = self.passes = self.inspected = self.posted = 0
        self.stage = SETUP
        self.pending = PLACE
        self.lucky = NONE
        self.cells = []
        self.near = array("H", bytes(2 * _MOST_TILES))
        self.crews = [0] * seats
        self.scores = [0] * seats
        self.gains = [0] * seats

    def legal(self) -> list[int]:
        return self.choices()

    def apply(self, action: int) -> None:
        if action not in self.choices():
            raise Illegal("over" if self.seat == TABLE else "action", action)
        self.play(action)

    def view(self, viewer: int) -> Position:
        view = self.copy()
        view.viewer = viewer
        drawn = self.drawn()
        view.colours = self.colours[:drawn] + bytes(sorted(self.colours[drawn:]))
        return view

    def result(self) -> Result | None:
        if self.seat != TABLE:
            return None
        scores = self.scores[:]
        return Result(scores, [seat for seat in range(self.seats) if scores[seat] == max(scores)])

    def to_bytes(self) -> bytes:
        data = struct.pack(
            _HEADER,
            _VERSION,
            self.seats,
            self.options,
            len(self.colours),
            len(self.cells),
            self.seat,
            self.owner,
            self.lucky,
            self.stage,
            self.held,
            self.passes,
            self.pending,
            self.inspected,
            self.posted,
            self.turns,
        )
        for seat in range(self.seats):
            data += struct.pack(_SEAT, self.scores[seat], self.gains[seat], self.crews[seat])
        return data + self.colours + bytes(self.cells)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Game":
        from steinreich.core.cleocatra.check import check, check_cells

        if data and data[0] > _VERSION:
            raise Newer
        require(len(data) >= _HEADER_SIZE and data[0] == _VERSION, "size")
        fields = struct.unpack_from(_HEADER, data)
        _, seats, options, tiles, laid = fields[:5]
        pile = _HEADER_SIZE + seats * _SEAT_SIZE
        require(len(data) == pile + tiles + laid and laid <= tiles <= _MOST_TILES, "size")
        game = cls(seats, options, bytes(16))
        game.seat, game.owner, game.lucky, game.stage, game.held, game.passes = fields[5:11]
        game.pending, game.inspected, game.posted, game.turns = fields[11:]
        for seat in range(seats):
            record = struct.unpack_from(_SEAT, data, _HEADER_SIZE + seat * _SEAT_SIZE)
            game.scores[seat], game.gains[seat], game.crews[seat] = record
        game.colours = bytes(data[pile : pile + tiles])
        cells = data[pile + tiles :]
        check_cells(cells)
        for tile, cell in enumerate(cells):
            game.lay(tile, cell)
        check(game)
        return game


def sample(view: Position, rng: Rng) -> Game:
    """A game that fits the view: the same table, and the rest of the tiles in a random order."""
    game = view.copy(Game)
    game.viewer = TABLE
    drawn = view.drawn()
    game.colours = view.colours[:drawn] + _shuffled(view.colours[drawn:], rng)
    return game
