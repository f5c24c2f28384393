"""What one seat may know, and where the rules let it play each card."""

from steinreich.core.amethyst.cards import TOOLS, action_for, turned
from steinreich.core.amethyst.layout import (
    BREAK,
    CARD_SHIFT,
    CROSSROADS,
    DIGGING,
    DISCARD,
    DISCARDED,
    FACE_DOWN,
    GIVE_UP,
    GIVING_UP,
    GO_ON,
    MAP,
    OVER,
    PICKING,
    REPAIR,
    ROCKFALL,
    SAYS_NOTHING,
    SAYS_STONE,
    SAYS_TREASURE,
    SITE_SHIFT,
    START,
    TARGET_MASK,
    TOOL_SHIFT,
    UNMASKING,
    WALL_SHIFT,
)
from steinreich.core.amethyst.table import GOALS
from steinreich.core.game import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.rules import Game


def plays(state: "Game | View", card: int) -> list[int]:
    """The actions by which the deciding seat could play a card, apart from discarding it."""
    if card < BREAK:
        return [] if state.broken[state.seat] else _path_plays(state.sites, card)
    if card < ROCKFALL:
        return _tool_plays(state.broken, card)
    actions = []
    table = state.table
    if card == ROCKFALL:  # it removes any card but the start and the goals
        for index, cell in enumerate(sorted(table)):
            if cell != START and cell not in GOALS:
                actions.append(action_for(card, index))
    else:  # a map shows a goal that is still face down
        for index, cell in enumerate(GOALS):
            if table[cell] == FACE_DOWN:
                actions.append(action_for(card, index))
    return actions


def _path_plays(sites: list[int], card: int) -> list[int]:
    """A path continues the tunnel, either way up, where no opening meets a wall."""
    actions = []
    ways = (card,) if turned(card) == card else (card, turned(card))
    for index, site in enumerate(sites):
        for way in ways:
            runs_into_wall = way & site >> WALL_SHIFT
            walls_off_opening = ~way & site
            if not (runs_into_wall | walls_off_opening) & CROSSROADS:
                actions.append(way << CARD_SHIFT | index)
    return actions


def _tool_plays(broken: bytes | bytearray, card: int) -> list[int]:
    """A break needs a tool that is whole, and a repair one that is broken. It may be anybody's."""
    actions = []
    for seat, tools in enumerate(broken):
        fitting = card & (~tools if card < REPAIR else tools)
        for tool in TOOLS:
            if fitting & tool:
                actions.append(card << CARD_SHIFT | tool << TOOL_SHIFT | seat)
    return actions


def place_of(state: "Game | View", action: int) -> int:
    """The cell that a path, a rockfall or a map is aimed at, or the tool and seat of a break or a repair."""
    card = action >> CARD_SHIFT
    target = action & TARGET_MASK
    if card < BREAK:
        return state.sites[target] >> SITE_SHIFT
    if card == ROCKFALL:
        return sorted(state.table)[target]
    return GOALS[target] if card == MAP else target


class View:
    """`history` has this round's plays, from the `opener` on, and `claims` what was said after each of them.

    Together they are the public log. While `claiming`, the deciding seat has read a map and has yet to speak, so the
    last play has no claim. `broken` has the broken tools of each seat.

    What the viewer may not know is 0: a seat's bit in `saboteurs`, a card in `goals`, and an entry in `totals`.
    """

    def __init__(self, game: "Game", viewer: int) -> None:
        self.viewer = viewer
        self.seats = game.seats
        self.options = game.options
        self.customs = game.customs
        self.seat = game.seat
        self.turns = game.turns
        self.round = game.round
        self.rounds = game.rounds
        self.phase = game.phase
        self.opener = game.opener
        self.table = game.table.copy()
        self.sites = game.sites[:]
        self.history = game.history[:]
        self.claims = game.claims
        self.claiming = len(game.claims) < len(game.history)
        self.broken = bytes(game.broken)
        self.deck_size = len(game.deck)
        self.gems_left = len(game.gems)
        self.offer_size = len(game.offer)

        # The roles and the goals become public when the round ends, and the totals when the game does.
        self.saboteurs = 0 if game.phase == DIGGING else game.saboteurs
        totals = bytearray(game.totals if game.phase == OVER else game.seats)
        self.offer = game.offer if viewer == game.seat else b""
        self.hand = b""
        seen = 0
        if viewer != TABLE:
            self.saboteurs |= game.saboteurs & 1 << viewer
            self.hand = game.hands[viewer]
            totals[viewer] = game.totals[viewer]
            seen = game.seen[viewer]
        self.totals = bytes(totals)
        goals = bytearray(len(GOALS))
        for index, cell in enumerate(GOALS):
            if game.table[cell] != FACE_DOWN or seen & 1 << index or game.phase != DIGGING:
                goals[index] = game.goals[index]
        self.goals = bytes(goals)

    def is_saboteur(self, seat: int) -> bool:
        """Whether the viewer knows a seat to be a saboteur."""
        return self.saboteurs & 1 << seat != 0

    def is_broken(self, seat: int, tool: int) -> bool:
        return self.broken[seat] & tool != 0

    def seat_at(self, turn: int) -> int:
        """Who takes a turn of this round, counted from 0 as in `history`."""
        return (self.opener + turn) % self.seats

    def is_stalled(self) -> bool:
        """Whether the deck is empty and every seat's latest card was a discard."""
        return not self.deck_size and max(self.history[-self.seats :] or [DISCARDED]) == DISCARDED

    def legal(self) -> list[int]:
        if self.viewer != self.seat or self.phase == OVER:
            return []
        if self.phase == UNMASKING:
            return [GO_ON]
        if self.phase == PICKING:
            return sorted(set(self.offer))
        if self.claiming:
            return [SAYS_TREASURE, SAYS_STONE, SAYS_NOTHING]
        actions = [GIVE_UP] if self.customs & GIVING_UP else []
        for card in sorted(set(self.hand)):
            actions += plays(self, card)
            actions.append(action_for(card, DISCARD))
        return actions
