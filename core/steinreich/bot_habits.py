"""How the opponents below hard go wrong. Each plays its best on a board that it sees wrongly, never a random move.

A level's habits are five dials:

    careless  each turn, it does not mind leaving open so many sixteenths of the kinds of tile
    dreamy    each turn, it does not notice so many sixteenths of the kinds at all
    dazzled   it takes so many sixteenths off the worth of everything but emeralds and beryls
    sight     it forgets that a tool on the mat sees further than so many squares; 0 for no limit
    depth     it looks so many turns ahead and works out its last turn; 0 for one turn, even then
"""

from steinreich.core.game import EASY, NORMAL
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

_HABITS = {  # by level, from the lowest rung up: careless, dreamy, dazzled, sight, depth
    3: (16, 3, 0, 3, 0),  # the mole
    EASY: (16, 8, 0, 0, 0),  # the dormouse
    4: (16, 0, 11, 0, 0),  # the magpie
    5: (13, 0, 0, 0, 0),  # the hare
    NORMAL: (8, 0, 0, 0, 1),  # the frog
    6: (4, 0, 0, 0, 1),  # the hedgehog
    7: (0, 0, 0, 0, 1),  # the badger
    8: (2, 0, 0, 0, 2),  # the fox
    9: (1, 0, 0, 0, 3),  # the owl
}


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
