"""What the board must know of the mat's shape. It is worked out once a game, and this module is then unloaded."""

from steinreich.core.steinreich.layout import BLUE_CAVE, GREEN_CAVE, RED_CAVE, RIM, ROCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from steinreich.core.steinreich.view import View


def places(view: "View") -> bytes:
    """The squares and rim spaces, in reading order."""
    return bytes(cell for cell in range(view.width * view.height()) if view.area(cell) != ROCK)


def floors(view: "View") -> bytes:
    """Two bytes for each unbroken row of squares: its first cell and its length."""
    runs = []
    for square in view.squares:
        if view.area(square - 1) == RIM:
            runs += [square, 0]
        runs[-1] += 1
    return bytes(runs)


def cursor_order(view: "View") -> bytes:
    """Every place, for a handheld without a D-pad: the squares in reading order, then each cave's rim clockwise."""
    order = view.squares
    for cave in (GREEN_CAVE, BLUE_CAVE, RED_CAVE):
        squares = [square for square in view.squares if view.area(square) == cave]
        down_the_right = [square + 1 for square in squares]
        up_the_left = [square - 1 for square in reversed(squares)]
        for stretch in ([squares[0] - view.width], down_the_right, [squares[-1] + view.width], up_the_left):
            order = _extended(order, stretch)
    return _extended(order, places(view))  # an edition's odd shapes may have further spaces


def _extended(order: bytes, cells: "Iterable[int]") -> bytes:
    """The order, followed by those of the cells that it lacks."""
    for cell in cells:
        if bytes((cell,)) not in order:
            order += bytes((cell,))
    return order
