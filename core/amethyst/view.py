"""What one seat may know, and the actions that follow from it."""

from steinreich.core.amethyst.cards import BREAK, CROSSROADS, DISCARD, MAP, REPAIR, ROCKFALL, turned
from steinreich.core.amethyst.table import FACE_DOWN, GOALS, START
from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DIGGING = const(0)
UNMASKING = const(1)  # the round is over and the roles lie open
PICKING = const(2)  # seekers share the amethyst cards
OVER = const(3)


def plays(state: "Any", card: int) -> list[int]:
    """The actions by which the deciding seat could play a card, apart from discarding it, in a game or a view."""
    found = []
    if card < BREAK:
        if not state.broken[state.seat]:
            ways = (card,) if turned(card) == card else (card, turned(card))
            for index, site in enumerate(state.sites):
                for way in ways:
                    if not site & ((way & CROSSROADS) << 4 | ~way & CROSSROADS):  # no opening meets a wall
                        found.append(way << 7 | index)
    elif card == MAP:
        for index, cell in enumerate(GOALS):
            if state.table[cell] == FACE_DOWN:
                found.append(card << 7 | index)
    elif card == ROCKFALL:
        for index, cell in enumerate(sorted(state.table)):
            if cell != START and cell not in GOALS:
                found.append(card << 7 | index)
    else:
        for seat, broken in enumerate(state.broken):
            for tool in b"\x01\x02\x04":
                if card & tool & (~broken if card < REPAIR else broken):
                    found.append(card << 7 | tool << 4 | seat)
    return found


def place(state: "Any", action: int) -> int:
    """The cell that a path, rockfall or map action aims at; for any other, its target."""
    card = action >> 7
    target = action & DISCARD
    if card < BREAK:
        return state.sites[target] >> 8
    if card == ROCKFALL:
        return sorted(state.table)[target]
    return GOALS[target] if card == MAP else target


class View:
    """`history` has this round's turns, from `opener` on, each `card << 14 | place`; a discard is 0.

    Where the viewer may not know: `saboteurs` (a bit for each seat) lacks the bit, and `goals` and `totals` hold 0.
    """

    def __init__(self, game: "Any", viewer: int) -> None:
        self.viewer = viewer
        self.seats = game.seats
        self.options = game.options
        self.seat = game.seat
        self.turns = game.turns
        self.round = game.round
        self.rounds = game.rounds
        self.phase = phase = game.phase
        self.opener = game.opener
        self.table = game.table.copy()
        self.sites = game.sites[:]
        self.history = game.history[:]
        self.broken = bytes(game.broken)
        self.deck_size = len(game.deck)
        self.gems_left = len(game.gems)
        self.offer_size = len(game.offer)
        seated = viewer >= 0
        self.saboteurs = game.saboteurs if phase else game.saboteurs & (1 << viewer if seated else 0)
        self.hand = game.hands[viewer] if seated else b""
        self.offer = game.offer if viewer == game.seat else b""
        goals = bytearray(3)
        for index in range(3):
            if game.table[GOALS[index]] != FACE_DOWN or seated and game.seen[viewer] >> index & 1:
                goals[index] = game.goals[index]
        self.goals = bytes(goals)
        totals = game.totals if phase == OVER else bytearray(game.seats)
        if seated:
            totals[viewer] = game.totals[viewer]
        self.totals = bytes(totals)

    def legal(self) -> list[int]:
        if self.viewer != self.seat or self.phase == OVER:
            return []
        if self.phase == UNMASKING:
            return [0]
        actions = []
        for card in sorted(set(self.offer or self.hand)):
            actions += [card] if self.offer else plays(self, card) + [card << 7 | DISCARD]
        return actions
