"""What the board must know of the mat's shape. It is worked out once a game, and this module is then unloaded."""

from steinreich.core.steinreich.layout import RIM, ROCK
from steinreich.firmware.games.steinreich.frames import ARROWS_DOWN
from steinreich.firmware.ui.theme import FLIP, MIRROR

TYPE_CHECKING = False
if TYPE_CHECKING:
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


def arrows(view: "View", cells: bytes) -> tuple[bytes, bytes]:
    """For each of these cells, the frame and the style of the sprite `space` whose arrows show where it looks."""
    frames, styles = bytearray(len(cells)), bytearray(len(cells))
    for i, cell in enumerate(cells):
        if view.area(cell) == RIM:
            left, right, up, down = [end != cell for end in view.reach(cell)]
            frames[i] = left + right + ARROWS_DOWN * (up + down)
            styles[i] = (MIRROR if left else 0) | (FLIP if up else 0)
    return bytes(frames), bytes(styles)
