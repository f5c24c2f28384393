"""What the board must know of the mat's shape. It is worked out once a game, and this module is then unloaded."""

from steinreich.core.steinreich.layout import BLUE_CAVE, GREEN_CAVE, RED_CAVE, RIM, ROCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View


def places(view: "View") -> bytes:
    """The squares and rim spaces, in reading order."""
    return bytes([cell for cell in range(view.width * view.height()) if view.area(cell) != ROCK])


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
    order = list(view.squares)
    around = []
    for cave in (GREEN_CAVE, BLUE_CAVE, RED_CAVE):
        squares = [square for square in order if view.area(square) == cave]
        left = [square - 1 for square in squares if view.area(square - 1) == RIM]
        right = [square + 1 for square in squares if view.area(square + 1) == RIM]
        around += [squares[0] - view.width] + right + [squares[-1] + view.width] + list(reversed(left))
    around.extend(places(view))  # an edition's odd shapes may have further spaces
    for cell in around:
        if cell not in order:
            order.append(cell)
    return bytes(order)
