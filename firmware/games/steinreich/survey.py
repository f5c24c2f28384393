"""What the board must know of the mat's shape. It is worked out once a game, and this module is then unloaded.

Its loops make no closures. Their garbage would push the modules that are loaded next into the heap's last large hole.
"""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import BLUE_CAVE, GREEN_CAVE, GRID_CELLS, RED_CAVE, RIM, ROCK
from steinreich.firmware.games.steinreich.frames import ARROWS_DOWN
from steinreich.firmware.ui.theme import FLIP, MIRROR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View

_CAVES = const((GREEN_CAVE, BLUE_CAVE, RED_CAVE))  # as they lie on the mat, in reading order
_RIMS_ORDER = const((GREEN_CAVE, RED_CAVE, BLUE_CAVE))  # a space between two caves goes with the first of these


def _faces_cave(view: "View", cell: int, step: int) -> int:
    """The cave that lies one step from a cell, or 0."""
    area = view.area(cell + step) if 0 < cell + step < GRID_CELLS else ROCK
    return area if area in _CAVES else 0


def _own_cave(view: "View", space: int) -> int:
    for cave in _RIMS_ORDER:
        for step in view.sides:
            if _faces_cave(view, space, step) == cave:
                return cave
    raise ValueError("rim")


def places(view: "View") -> tuple[bytes, bytes]:
    """The rim spaces, area by area and from left to right, and the area of each.

    The areas are the upper and the lower rim of each cave, counted from 1 as areas.py names them.
    """
    width, area_of = view.width, view.area
    middles = {}
    for cave in _CAVES:
        squares = bytes(square for square in view.squares if area_of(square) == cave)
        middles[cave] = squares[len(squares) // 2] // width
    ranks = []
    for cell in range(width * view.height()):
        if area_of(cell) == RIM:
            cave = _own_cave(view, cell)
            ranks.append(bytes((1 + 2 * _CAVES.index(cave) + (cell // width > middles[cave]), cell % width, cell)))
    ranks.sort()
    return bytes(cell for _, _, cell in ranks), bytes(area for area, _, _ in ranks)


def floors(view: "View") -> bytes:
    """Two bytes for each unbroken row of squares: its first cell and its length."""
    runs = []
    for square in view.squares:
        if view.area(square - 1) == RIM:
            runs += [square, 0]
        runs[-1] += 1
    return bytes(runs)


def arrows(view: "View", cells: bytes) -> tuple[bytes, bytes]:
    """For each of these spaces, the frame and the style of the sprite `space` whose arrows show where it looks."""
    frames, styles = bytearray(len(cells)), bytearray(len(cells))
    for i in range(len(cells)):
        cell = cells[i]
        left, right = _faces_cave(view, cell, -1) > 0, _faces_cave(view, cell, 1) > 0
        up, down = _faces_cave(view, cell, -view.width) > 0, _faces_cave(view, cell, view.width) > 0
        frames[i] = left + right + ARROWS_DOWN * (up + down)
        styles[i] = (MIRROR if left else 0) | (FLIP if up else 0)
    return bytes(frames), bytes(styles)
