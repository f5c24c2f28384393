"""A game of Steinreich: a position, and the order of the bags, which nobody may know."""

from steinreich.core.compat import const
from steinreich.core.game import TABLE, BaseGame, Newer, require
from steinreich.core.steinreich.facts import FACTS
from steinreich.core.steinreich.position import BLUE, RED, Position

_VERSION = const(1)
_ABOVE_ALL = const(2)  # the game's own `viewer`, who knows every amethyst

# Offsets in the position's data.
_CELLS = const(195)
_DRAWN = const(202)
_BAG_SIZES = const(228)
_DRAWS = const(231)


class Game(Position, BaseGame):
    """`options` are an edition's bytes, or empty for the built-in edition. Seat 0 starts.

    An edition in a later format raises `Newer`, and one that cannot be played raises ValueError.
    """

    facts = FACTS

    def __init__(self, seats: int, options: bytes, seed: bytes) -> None:
        from steinreich.core.steinreich.deal import deal
        from steinreich.core.steinreich.deal_check import check_deal

        if seats != 2:
            raise ValueError("seats")
        self._load(deal(options, seed))
        if options:
            check_deal(self)

    def _load(self, data: bytearray) -> None:
        Position.__init__(self, data, b"", _ABOVE_ALL, b"")
        self.squares = bytes(cell for cell in range(_CELLS) if BLUE <= self.area(cell) <= RED)

    def _draw(self) -> None:
        """Name the amethysts drawn. One that a companion has earned stays in its bag until the turn ends."""
        drawn = self.data[_DRAWN] - (self.latest()[-1] if self.step() else 0)
        known = bytearray(drawn)
        counts = bytearray(RED + 1)
        for i in range(drawn):
            cave = self.data[_DRAWS + i] % 4
            known[i] = self.bag(cave)[counts[cave]]
            counts[cave] += 1
        self.known = bytes(known)

    @property
    def options(self) -> bytes:  # pyright: ignore[reportIncompatibleVariableOverride]
        """The edition, read back from the position, where every tile that was dealt keeps its kind."""
        from steinreich.core.steinreich.deal import edition_of

        return edition_of(self)

    def legal(self) -> list[int]:
        return self.actions()

    def apply(self, action: int) -> None:
        Position.apply(self, action)
        if not self.step() and self.data[_DRAWN] > len(self.known):
            self._draw()

    def view(self, viewer: int) -> Position:
        bags = bytearray()
        for cave in range(BLUE, RED + 1):
            bags.extend(bytes(sorted(self.bag(cave))))
        known = bytearray(self.known)
        for i in range(len(known)):
            if self.seat != TABLE and self.data[_DRAWS + i] // 4 != viewer:
                known[i] = 0
        return Position(self.data[: _DRAWS + len(bags)] + bags, self.squares, viewer, bytes(known))

    def to_bytes(self) -> bytes:
        return bytes((_VERSION,)) + self.data

    @classmethod
    def from_bytes(cls, data: bytes) -> "Game":
        from steinreich.core.steinreich.check import check

        if data and data[0] > _VERSION:
            raise Newer
        state = bytearray(data[1:])
        require(len(state) == _DRAWS + 2 * sum(state[_BAG_SIZES:_DRAWS]) and data[0] == _VERSION, "size")
        game = object.__new__(cls)
        game._load(state)
        check(game)
        game._draw()
        return game
