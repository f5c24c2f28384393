"""What happens in the tutorial: both seats' moves, and when the Professor talks."""

from steinreich.core.steinreich.layout import (
    COLLECT,
    MOST_COLUMNS,
    NOWHERE,
    WILD,
)
from steinreich.core.steinreich.view import token_action

FIRST_TURN = 4  # the earlier ones are on the mat from the start
LESSONS = 7

# The placement of each turn, as a game record writes it.
_PLACEMENTS = """\
A lamp d1
A compass c2
A compass i2
A lamp j1
B pickaxe e2
B lamp k2
B pickaxe j11
C pickaxe d7
A compass g4
B lamp c8
companion l5
C compass e8
C pickaxe b3
B lamp f11
C compass o6
A lamp l3"""
_FACES = "A compass, A lamp, B lamp, B pickaxe, C pickaxe, C compass"
LAST_TURN = 16  # the learner must find this one
RIDDLE = "d11"  # the tile that it has to collect
DESCENT_TURN = 12  # it starts with a descent to this square
DESCENT = "c5"

# What the Professor says: the turn before which she does, the text's name, and the place that she points out, if any.
CARDS = (
    (4, "card_welcome", ""),
    (4, "card_tool_sight", "j1"),
    (4, "card_three_tools", "d2"),
    (5, "card_shared_tools", ""),
    (5, "card_values", ""),
    (6, "card_two_lamps", "j2"),
    (8, "card_each_cave", "d7"),
    (9, "card_celestite", ""),
    (10, "card_companion", ""),
    (12, "card_second_tool", "d8"),
    (12, "card_descent", ""),
    (13, "card_amethyst", ""),
    (13, "card_deeper_geodes", ""),
    (15, "card_whole_set", ""),
    (17, "card_farewell", ""),
)


def cell_named(name: str) -> int:
    """The cell of the built-in mat with this column letter and row number, or NOWHERE for no name."""
    return ord(name[0]) - ord("a") + MOST_COLUMNS * (int(name[1:]) - 1) if name else NOWHERE


def placement(turn: int) -> tuple[int, int]:
    """The face that a turn places, or WILD for the companion, and the cell."""
    piece, place = _PLACEMENTS.split("\n")[turn].rsplit(" ", 1)
    return WILD if piece == "companion" else _FACES.split(", ").index(piece), cell_named(place)


def scripted(turn: int) -> list[int]:
    """The actions of a turn in which a token is placed."""
    return [token_action(*placement(turn)), COLLECT]
