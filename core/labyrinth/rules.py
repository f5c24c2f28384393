"""The rules of Labyrinth: the basic game, the children's game and the glow game.

A game is set up in deal.py and scored in score.py. The shift and the reach of a walk hold no secret, so they belong to
`Position` in view.py.
"""

from steinreich.core.game import NOBODY, TABLE, BaseGame, Illegal
from steinreich.core.labyrinth.facts import FACTS
from steinreich.core.labyrinth.layout import (
    BY_DAY,
    BY_NIGHT,
    CARDS_OPTION,
    CHILDREN,
    COIN,
    DAY_TREASURES,
    FULL_GAME_VERSION,
    GLOW,
    NO_TREASURE,
    NO_WALKER,
    OVER,
    SHIFT,
    SHORT_GAME_VERSION,
    TURNS_SIZE,
    WALK,
)
from steinreich.core.labyrinth.view import Position, View, shift_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.game import Result


class Game(Position, BaseGame):
    facts = FACTS

    options: bytes
    variant: int
    share: int  # how many cards each seat was dealt, by day and by night together
    turns: int
    night: int  # BY_DAY or BY_NIGHT
    deck: bytearray  # the day cards, then the night cards; each seat owns one run of either, top card first
    taken: bytearray  # by treasure: 1 once it is found
    coins: bytearray  # their worths, from left to right
    coin: int  # the worth of the one that was turned over, or 0
    walker: int  # whose the last walk was, or NOBODY
    walk_start: int  # the cell where it began
    walk_find: int  # the treasure that it found, or NO_TREASURE

    def __init__(self, seats: int, options: bytes, seed: bytes) -> None:
        from steinreich.core.labyrinth import deal

        deal.prepare(self, seats, options, seed)

    # The cards.

    def dealt(self, seat: int, night: int) -> bytearray:
        """The day or night cards that a seat was given."""
        by_night = self.share // 2 if self.variant == GLOW else 0
        each = by_night if night else self.share - by_night
        first = (DAY_TREASURES if night else 0) + seat * each
        return self.deck[first : first + each]

    def cards(self, seat: int, night: int) -> bytes:
        """A seat's day or night cards that are not found yet, top card first."""
        return bytes([card for card in self.dealt(seat, night) if not self.taken[card]])

    def found(self, seat: int) -> bytes:
        return bytes([card for card in self.dealt(seat, BY_DAY) + self.dealt(seat, BY_NIGHT) if self.taken[card]])

    def cards_open(self) -> bool:
        return self.variant == CHILDREN or self.night == BY_NIGHT

    def wanted(self, seat: int) -> bytes:
        """The treasures that a seat may take next: that of its top card, or any of them if the cards lie open."""
        cards = self.cards(seat, self.night)
        return cards if self.cards_open() else cards[:1]

    # A turn.

    legal = Position.possible

    def apply(self, action: int) -> None:
        """A turn is exactly one shift and then one walk."""
        if self.step == OVER:
            raise Illegal("over")
        if not SHIFT <= action < OVER:
            raise Illegal("unknown")
        if self.step == SHIFT and action < WALK:
            arrow, _ = shift_parts(action)
            if arrow == self.barred:
                raise Illegal("barred", arrow)
            self.shift(action)
        elif self.step == WALK and WALK <= action < COIN:
            self._walk(action - WALK)
        elif self.step == COIN and action >= COIN:
            self.coin = self.coins[action - COIN]
            self._end_turn(OVER, TABLE)
        else:
            raise Illegal("step", self.step)

    def _walk(self, cell: int) -> None:
        """Walk or stay. Whoever comes home with every treasure ends the game, in the glow game by turning a coin."""
        seat = self.seat
        if cell not in self.reachable():
            raise Illegal("no_path", self.pawns[seat], cell)
        comes_home = cell == self.home(seat) and not self.wanted(seat)
        self.walker, self.walk_start = seat, self.pawns[seat]
        self.pawns[seat] = cell
        self.walk_find = self._take(self.treasures[cell])
        if not comes_home:
            self._end_turn(SHIFT, self.next_seat())
        elif self.variant == GLOW:
            self._end_turn(COIN, seat)
        else:
            self._end_turn(OVER, TABLE)

    def _take(self, treasure: int) -> int:
        """Take and return the treasure if it is wanted. In the glow game, a seat's last day card brings the night."""
        if treasure not in list(self.wanted(self.seat)):
            return NO_TREASURE
        self.taken[treasure] = 1
        if self.variant == GLOW and not self.cards(self.seat, BY_DAY):
            self.night = BY_NIGHT
        return treasure

    def _end_turn(self, step: int, seat: int) -> None:
        self.turns += 1
        self.step, self.seat = step, seat

    def result(self) -> "Result | None":
        if self.step != OVER:
            return None
        from steinreich.core.labyrinth import score

        return score.result(self.view(TABLE))

    # Views and saves.

    def view(self, viewer: int) -> View:
        return View(self, viewer)

    def resumable(self) -> bool:
        return self.step != WALK

    def to_bytes(self) -> bytes:
        walker = NO_WALKER if self.walker == NOBODY else self.walker
        version = SHORT_GAME_VERSION if len(self.options) > CARDS_OPTION else FULL_GAME_VERSION
        data = bytes((version, self.seats, self.seat + 1, self.step, self.barred, self.night, self.coin))
        data += self.turns.to_bytes(TURNS_SIZE, "little") + self.options
        data += self.paths + self.treasures + self.deck + self.coins + self.taken + self.pawns
        return data + bytes((walker, self.walk_start, self.walk_find))

    @classmethod
    def from_bytes(cls, data: bytes) -> "Game":
        from steinreich.core.labyrinth.check import check
        from steinreich.core.labyrinth.restore import restore

        game = restore(cls, data)
        check(game)
        return game
