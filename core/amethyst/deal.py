"""What is in the box, and how a game and each of its rounds are dealt."""

from steinreich.core.amethyst.cards import saboteur_count
from steinreich.core.amethyst.layout import (
    ALL_CUSTOMS,
    BREAK,
    CART,
    CROSSROADS,
    DEAD_END,
    DIGGING,
    EAST,
    FACE_DOWN,
    LAMP,
    MAP,
    NORTH,
    PICK,
    REPAIR,
    ROCKFALL,
    SOUTH,
    START,
    TREASURE,
    WEST,
)
from steinreich.core.amethyst.table import GOALS, survey
from steinreich.core.game import require
from steinreich.core.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.rules import Game

# What the rulebook leaves open: each pile's cards, and how many there are of each. A change here changes the deal of
# every seed, and so of stored games.
HOUSE = {
    "deck": (
        (CROSSROADS, 5),
        (NORTH | EAST | SOUTH, 5),
        (NORTH | EAST | WEST, 5),
        (NORTH | SOUTH, 4),
        (EAST | WEST, 3),
        (NORTH | EAST, 5),
        (NORTH | WEST, 4),
        (DEAD_END | CROSSROADS, 1),
        (DEAD_END | NORTH | EAST | SOUTH, 1),
        (DEAD_END | NORTH | EAST | WEST, 1),
        (DEAD_END | NORTH | SOUTH, 1),
        (DEAD_END | EAST | WEST, 1),
        (DEAD_END | NORTH | EAST, 1),
        (DEAD_END | NORTH | WEST, 1),
        (DEAD_END | NORTH, 1),
        (DEAD_END | EAST, 1),
        (BREAK | PICK, 3),
        (BREAK | LAMP, 3),
        (BREAK | CART, 3),
        (REPAIR | PICK, 2),
        (REPAIR | LAMP, 2),
        (REPAIR | CART, 2),
        (REPAIR | PICK | LAMP, 1),
        (REPAIR | PICK | CART, 1),
        (REPAIR | LAMP | CART, 1),
        (ROCKFALL, 3),
        (MAP, 6),
    ),
    "goals": ((TREASURE, 1), (NORTH | EAST, 1), (NORTH | WEST, 1)),  # the two stones are bends
    "gems": ((1, 16), (2, 12)),  # the amethyst cards, by their worth
}


def pile(name: str) -> bytearray:
    """Every card of one of the HOUSE piles, unshuffled."""
    cards = bytearray()
    for card, count in HOUSE[name]:
        cards += bytes((card,)) * count
    return cards


def hand_size(seats: int) -> int:
    """How many cards each seat is dealt. The table starts at three players."""
    return (6, 6, 6, 5, 5, 4, 4, 4)[seats - 3]


def read_options(game: "Game") -> tuple[int, int, int]:
    """A game's opener, rounds and customs. Raises ValueError if they, or its number of seats, are impossible."""
    opener, short, customs = (game.options + bytes(3))[:3]
    seats = game.seats
    require(game.facts.fewest_seats <= seats <= game.facts.most_seats and opener < seats and short <= 1, "options")
    require(customs <= ALL_CUSTOMS, "options")
    return opener, 1 if short else 3, customs


def new_game(game: "Game", seats: int, options: bytes, seed: bytes) -> None:
    """Shuffle the amethyst cards, which must last for all rounds, and deal the first round."""
    game.seats = seats
    game.options = options
    opener, game.rounds, game.customs = read_options(game)
    game.turns = game.round = 0
    game.totals = bytearray(seats)
    game.offer = b""
    game.rng = Rng(seed)
    game.gems = _shuffled(game, "gems", pile("gems"))
    new_round(game, opener)


def new_round(game: "Game", opener: int) -> None:
    """Deal the roles, lay out the start and the goals, and deal the hands."""
    seats = game.seats
    game.phase = DIGGING
    game.seat = game.opener = opener
    game.history = []
    game.claims = b""
    game.broken = bytearray(seats)
    game.seen = bytearray(seats)

    roles = bytearray([seat < saboteur_count(seats) for seat in range(seats)])  # 1 for a saboteur, 0 for a seeker
    game.saboteurs = sum(role << seat for seat, role in enumerate(_shuffled(game, "roles", roles)))

    game.goals = _shuffled(game, "goals", pile("goals"))
    game.table = dict.fromkeys(GOALS, FACE_DOWN)
    game.table[START] = CROSSROADS
    game.sites = survey(game.table, game.goals)

    deck = _shuffled(game, "deck", pile("deck"))
    size = hand_size(seats)
    game.hands = [deck[seat * size : (seat + 1) * size] for seat in range(seats)]
    game.deck = deck[seats * size :]


def _shuffled(game: "Game", name: str, cards: bytearray) -> bytes:
    game.rng.shuffle(cards)
    return game.stacked(name, bytes(cards))
