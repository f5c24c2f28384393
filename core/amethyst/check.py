"""What must hold for a stored game to be shown and played to its end. Needed only while one loads.

Every legal action keeps these clauses true. They do not ask whether play could have led to the state.
"""

from steinreich.core.amethyst.cards import (
    TOOLS,
    card_and_place,
    is_path,
    is_tool_card,
    openings,
    saboteur_count,
    tool_and_seat,
    turned,
)
from steinreich.core.amethyst.deal import hand_size, pile, read_options
from steinreich.core.amethyst.layout import (
    ALL_TOOLS,
    CROSSROADS,
    DIGGING,
    DISCARDED,
    FACE_DOWN,
    GIVING_UP,
    JOINED,
    MAP,
    OVER,
    PICKING,
    SAYS_NOTHING,
    SAYS_STONE,
    START,
    START_COLUMN,
    START_ROW,
    TABLE_TALK,
)
from steinreich.core.amethyst.scoring import saboteur_pay
from steinreich.core.amethyst.table import GOALS, column_of, row_of
from steinreich.core.compat import const
from steinreich.core.game import TABLE, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.rules import Game

_LARGEST_TOTAL = const(99)
_MOST_TILES = const(62)  # with more, the sites could outnumber an action's targets
_FURTHEST = const(62)  # from the start; a cell beyond it has neighbours that cannot be named


def check(game: "Game") -> None:
    """Raise ValueError unless the game is sound. Its table need not have been surveyed."""
    deck = pile("deck")
    _check_round(game)
    _check_seats(game)
    _check_gems(game)
    _check_claims(game)
    _check_cards(game, deck)
    _check_turns(game, deck)
    _check_table(game)
    cards = set(deck)
    for play in game.history:
        if play != DISCARDED:
            _check_play(game, play, cards)


def _check_round(game: "Game") -> None:
    seats = game.seats
    _, rounds, _ = read_options(game)
    require(game.round < game.rounds == rounds and game.opener < seats, "round")
    require(game.phase <= OVER, "phase")
    require(game.seat == TABLE if game.phase == OVER else 0 <= game.seat < seats, "seat")


def _check_seats(game: "Game") -> None:
    seats = game.seats
    require(len(game.totals) == len(game.broken) == len(game.seen) == seats, "seats")
    require(max(game.broken) <= ALL_TOOLS and max(game.seen) < 1 << len(GOALS), "tools or maps")
    require(game.saboteurs >> seats == 0 and bin(game.saboteurs).count("1") == saboteur_count(seats), "roles")


def _check_gems(game: "Game") -> None:
    gems = game.gems + game.offer
    require(set(gems) <= {1, 2}, "amethyst cards")
    require(bool(game.offer) == (game.phase == PICKING) and len(game.offer) <= game.seats, "offer")
    unpaid_rounds = game.rounds - game.round - (game.phase >= PICKING)
    require(max(game.totals) + sum(gems) + unpaid_rounds * saboteur_pay(game.seats) <= _LARGEST_TOTAL, "totals")


def _check_claims(game: "Game") -> None:
    """Only a map is followed by a claim, and only the latest play may still be waiting for it."""
    unspoken = len(game.history) - len(game.claims)
    require(unspoken == 0 or (unspoken == 1 and game.phase == DIGGING), "claims")
    for turn, play in enumerate(game.history):
        claim = game.claims[turn] if turn < len(game.claims) else None
        if claim != SAYS_NOTHING:
            require(game.customs & TABLE_TALK and card_and_place(play)[0] == MAP, "claims")
            require(claim is None or claim <= SAYS_STONE, "claims")


def _check_cards(game: "Game", deck: bytearray) -> None:
    unplayed = b"".join(game.hands) + game.deck
    require(set(unplayed) <= set(deck) and len(unplayed) + len(game.history) <= len(deck), "cards")
    require(max(map(len, game.hands)) <= hand_size(game.facts.fewest_seats), "hands")
    claiming = len(game.claims) < len(game.history)  # then the next card is the next seat's
    require(game.phase != DIGGING or game.hands[(game.seat + claiming) % game.seats], "empty hand")


def _check_turns(game: "Game", deck: bytearray) -> None:
    """The screens keep a turn's number in one byte. A round is a turn a card, the unmasking, and the picks.

    Giving up is a turn too, but it leaves at least one card unused.
    """
    ending = 1 + game.seats
    most_turns = game.round * (len(deck) + ending) + len(game.claims)
    if game.customs & GIVING_UP and game.phase != DIGGING and len(game.history) < len(deck):
        most_turns += 1
    require(game.turns <= most_turns + (ending - len(game.offer) if game.phase >= PICKING else 0), "turns")


def _distance(cell: int) -> int:
    """How many columns or rows a cell is from the start, whichever is more."""
    return max(abs(column_of(cell) - START_COLUMN), abs(row_of(cell) - START_ROW))


def _check_table(game: "Game") -> None:
    table = game.table
    require(sorted(game.goals) == sorted(pile("goals")) and all(cell in table for cell in GOALS), "goals")
    require(table.get(START) == CROSSROADS | JOINED, "start")
    for cell, tile in table.items():
        require((is_path(tile & ~JOINED) and openings(tile)) or (tile == FACE_DOWN and cell in GOALS), "tile")
    paths_left = len([card for card in b"".join(game.hands) + game.deck if is_path(card)])
    require(len(table) + paths_left <= _MOST_TILES, "tiles")
    require(max(map(_distance, table)) + paths_left <= _FURTHEST, "cell")


def _check_play(game: "Game", play: int, cards: set[int]) -> None:
    card, place = card_and_place(play)
    require(0 < card <= MAP and (card in cards or turned(card) in cards), "history")
    if card == MAP:
        require(place in GOALS, "history")
    elif is_tool_card(card):
        tool, seat = tool_and_seat(place)
        require(tool in TOOLS and card & tool and seat < game.seats, "history")
    else:
        require(_distance(place) <= _FURTHEST, "history")
