"""The whole state of a game, and the rules of a turn. deal.py begins a round, and scoring.py ends it."""

from steinreich.core.amethyst.cards import card_of, is_path, tool_and_seat, turned
from steinreich.core.amethyst.facts import FACTS
from steinreich.core.amethyst.layout import (
    DIGGING,
    DISCARD,
    DISCARDED,
    GIVE_UP,
    GIVING_UP,
    MAP,
    NUMBER_SIZE,
    OVER,
    PLAIN_VERSION,
    PLAY_SHIFT,
    ROCKFALL,
    SAVE_VERSION,
    SAVED_CELL_SHIFT,
    SAYS_NOTHING,
    SAYS_STONE,
    TABLE_TALK,
    TARGET_MASK,
    UNMASKING,
)
from steinreich.core.amethyst.table import GOALS, survey, treasure_reached
from steinreich.core.amethyst.view import View, place_of, plays
from steinreich.core.game import BaseGame, Illegal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.game import Result
    from steinreich.core.rng import Rng


class Game(BaseGame):
    """layout.py describes the options. A pile has its top card first."""

    facts = FACTS

    seats: int
    options: bytes
    customs: int
    rng: "Rng"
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
        elif len(self.claims) < len(self.history):
            if not SAYS_NOTHING <= action <= SAYS_STONE:
                raise Illegal("claim")
            self._end_turn(action)
        elif action == GIVE_UP and self.customs & GIVING_UP:
            self.phase = UNMASKING
        else:
            self._take_turn(action)
            map_read = self.history[-1] >> PLAY_SHIFT == MAP
            if map_read and self.customs & TABLE_TALK and self.hands[(self.seat + 1) % self.seats]:
                return  # the turn goes on with a claim, unless this was the round's last card
            self._end_turn(SAYS_NOTHING)
        self.turns += 1

    def _take_turn(self, action: int) -> None:
        """Play or discard a card from the hand, and draw another if the deck has one."""
        hand = self.hands[self.seat]
        card = card_of(action)
        discarding = action & TARGET_MASK == DISCARD
        if not 0 < card <= MAP:
            raise Illegal("not_held")
        held = card if discarding or card in hand else turned(card)  # a path may be laid upside down
        if held not in hand:
            raise Illegal("not_held")
        if discarding:
            self.history.append(DISCARDED)
        elif action in plays(self, held):
            self._play(card, place_of(self, action))
        else:
            raise Illegal("target")
        self.hands[self.seat] = hand.replace(bytes((held,)), b"", 1) + self.deck[:1]
        self.deck = self.deck[1:]

    def _play(self, card: int, place: int) -> None:
        """Do what a card says. `plays` has made sure that it is allowed there."""
        self.history.append(card << PLAY_SHIFT | place)
        if is_path(card):
            self.table[place] = card
            self.sites = survey(self.table, self.goals)
        elif card == ROCKFALL:
            del self.table[place]
            self.sites = survey(self.table, self.goals)
        elif card == MAP:
            self.seen[self.seat] |= 1 << GOALS.index(place)
        else:  # a whole tool breaks, or a broken one is mended
            tool, seat = tool_and_seat(place)
            self.broken[seat] ^= tool

    def _end_turn(self, claim: int) -> None:
        """The next seat clockwise follows, unless the treasure is reached or all hands are empty.

        Every turn costs a card, so the hands run out in turn: when the next one is empty all are, and nobody passes.
        """
        self.claims += bytes((claim,))
        following = (self.seat + 1) % self.seats
        if treasure_reached(self.table) or not self.hands[following]:
            self.phase = UNMASKING
        else:
            self.seat = following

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
