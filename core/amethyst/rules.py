"""The whole state of a game. deal.py begins a round, digging.py has the rules of a turn, and scoring.py ends it."""

from steinreich.core.amethyst.facts import FACTS
from steinreich.core.amethyst.layout import (
    DIGGING,
    NUMBER_SIZE,
    OVER,
    PLAIN_VERSION,
    SAVE_VERSION,
    SAVED_CELL_SHIFT,
)
from steinreich.core.amethyst.table import survey
from steinreich.core.amethyst.view import View
from steinreich.core.game import BaseGame
from steinreich.core.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.game import Result


class Game(BaseGame):
    """layout.py describes the options. A pile has its top card first."""

    facts = FACTS

    seats: int
    options: bytes
    customs: int
    rng: Rng
    rounds: int
    round: int  # counted from 0
    turns: int  # the cards used, the unmaskings and the picks of all rounds
    totals: bytearray  # each seat's amethysts
    gems: bytes  # the pile of amethyst cards
    offer: bytes  # those that are going round among the seekers

    # What each round deals afresh.
    phase: int
    opener: int
    seat: int
    saboteurs: int  # a bit for each seat
    goals: bytes  # the cards on `GOALS`
    hands: list[bytes]
    deck: bytes
    broken: bytearray  # each seat's broken tools
    seen: bytearray  # for each seat, a bit for each goal that it has looked at
    history: list[int]  # the plays
    claims: bytes  # what was said after each play. It is one short while a map's reader has yet to speak
    table: dict[int, int]
    sites: list[int]

    def __init__(self, seats: int, options: bytes, seed: bytes) -> None:
        from steinreich.core.amethyst import deal

        deal.new_game(self, seats, options, seed)

    def stacked(self, name: str, cards: bytes) -> bytes:
        """The order in which a pile that has just been shuffled is dealt. A record's game substitutes its own."""
        return cards

    def view(self, viewer: int) -> View:
        return View(self, viewer)

    def legal(self) -> list[int]:
        return self.view(self.seat).legal()

    def apply(self, action: int) -> None:
        if self.phase != DIGGING:
            from steinreich.core.amethyst import scoring

            scoring.apply(self, action)
        else:
            from steinreich.core.amethyst import digging

            if not digging.apply(self, action):
                return
        self.turns += 1

    def result(self) -> "Result | None":
        if self.phase != OVER:
            return None
        from steinreich.core.amethyst import scoring

        return scoring.result(self)

    def to_bytes(self) -> bytes:
        table = self.table
        data = bytearray((SAVE_VERSION if self.customs else PLAIN_VERSION,))
        parts = [
            bytes((self.seats, self.rounds, self.round, self.phase, self.opener, self.seat + 1)),
            _pack((self.turns, self.saboteurs)),
            self.options,
            self.rng.to_bytes(),
            self.totals,
            self.gems,
            self.offer,
            self.goals,
            self.deck,
            self.broken,
            self.seen,
            _pack(self.history),
            _pack([cell << SAVED_CELL_SHIFT | table[cell] for cell in sorted(table)]),
        ] + self.hands
        if self.customs:
            parts.append(self.claims)
        for part in parts:
            data.append(len(part))
            data += part
        return bytes(data)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Game":
        from steinreich.core.amethyst import check, restore

        game = object.__new__(cls)
        restore.restore(game, data)
        check.check(game)
        game.sites = survey(game.table, game.goals)
        return game


def _pack(numbers: "Sequence[int]") -> bytearray:
    """A list of numbers as a save holds it. `int.to_bytes` would leave an object behind for each."""
    data = bytearray(NUMBER_SIZE * len(numbers))
    at = 0
    for number in numbers:
        data[at] = number & 255
        data[at + 1] = number >> 8 & 255
        data[at + 2] = number >> 16
        at += NUMBER_SIZE
    return data
