"""What happens in the tutorial: both seats' moves, and when the Professor talks."""

from steinreich.core.steinreich.layout import (
    COLLECT,
    MOST_COLUMNS,
    NOWHERE,
    WILD,
)
from steinreich.core.steinreich.view import token_action

FIRST_TURN = 4  # the earlier ones are on the mat from the start
LESSONS = 6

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
C compass o6"""
_FACES = "A compass, A lamp, B lamp, B pickaxe, C pickaxe, C compass"
LAST_TURN = 14
DESCENT_TURN = 12  # it starts with a descent to this square
DESCENT = "c5"

# The texts `card0`, `card1` and so on: the turn before which each is shown, and the square that it points out, if any.
CARDS = ((4, ""), (4, "d2"), (5, ""), (6, "j2"), (9, ""), (10, ""), (12, "d8"), (12, ""), (13, ""), (15, ""))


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
