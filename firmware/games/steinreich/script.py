"""What happens in the tutorial: the tiles that it speaks of, both seats' moves, and when the Professor talks."""

from steinreich.core.steinreich.layout import (
    A_COMPASS,
    A_LAMP,
    B_LAMP,
    B_PICKAXE,
    BERYL,
    C_COMPASS,
    C_PICKAXE,
    COLLECT,
    CRYSTAL,
    EMERALD,
    GEODE,
    MOON,
    MOST_COLUMNS,
    NOWHERE,
    OPAL,
    STAR,
    SUN,
    WILD,
)
from steinreich.core.steinreich.view import token_action

SEED = 11  # its green bag starts with a 9, and its blue bag with a variable amethyst
FIRST_TURN = 4  # the earlier ones are on the mat from the start
LESSONS = 6

# These take the place of what the seed deals.
TILES = (
    (BERYL, "d2"),
    (EMERALD, "j2"),
    (OPAL, "d4"),
    (MOON, "j4"),
    (SUN, "l5"),
    (OPAL, "j5"),
    (CRYSTAL, "c5"),
    (OPAL, "d5"),
    (GEODE, "c3"),
    (STAR, "j6"),
    (EMERALD, "d8"),
)

# Each turn's piece and its place. A piece is a token's face, or WILD for the companion.
MOVES = (
    (A_LAMP, "d1"),
    (A_COMPASS, "c2"),
    (A_COMPASS, "i2"),
    (A_LAMP, "j1"),
    (B_PICKAXE, "e2"),
    (B_LAMP, "k2"),
    (B_PICKAXE, "j11"),
    (C_PICKAXE, "d7"),
    (A_COMPASS, "g4"),
    (B_LAMP, "c8"),
    (WILD, "l5"),
    (C_COMPASS, "e8"),
    (C_PICKAXE, "b3"),
    (B_LAMP, "f11"),
    (C_COMPASS, "o6"),
)
DESCENT_TURN = 12  # it starts with this move
DESCENT = (WILD, "c5")

# The texts `card0`, `card1` and so on: the turn before which each is shown, and the square that it points out, if any.
CARDS = ((4, ""), (4, "d2"), (5, ""), (6, "j2"), (9, ""), (10, ""), (12, "d8"), (12, ""), (13, ""), (15, ""))


def cell_named(name: str) -> int:
    """The cell of the built-in mat with this column letter and row number, or NOWHERE for no name."""
    return ord(name[0]) - ord("a") + MOST_COLUMNS * (int(name[1:]) - 1) if name else NOWHERE


def scripted(turn: int) -> list[int]:
    """The actions of a turn in which a token is placed."""
    face, space = MOVES[turn]
    return [token_action(face, cell_named(space)), COLLECT]
