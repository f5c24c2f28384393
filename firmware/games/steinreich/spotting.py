"""For a player who finds the gems unaided."""

from steinreich.core.steinreich.layout import EMPTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View


def candidates(view: "View", cell: int) -> bytes:
    """Any tile may be pointed out. Those in line with the piece on `cell` come first."""
    squares = view.seen(cell)
    squares += [square for square in view.squares if square not in squares]
    return bytes([square for square in squares if view.piece(square) != EMPTY])
