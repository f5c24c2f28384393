"""What amethysts are worth. It is loaded only to show an amethyst and at the end of a game."""

from steinreich.core.steinreich.layout import BLUE_CAVE, BLUE_LEFT, CRYSTAL, DEEP, EMPTY, ONES, OPAL, THREES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View


def worth(view: "View", seat: int, name: int) -> int:
    """What an amethyst would score for a seat if the game ended now."""
    if name == ONES:
        return sum(view.collection(seat)[: CRYSTAL + 1])
    if name == THREES:
        return view.collection(seat)[OPAL]
    if name not in (BLUE_LEFT, DEEP):
        return name
    in_blue = deeper = 0
    for square in view.squares:
        if view.piece(square) == EMPTY:
            continue
        if view.area(square) == BLUE_CAVE:
            in_blue += 1
        else:
            deeper += 1
    return in_blue if name == BLUE_LEFT else 2 * deeper


def worth_of_first(view: "View", seat: int, count: int) -> int:
    """What the first so many of a seat's amethysts would score together."""
    return sum([worth(view, seat, name) for _, name in view.amethysts(seat)[:count]])
