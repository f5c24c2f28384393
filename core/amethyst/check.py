"""What must hold for a stored game to be shown and played to its end. Needed only while one loads.

Every legal action keeps these clauses true. They do not ask whether play could have led to the state.
"""

from steinreich.core.amethyst.cards import (
    BREAK,
    CROSSROADS,
    MAP,
    ROCKFALL,
    pile,
    saboteur_count,
    saboteur_pay,
    turned,
)
from steinreich.core.amethyst.table import FACE_DOWN, GOALS, JOINED, START
from steinreich.core.amethyst.view import DIGGING, OVER, PICKING
from steinreich.core.compat import const
from steinreich.core.game import TABLE, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.rules import Game

_PLACE = const(0x3FFF)  # of a play in the history
_LARGEST_HAND = const(6)
_LARGEST_TOTAL = const(99)
_MOST_TILES = const(62)  # with more, the sites could outnumber an action's targets
_FURTHEST = const(62)  # from the start; a cell beyond it has neighbours that cannot be named


def check(game: "Game") -> None:
    """Raise ValueError unless the game is sound. Its table need not have been surveyed."""
    deck = pile("deck")
    _check_round(game)
    _check_seats(game)
    _check_gems(game)
    _check_cards(game, deck)
    _check_table(game)
    _check_history(game, set(deck))


def _check_round(game: "Game") -> None:
    seats = game.seats
    first_opener, short = (game.options + b"\0\0")[:2]
    require(game.facts.fewest_seats <= seats <= game.facts.most_seats and first_opener < seats and short < 2, "options")
    require(game.round < game.rounds == (1 if short else 3) and game.opener < seats, "round")
    require(game.phase <= OVER, "phase")
    require(game.seat == TABLE if game.phase == OVER else 0 <= game.seat < seats, "seat")


def _check_seats(game: "Game") -> None:
    seats = game.seats
    require(len(game.totals) == len(game.broken) == len(game.seen) == seats, "seats")
    require(max(game.broken) < 8 and max(game.seen) < 8, "tools or maps")
    require(game.saboteurs >> seats == 0 and bin(game.saboteurs).count("1") == saboteur_count(seats), "roles")


def _check_gems(game: "Game") -> None:
    gems = game.gems + game.offer
    require(set(gems) <= {1, 2}, "amethyst cards")
    require(bool(game.offer) == (game.phase == PICKING) and len(game.offer) <= game.seats, "offer")
    unpaid_rounds = game.rounds - game.round - (game.phase >= PICKING)
    require(max(game.totals) + sum(gems) + unpaid_rounds * saboteur_pay(game.seats) <= _LARGEST_TOTAL, "totals")


def _check_cards(game: "Game", deck: bytearray) -> None:
    unplayed = b"".join(game.hands) + game.deck
    require(set(unplayed) <= set(deck) and len(unplayed) + len(game.history) <= len(deck), "cards")
    require(max(map(len, game.hands)) <= _LARGEST_HAND, "hands")
    require(game.phase != DIGGING or game.hands[game.seat], "empty hand")
    # The screens keep a turn's number in one byte. A round is a turn for each card, the unmasking, and the picks.
    ending = 1 + game.seats
    most_turns = game.round * (len(deck) + ending) + len(game.history)
    require(game.turns <= most_turns + (ending - len(game.offer) if game.phase >= PICKING else 0), "turns")


def _is_path(card: int) -> bool:
    return card < BREAK and card & CROSSROADS != 0


def _distance(cell: int) -> int:
    """How many columns or rows a cell is from the start, whichever is more."""
    return max(abs((cell >> 7) - (START >> 7)), abs((cell & 127) - (START & 127)))


def _check_table(game: "Game") -> None:
    table = game.table
    require(sorted(game.goals) == sorted(pile("goals")) and all(cell in table for cell in GOALS), "goals")
    require(table.get(START) == CROSSROADS | JOINED, "start")
    for cell, tile in table.items():
        require(_is_path(tile & ~JOINED) or (tile == FACE_DOWN and cell in GOALS), "tile")
    paths_left = len([card for card in b"".join(game.hands) + game.deck if card < BREAK])
    require(len(table) + paths_left <= _MOST_TILES, "tiles")
    require(max(map(_distance, table)) + paths_left <= _FURTHEST, "cell")


def _check_history(game: "Game", cards: set[int]) -> None:
    for play in game.history:
        card, place = play >> 14, play & _PLACE
        if card == MAP:
            sound = place in GOALS
        elif BREAK < card < ROCKFALL:
            tool = place >> 4
            sound = card in cards and tool in (1, 2, 4) and card & tool and place & 15 < game.seats
        elif play:
            sound = (card in cards or turned(card) in cards) and _distance(place) <= _FURTHEST
        else:
            continue  # a discard
        require(sound, "history")
