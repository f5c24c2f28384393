"""The layout of tiles with its pieces, and the cursor on it."""

from steinreich.core.cleocatra.actions import cell_of, kind_of, rival_of, tile_of
from steinreich.core.cleocatra.layout import DISPATCH, DROP, HERD, PLACE, POST, SWAP, TEAM_UP
from steinreich.core.cleocatra.tiles import has, members
from steinreich.core.compat import const
from steinreich.firmware.games.cleocatra.grid import Grid
from steinreich.firmware.games.cleocatra.looks import CURSOR, DIMMED, FREE, FREE_IN_AREA, INSPECTOR, PLAIN
from steinreich.firmware.games.cleocatra.questions import cursor_cell
from steinreich.firmware.games.cleocatra.steps import TARGET_STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.rescue import Rescue
    from steinreich.core.cleocatra.view import View
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

_MARGIN = const(2)  # room for the cursor around the layout


class Board:
    """Draws one position, below `top` and to the left of `right`."""

    def __init__(self, g: "Canvas", view: "View", session: "Session", top: int, right: int) -> None:
        self._view = view
        self._session = session
        self.placings = view.possible() if view.pending == PLACE else []  # the actions that lay the tile in hand
        self._places = list(map(cell_of, self.placings))
        self._pieces: list[tuple[int, ...]] = [()] * len(view.colours)  # what stands on each tile
        for seat, crew in enumerate(view.crews):
            for tile in members(crew):
                self._pieces[tile] += (session.emblem(seat),)
        for tile in members(view.inspected | view.posted):
            self._pieces[tile] += (INSPECTOR,)
        top += _MARGIN
        self.grid = Grid(
            view.cells + self._places, _MARGIN, top, right - 2 * _MARGIN, g.bottom - top - _MARGIN, g.small
        )

    def draw(self, g: "Canvas") -> None:
        view = self._view
        for cell in self._places:
            self.grid.tile(g, cell, 0, FREE)
        for tile, cell in enumerate(view.cells):
            lifted = tile == view.held and view.pending == PLACE
            self.grid.tile(g, cell, view.colours[tile], DIMMED if lifted else PLAIN)
        for tile, cell in enumerate(view.cells):
            if self._pieces[tile]:
                self.grid.pieces(g, cell, self._pieces[tile])

    def tile_at(self, cell: int) -> int:
        """The tile that the cursor shows on a cell. While one is in hand, it is that one."""
        return self._view.held if self._places else self._view.cells.index(cell)

    def draw_area(self, g: "Canvas", cells: list[int]) -> None:
        """Put the cursor on several cells, when a board without a D-pad first asks for an area.

        A tile in hand shows only once, on the area's first place.
        """
        for cell in cells:
            tile = self.tile_at(cell)
            look = FREE_IN_AREA if self._places and cell != cells[0] else CURSOR
            self._draw_tile(g, cell, tile, look, () if self._places else self._pieces[tile])

    def draw_pointers(self, g: "Canvas", cells: list[int]) -> None:
        """Mark the tiles that can be chosen."""
        for cell in cells:
            self.grid.pointer(g, cell, self._pieces[self._view.cells.index(cell)])

    def draw_cursor(self, g: "Canvas", step: int, action: int) -> None:
        """Put the cursor on an action, and show the tile under it as the action would leave it."""
        view = self._view
        kind = kind_of(action)
        cell = cursor_cell(view, step, action)
        tile = self.tile_at(cell)
        pieces = self._pieces[tile]
        own = self._session.emblem(view.seat)
        if kind == POST:
            pieces += (INSPECTOR,)
        elif kind in (DISPATCH, TEAM_UP, DROP):
            pieces += (own,)
        elif kind in (HERD, SWAP) and step == TARGET_STEP:
            # Each mover leaves the one of the two tiles that it is on, and appears on the other.
            movers = {own, self._session.emblem(rival_of(action))} if kind == SWAP else {own}
            start = tile_of(action)
            self._draw_tile(g, view.cells[start], start, DIMMED, tuple(set(self._pieces[start]) ^ movers))
            pieces = tuple(set(pieces) ^ movers)
        self._draw_tile(g, cell, tile, CURSOR, pieces)

    def draw_badges(self, g: "Canvas", rescue: "Rescue", own_tile: int) -> None:
        for x, y, points in self.badges(rescue, own_tile):
            self.grid.badge(g, x, y, points)

    def badges(self, rescue: "Rescue", own_tile: int) -> list[tuple[int, int, int]]:
        """For each counted tile, the x and y of its badge and what it adds to a Rescue."""
        badges = []
        for tile in members(rescue.counted):
            points = 2 if has(rescue.helpers, tile) else 1
            if tile == own_tile:
                points += rescue.bonus
            x, y = self.grid.tip(self._view.cells[tile], self._pieces[tile])
            badges.append((x, y, points))
        return badges

    def _draw_tile(self, g: "Canvas", cell: int, tile: int, look: int, pieces: tuple[int, ...]) -> None:
        self.grid.tile(g, cell, self._view.colours[tile], look)
        self.grid.pieces(g, cell, pieces)
