"""The rules. Options: the seat that opens, and 1 for a game of one round."""

from steinreich.core.amethyst.cards import (
    BREAK,
    CROSSROADS,
    DISCARD,
    MAP,
    ROCKFALL,
    pile,
    saboteur_count,
    saboteur_pay,
    turned,
)
from steinreich.core.amethyst.facts import FACTS
from steinreich.core.amethyst.table import FACE_DOWN, GOALS, START, survey, treasure_reached
from steinreich.core.amethyst.view import DIGGING, OVER, PICKING, UNMASKING, View, place, plays
from steinreich.core.compat import const
from steinreich.core.game import TABLE, BaseGame, Illegal, Newer, Result, require
from steinreich.core.rng import STATE_SIZE, Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_VERSION = const(1)
_PARTS = const(13)  # of a save, before the hands


def _pack(numbers: "Sequence[int]") -> bytearray:
    """Three bytes each, lowest first. `to_bytes` would leave an object behind for every number."""
    data = bytearray(3 * len(numbers))
    at = 0
    for number in numbers:
        data[at] = number & 255
        data[at + 1] = number >> 8 & 255
        data[at + 2] = number >> 16
        at += 3
    return data


def _unpack(data: bytes) -> list[int]:
    require(len(data) % 3 == 0, "size")
    return [int.from_bytes(data[i : i + 3], "little") for i in range(0, len(data), 3)]


