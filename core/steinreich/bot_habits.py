"""How the opponents below hard go wrong. Each plays its best on a board that it sees wrongly, never a random move.

A level's habits are five dials:

    careless  each turn, it does not mind leaving open so many sixteenths of the kinds of tile
    dreamy    each turn, it does not notice so many sixteenths of the kinds at all
    dazzled   it takes so many sixteenths off the worth of everything but emeralds and beryls
    sight     it forgets that a tool on the mat sees further than so many squares; 0 for no limit
    depth     it looks so many turns ahead and works out its last turn; 0 for one turn, even then
"""

from steinreich.core.steinreich.bot_layout import (
    FIRST_TILE,
    ONE_SIDE,
    PAD,
    PLACES,
    ROW,
    SQUARES,
    STAKES,
    STEPS,
    TOKEN,
    TOOLS,
    VALUES,
)
from steinreich.core.steinreich.layout import BERYL, EMERALD, KIND_BITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from steinreich.core.rng import Rng

_HABITS = (  # by level: careless, dreamy, dazzled, sight, depth
    (16, 8, 0, 0, 0),  # rung 2, easy
    (8, 0, 0, 0, 1),  # rung 5, normal
    (),  # rung 10, hard, which has none
    (16, 3, 0, 3, 0),  # rung 1
    (16, 0, 11, 0, 0),  # rung 3
    (13, 0, 0, 0, 0),  # rung 4
    (4, 0, 0, 0, 1),  # rung 6
    (0, 0, 0, 0, 1),  # rung 7
    (2, 0, 0, 0, 2),  # rung 8
    (1, 0, 0, 0, 3),  # rung 9
)


def handicap(seat: int, level: int, rng: "Rng", board: bytearray, words: "array") -> int:
    """Make the board look as it does to a level, and return that level's depth."""
    careless, dreamy, dazzled, sight, depth = _HABITS[level]
    for tile in range(FIRST_TILE, FIRST_TILE + ROW):
        roll = rng.below(16)
        roll = roll % 2 * 8 + roll // 2  # even rolls rank lowest, so that eight sixteenths are one toss of a coin
        value = VALUES + seat * ROW + tile
        if roll < careless:
            board[STAKES + tile] = 0
        if roll < dreamy:
            board[value] = 0
        if not EMERALD <= tile & KIND_BITS <= BERYL:
            board[value] -= board[value] * dazzled // 16
    if sight:
        for spot in board[PLACES : words[SQUARES]]:
            if board[spot] == TOKEN:
                _shorten(board, spot, sight)
    return depth


def _shorten(board: bytearray, spot: int, sight: int) -> None:
    """Wipe the token on a spot from the squares that lie further from it than `sight`."""
    for side in range(4):
        step = board[STEPS + side] - PAD
        distance = 1
        while board[spot + distance * step] & ~TOKEN:  # a square
            if distance > sight:
                board[TOOLS + spot + distance * step] &= ~(ONE_SIDE << 2 * side)
            distance += 1
