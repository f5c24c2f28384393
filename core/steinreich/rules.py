"""A whole game of Steinreich: a view with its rules, and the order of the bags, which nobody may know."""

from steinreich.core.compat import const
from steinreich.core.game import TABLE, BaseGame
from steinreich.core.steinreich.facts import FACTS
from steinreich.core.steinreich.layout import (
    BLUE_CAVE,
    DRAWN_AT,
    DRAWS_AT,
    GRID_CELLS,
    NOT_BEGUN,
    RED_CAVE,
    SAVE_VERSION,
    UNKNOWN,
)
from steinreich.core.steinreich.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.game import Result

_ABOVE_ALL = const(2)  # the game's own `viewer`, who knows every amethyst


class Game(View, BaseGame):
    """`options` are an edition's bytes, or empty for the built-in edition. Seat 0 starts.

    An edition in a later format raises `Newer`, and one that cannot be played raises ValueError.
    """

    facts = FACTS

    def __init__(self, seats: int, options: bytes, seed: bytes) -> None:
        from steinreich.core.steinreich import deal, deal_check

        if seats != 2:
            raise ValueError("seats")
        self._load(deal.deal(options, seed))
        if options:
            deal_check.check_deal(self)

    def _load(self, data: bytearray) -> None:
        View.__init__(self, data, b"", _ABOVE_ALL, b"")
        self.squares = bytes(cell for cell in range(GRID_CELLS) if BLUE_CAVE <= self.area(cell) <= RED_CAVE)

    def _draw(self) -> None:
        """Name the amethysts drawn. One that a companion has earned stays in its bag until the turn ends."""
        draws = self.draws()
        owed = 0 if self.step() == NOT_BEGUN else self.latest().draws
        known = bytearray()
        drawn_from = bytearray(RED_CAVE + 1)
        for _, cave in draws[: len(draws) - owed]:
            known.append(self.bag(cave)[drawn_from[cave]])
            drawn_from[cave] += 1
        self.known = bytes(known)

    @property
    def options(self) -> bytes:
        """The edition, read back from the position, where every tile that was dealt keeps its kind."""
        from steinreich.core.steinreich import deal

        return deal.edition_of(self)

    def legal(self) -> list[int]:
        return self.possible()

    def apply(self, action: int) -> None:
        View.apply(self, action)
        if self.step() == NOT_BEGUN and self.data[DRAWN_AT] > len(self.known):
            self._draw()

    def view(self, viewer: int) -> View:
        """The bags are sorted, and until the game is over the viewer knows only the amethysts that it drew."""
        bags = bytearray()
        for cave in range(BLUE_CAVE, RED_CAVE + 1):
            bags.extend(bytes(sorted(self.bag(cave))))
        known = bytearray()
        for name, (owner, _) in zip(self.known, self.draws()):
            known.append(name if owner == viewer or self.seat == TABLE else UNKNOWN)
        return View(self.data[: DRAWS_AT + len(bags)] + bags, self.squares, viewer, bytes(known))

    def result(self) -> "Result | None":
        if self.seat != TABLE:
            return None
        from steinreich.core.steinreich import outcome

        return outcome.result(self)

    def to_bytes(self) -> bytes:
        return bytes((SAVE_VERSION,)) + self.data

    @classmethod
    def from_bytes(cls, data: bytes) -> "Game":
        from steinreich.core.steinreich.check import check, unpack

        game = object.__new__(cls)
        game._load(unpack(data))
        check(game)
        game._draw()
        return game
