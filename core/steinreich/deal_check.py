"""What makes a deal playable, whether it comes from an edition or from a save. It is released with `deal`.

These are the limits of tools/games/steinreich/editions/edition.py, which explains a refusal to an edition's author.
"""

from steinreich.core.game import require
from steinreich.core.steinreich.layout import (
    BLUE_CAVE,
    CELESTITES,
    CRYSTAL,
    DEEP,
    GEODE,
    GRID_CELLS,
    LARGEST_BAG,
    MOST_AMETHYSTS,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_SHAPES,
    ONES,
    RED_CAVE,
    RIM,
    TILE_KINDS,
    TOKENS,
)
from steinreich.core.steinreich.view import View


def check_grid(width: int, height: int) -> None:
    require(0 < width <= MOST_COLUMNS and 0 < height <= MOST_ROWS, "size of the mat")


def check_square(cell: int, width: int, height: int) -> None:
    """A square has a cell on each of its four sides."""
    require(0 < cell % width < width - 1 and 0 < cell // width < height - 1, "square on the edge")


def check_deal(view: View) -> set[int]:
    """Raise ValueError unless the mat, the tiles as dealt and the bags make a game. Returns the rim spaces."""
    rims = _check_mat(view)
    _check_caves(view)
    return rims


def _check_mat(view: View) -> set[int]:
    """Every line of sight ends on a rim space, and all else is bare rock."""
    data, squares = view.data, view.squares
    width, height = view.width, view.height()
    check_grid(width, height)
    rims = set()
    rows = 0
    for cell in squares:
        check_square(cell, width, height)
        cave = view.area(cell)
        for beside in (cell - 1, cell + 1, cell - width, cell + width):
            area = view.area(beside)
            if area != cave:
                require(area == RIM, "square without a rim")
                rims.add(beside)
                rows += beside == cell - 1
    places = len(squares) + len(rims)
    require(bytes(data[:GRID_CELLS]).count(b"\0") == GRID_CELLS - places, "cell outside the caves")
    require(len(rims) >= TOKENS and places + rows <= MOST_SHAPES, "size of the mat")
    return rims


def _check_caves(view: View) -> None:
    """Both companions can be placed, no bag can run out, and no variable amethyst occurs twice."""
    dealt = [[0] * TILE_KINDS for _ in range(RED_CAVE + 1)]  # by cave, then by kind
    for cell in view.squares:
        dealt[view.area(cell)][view.dealt(cell)] += 1
    require(sum(dealt[BLUE_CAVE][: CRYSTAL + 1]) >= 2, "no room for the companions")
    amethysts = []
    for cave in range(BLUE_CAVE, RED_CAVE + 1):
        tiles, bag = dealt[cave], view.bag(cave)
        require(any(tiles) and (cave == BLUE_CAVE or not any(tiles[:CELESTITES])), "tiles")
        most_draws = tiles[GEODE] + min(tiles[:CELESTITES])
        require(most_draws <= len(bag) <= LARGEST_BAG, "size of a bag")
        amethysts.extend(bag)
    require(len(amethysts) <= MOST_AMETHYSTS, "size of a bag")
    for name in amethysts:
        require(0 < name < ONES or (ONES <= name <= DEEP and amethysts.count(name) == 1), "kind of amethyst")
