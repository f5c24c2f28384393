"""Setting up a game. Records and saves replay from a seed, so the order of the draws here never changes."""

from steinreich.core.labyrinth.maze import CELLS, EAST, NORTH, SIDE, SOUTH, SPARE, WEST, turned
from steinreich.core.rng import Rng

STRAIGHT, BEND, TEE = NORTH | SOUTH, NORTH | EAST, EAST | SOUTH | WEST

# The paths of the 16 fixed tiles in reading order. All but the corners hold the treasures 1 to 12.
FIXED = b"\x06\x0e\x0e\x0c\x07\x07\x0e\x0d\x07\x0b\x0d\x0d\x03\x0b\x0b\x09"

# The house values: the 34 loose tiles as (shape, how many, first treasure or 0). The first two rows are the box's.
# How the 22 plain tiles split, and which of them hold the night treasures 25 to 36, is our choice.
LOOSE = (
    (TEE, 6, 13),
    (BEND, 6, 19),
    (STRAIGHT, 6, 25),
    (BEND, 6, 31),
    (STRAIGHT, 6, 0),
    (BEND, 4, 0),
)


def is_fixed(place: int) -> bool:
    return place < CELLS and place // SIDE % 2 == 0 and place % SIDE % 2 == 0


def lay_maze(rng: Rng) -> tuple[bytearray, bytearray]:
    """The paths and the treasure of each place, night treasures included."""
    loose = [(shape, first and first + i) for shape, count, first in LOOSE for i in range(count)]
    rng.shuffle(loose)
    paths, treasures = bytearray(SPARE + 1), bytearray(SPARE + 1)
    fixed = treasure = 0
    for place in range(SPARE + 1):
        if is_fixed(place):
            paths[place] = FIXED[fixed]
            fixed += 1
            if place // SIDE % 6 or place % SIDE % 6:
                treasure += 1
                treasures[place] = treasure
        else:
            shape, treasures[place] = loose.pop()
            paths[place] = turned(shape, rng.below(4))
    return paths, treasures


def shuffled(rng: Rng, items: "range | bytes") -> bytearray:
    pile = bytearray(items)
    rng.shuffle(pile)
    return pile


def choose_corners(seats: int, wishes: bytes) -> bytes:
    """Each seat's corner. A wish is a corner plus one; without one, or if it is taken, a seat gets a free corner."""
    corners = [-1] * seats
    for seat in range(seats):
        if wishes[seat] - 1 not in corners:
            corners[seat] = wishes[seat] - 1
    for seat in range(seats):
        corner = seat * 2 if seats == 2 else seat  # two players sit opposite each other
        while corners[seat] < 0:
            if corner % 4 not in corners:
                corners[seat] = corner % 4
            corner += 1
    return bytes(corners)
