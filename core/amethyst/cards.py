"""What a card, an action or a play says. layout.py describes how each is packed into a number."""

from steinreich.core.amethyst.layout import (
    ALL_TOOLS,
    BREAK,
    CARD_SHIFT,
    CART,
    CROSSROADS,
    DEAD_END,
    EAST,
    LAMP,
    NORTH,
    PICK,
    PLACE_MASK,
    PLAY_SHIFT,
    ROCKFALL,
    SEAT_MASK,
    SOUTH,
    TOOL_SHIFT,
    WEST,
)
from steinreich.core.compat import const

TOOLS = (PICK, LAMP, CART)

_HALF_TURN = const(2)  # the shift that takes north to south, and east to west


def saboteur_count(seats: int) -> int:
    """How many of the role cards are saboteurs. The table starts at three players."""
    return (1, 1, 2, 2, 3, 3, 3, 4)[seats - 3]


def is_path(card: int) -> bool:
    return 0 < card < BREAK


def is_dead_end(card: int) -> bool:
    """Whether the openings of a path card or a tile fail to meet."""
    return card & DEAD_END != 0


def openings(card: int, sides: int = CROSSROADS) -> int:
    """Those of the sides to which a path card or a tile is open."""
    return card & sides


def turned(card: int) -> int:
    """A path card turned by 180 degrees. Other cards are the same either way up."""
    if card >= BREAK:
        return card
    return card & DEAD_END | (card & (NORTH | EAST)) << _HALF_TURN | (card & (SOUTH | WEST)) >> _HALF_TURN


def is_tool_card(card: int) -> bool:
    """Whether a card breaks or repairs a tool, and so is aimed at a seat and not at the table."""
    return BREAK < card < ROCKFALL


def tools_of(card: int) -> int:
    return card & ALL_TOOLS


def action_for(card: int, target: int) -> int:
    return card << CARD_SHIFT | target


def card_of(action: int) -> int:
    return action >> CARD_SHIFT


def card_and_place(play: int) -> tuple[int, int]:
    return play >> PLAY_SHIFT, play & PLACE_MASK


def tool_and_seat(place: int) -> tuple[int, int]:
    """What a break or a repair is aimed at."""
    return place >> TOOL_SHIFT, place & SEAT_MASK