class Game(BaseGame):
    facts = FACTS

    def __init__(self, seats: int, options: bytes, seed: bytes) -> None:
        opener, short = (options + b"\0\0")[:2]
        if not (3 <= seats <= 10 and opener < seats and short < 2):
            raise ValueError("options")
        self.seats = seats
        self.options = options
        self.rounds = 1 if short else 3
        self.turns = self.round = 0
        self.totals = bytearray(seats)
        self.offer = b""
        self.rng = Rng(seed)
        self.gems = self.shuffled("gems")
        self._deal(opener)

    def shuffled(self, name: str) -> bytes:
        """A pile, top card first. "roles" is a 1 for each saboteur and a 0 for each seeker."""
        if name == "roles":
            count = saboteur_count(self.seats)
            cards = bytearray(b"\1" * count + bytes(self.seats - count))
        else:
            cards = pile(name)
        self.rng.shuffle(cards)
        return bytes(cards)

    def _deal(self, opener: int) -> None:
        seats = self.seats
        self.phase = DIGGING
        self.seat = self.opener = opener
        self.saboteurs = 0
        for seat, role in enumerate(self.shuffled("roles")):
            self.saboteurs |= role << seat
        self.goals = self.shuffled("goals")
        deck = self.shuffled("deck")
        size = 6 if seats < 6 else 5 if seats < 8 else 4
        self.hands = [deck[seat * size : seat * size + size] for seat in range(seats)]
        self.deck = deck[seats * size :]
        self.broken = bytearray(seats)  # each seat's broken tools
        self.seen = bytearray(seats)  # a bit for each goal that a seat has looked at
        self.history: list[int] = []
        self.table = {START: CROSSROADS, GOALS[0]: FACE_DOWN, GOALS[1]: FACE_DOWN, GOALS[2]: FACE_DOWN}
        self.sites = survey(self.table, self.goals)

    def legal(self) -> list[int]:
        return self.view(self.seat).legal()

    def view(self, viewer: int) -> View:
        return View(self, viewer)

    def apply(self, action: int) -> None:
        if self.phase == DIGGING:
            self._play(action)
        elif self.phase == UNMASKING and action == 0:
            self._pay()
        elif self.phase == PICKING and 0 < action < 3 and action in self.offer:
            self.offer = self.offer.replace(bytes((action,)), b"", 1)
            self.totals[self.seat] += action
            self._hand_on(self.seat - 1)
        else:
            raise Illegal("over" if self.phase == OVER else "not_offered")
        self.turns += 1

    def _play(self, action: int) -> None:
        seat = self.seat
        hand = self.hands[seat]
        card = held = action >> 7
        discard = action & DISCARD == DISCARD
        if not 0 < card <= MAP:
            raise Illegal("not_held")
        if held not in hand and not discard:
            held = turned(card)
        if held not in hand:
            raise Illegal("not_held")
        if discard:
            self.history.append(0)
        elif action in plays(self, held):
            target = place(self, action)
            self.history.append(card << 14 | target)
            if card == MAP:
                self.seen[seat] |= 1 << (action & DISCARD)
            elif BREAK < card < ROCKFALL:
                self.broken[target & 15] ^= target >> 4
            else:
                if card == ROCKFALL:
                    del self.table[target]
                else:
                    self.table[target] = card
                self.sites = survey(self.table, self.goals)
        else:
            raise Illegal("target")
        self.hands[seat] = hand.replace(bytes((held,)), b"", 1) + self.deck[:1]
        self.deck = self.deck[1:]
        # Every turn costs a card, so hands run out in turn: when the next one is empty all are, and nobody passes.
        following = (seat + 1) % self.seats
        if treasure_reached(self.table) or not self.hands[following]:
            self.phase = UNMASKING
        else:
            self.seat = following

    def _pay(self) -> None:
        if treasure_reached(self.table):
            self.phase = PICKING
            self.offer = bytes(sorted(self.gems[: self.seats]))
            self.gems = self.gems[self.seats :]
        else:
            for seat in range(self.seats):
                self.totals[seat] += (self.saboteurs >> seat & 1) * saboteur_pay(self.seats)
        self._hand_on(self.seat)

    def _hand_on(self, seat: int) -> None:
        """Give the amethyst cards to the first seeker counter-clockwise from `seat` on, or end the round."""
        if self.offer:
            while self.saboteurs >> seat % self.seats & 1:
                seat -= 1
            self.seat = seat % self.seats
        elif self.round + 1 < self.rounds:
            self.round += 1
            self._deal((self.opener + len(self.history)) % self.seats)
        else:
            self.phase = OVER
            self.seat = TABLE

    def result(self) -> Result | None:
        if self.phase != OVER:
            return None
        best = max(self.totals)
        return Result(list(self.totals), [seat for seat in range(self.seats) if self.totals[seat] == best])

    def to_bytes(self) -> bytes:
        """The version, then parts, each behind its length."""
        table = self.table
        data = bytearray((_VERSION,))
        for part in [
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
            _pack([cell << 8 | table[cell] for cell in sorted(table)]),
        ] + self.hands:
            data.append(len(part))
            data += part
        return bytes(data)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Game":
        from steinreich.core.amethyst.check import check

        if data and data[0] > _VERSION:
            raise Newer("amethyst")
        parts = []
        at = 1
        while at < len(data):
            parts.append(bytes(data[at + 1 : at + 1 + data[at]]))
            at += 1 + data[at]
        require(at == len(data) and len(parts) > _PARTS and data[0] == _VERSION, "size")
        require(len(parts[0]) == len(parts[1]) == 6 and len(parts[3]) == STATE_SIZE, "size")
        require(len(parts) == _PARTS + parts[0][0], "size")
        game = object.__new__(cls)
        game.seats, game.rounds, game.round, game.phase, game.opener, game.seat = parts[0]
        game.seat -= 1
        game.turns, game.saboteurs = _unpack(parts[1])
        game.options = parts[2]
        game.rng = Rng(parts[3])
        game.totals = bytearray(parts[4])
        game.gems, game.offer, game.goals, game.deck = parts[5:9]
        game.broken = bytearray(parts[9])
        game.seen = bytearray(parts[10])
        game.history = _unpack(parts[11])
        game.table = {item >> 8: item & 255 for item in _unpack(parts[12])}
        game.hands = parts[_PARTS:]
        check(game)  # pyright: ignore[reportArgumentType] - it sees this module under two names
        game.sites = survey(game.table, game.goals)
        return game
