"""Setting up a game. Records and saves replay from a seed, so the order of the draws here never changes."""

from steinreich.core.compat import const
from steinreich.core.game import NOBODY, require
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.layout import (
    BEND,
    BY_DAY,
    CARDS_OPTION,
    CELLS,
    CORNER_OPTIONS,
    DAY_TREASURES,
    EAST,
    EDGES,
    FIRST_OPTION,
    GLOW,
    NO_ARROW,
    NO_TREASURE,
    NORTH,
    PLACES,
    QUARTERS,
    SHIFT,
    SIDE,
    SOUTH,
    STRAIGHT,
    TEE,
    TREASURES,
    VARIANT_OPTION,
    WEST,
)
from steinreich.core.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.labyrinth.rules import Game

# The paths of the 16 fixed tiles, row by row. All but the corners hold the treasures 1 to 12.
FIXED = (
    (EAST | SOUTH, EAST | SOUTH | WEST, EAST | SOUTH | WEST, SOUTH | WEST),
    (NORTH | EAST | SOUTH, NORTH | EAST | SOUTH, EAST | SOUTH | WEST, NORTH | SOUTH | WEST),
    (NORTH | EAST | SOUTH, NORTH | EAST | WEST, NORTH | SOUTH | WEST, NORTH | SOUTH | WEST),
    (NORTH | EAST, NORTH | EAST | WEST, NORTH | EAST | WEST, NORTH | WEST),
)

# The house values: the 34 loose tiles as (shape, how many, first treasure). The first two rows are the box's.
# How the 22 plain tiles split, and which of them hold the night treasures 25 to 36, is our choice.
LOOSE = (
    (TEE, 6, 13),
    (BEND, 6, 19),
    (STRAIGHT, 6, 25),
    (BEND, 6, 31),
    (STRAIGHT, 6, NO_TREASURE),
    (BEND, 4, NO_TREASURE),
)

COINS = (1, 3, 5)

_GLOW_CARDS = const(8)  # for each seat, half by day and half by night
_GLOW_CARDS_OF_FOUR = const(6)  # with four players


def full_share(seats: int, variant: int) -> int:
    """How many cards each seat gets in a game of full length."""
    if variant == GLOW:
        return _GLOW_CARDS_OF_FOUR if seats == 4 else _GLOW_CARDS
    return DAY_TREASURES // seats


def prepare(game: "Game", seats: int, options: bytes, seed: bytes) -> None:
    """Lay the maze, shuffle the cards and the coins, and put the pawns on their homes."""
    options = bytes(options) + bytes(CARDS_OPTION + 1)
    first, variant, cards = options[FIRST_OPTION], options[VARIANT_OPTION], options[CARDS_OPTION]
    wishes = options[CORNER_OPTIONS:CARDS_OPTION]
    seats_fit = game.facts.fewest_seats <= seats <= game.facts.most_seats
    require(seats_fit and first < seats and variant <= GLOW and max(wishes) <= EDGES, "seats or options")
    require(cards <= full_share(seats, variant) and not (variant == GLOW and cards % 2), "number of cards")
    game.seats, game.variant = seats, variant
    game.options = options[: CARDS_OPTION + 1 if cards else CARDS_OPTION]
    game.share = cards or full_share(seats, variant)

    rng = Rng(seed)
    game.paths, game.treasures = _lay_maze(rng)
    game.deck = shuffled(rng, range(1, DAY_TREASURES + 1)) + shuffled(rng, range(DAY_TREASURES + 1, TREASURES + 1))
    game.taken = bytearray(TREASURES + 1)
    game.coins, game.coin = shuffled(rng, COINS), 0
    game.corners = _choose_corners(seats, wishes)
    game.pawns = bytearray(game.home(seat) for seat in range(seats))

    game.seat, game.step, game.turns = first, SHIFT, 0
    game.barred, game.night = NO_ARROW, BY_DAY
    game.walker, game.walk_start, game.walk_find = NOBODY, 0, NO_TREASURE


def is_fixed(place: int) -> bool:
    """The fixed tiles are where an even row meets an even column."""
    row, column = divmod(place, SIDE)
    return place < CELLS and row % 2 == 0 and column % 2 == 0


def fixed_paths(cell: int) -> int:
    row, column = divmod(cell, SIDE)
    return FIXED[row // 2][column // 2]


def _lay_maze(rng: Rng) -> tuple[bytearray, bytearray]:
    """The paths and the treasure of each place, night treasures included."""
    loose = [(shape, first + i if first else NO_TREASURE) for shape, count, first in LOOSE for i in range(count)]
    rng.shuffle(loose)
    paths, treasures = bytearray(PLACES), bytearray(PLACES)
    fixed_treasure = 1
    for place in range(PLACES):
        if is_fixed(place):
            paths[place] = fixed_paths(place)
            if place not in list(maze.CORNERS):
                treasures[place] = fixed_treasure
                fixed_treasure += 1
        else:
            shape, treasures[place] = loose.pop()
            paths[place] = maze.turned(shape, rng.below(QUARTERS))
    return paths, treasures


def shuffled(rng: Rng, items: "range | tuple[int, ...]") -> bytearray:
    pile = bytearray(items)
    rng.shuffle(pile)
    return pile


def _choose_corners(seats: int, wishes: bytes) -> bytes:
    """Each seat's corner. A wish is a corner plus one; without one, or if it is taken, a seat gets a free corner."""
    corners: dict[int, int] = {}
    for seat in range(seats):
        if wishes[seat] and wishes[seat] - 1 not in corners.values():
            corners[seat] = wishes[seat] - 1
    for seat in range(seats):
        if seat not in corners:
            corner = seat * 2 if seats == 2 else seat  # two players sit opposite each other
            while corner in corners.values():
                corner = (corner + 1) % EDGES
            corners[seat] = corner
    return bytes([corners[seat] for seat in range(seats)])
