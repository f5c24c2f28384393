"""Choosing a place without a D-pad: first a named area, then one of its places from left to right.

The areas keep their order all through a game. The moves that score come first, the richest foremost, then the upper and
lower rim of each cave, and last the squares for the companion. An area without a free place is left out.
"""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import BLUE_CAVE, GREEN_CAVE, NOWHERE, RED_CAVE, RIM
from steinreich.core.steinreich.view import face_tool
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.theme import CENTER, NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.games.steinreich.board import Board
    from steinreich.firmware.games.steinreich.entry import Entry

_ITEMS_TO_FOLLOW = const(30)
_MOST_NUMBERED = const(9)
_NAMES = ("area_scoring", "area_green_upper", "area_green_lower", "area_blue_upper", "area_blue_lower")
_NAMES += ("area_red_upper", "area_red_lower", "area_companion%d")
_CAVES = (GREEN_CAVE, BLUE_CAVE, RED_CAVE)  # as they lie on the mat, in reading order
_RIMS_ORDER = (GREEN_CAVE, RED_CAVE, BLUE_CAVE)  # a space between two caves goes with the first of these


def _middle_row(view: "View", cave: int) -> int:
    squares = bytes(square for square in view.squares if view.area(square) == cave)
    return squares[len(squares) // 2] // view.width


def _area_of(view: "View", cell: int, middles: dict[int, int]) -> int:
    """An index into `_NAMES`. `middles` has each cave's middle row."""
    if view.area(cell) != RIM:
        return len(_NAMES) - 1
    sides = zip(view.reach(cell), (-1, 1, -view.width, view.width))
    beside = [view.area(cell + step) for end, step in sides if end != cell]
    cave = [cave for cave in _RIMS_ORDER if cave in beside][0]
    return 1 + 2 * _CAVES.index(cave) + (cell // view.width > middles[cave])


def _scoring(entry: "Entry", cells: bytes) -> list[int]:
    """The rim spaces where a token would collect something, the richest first."""
    view = entry.preview
    tools = set(map(face_tool, view.faces(view.seat)))
    ranks = []
    for cell in cells:
        entry.play.app.buttons.poll()
        worth = max([entry.worth(cell, tool) for tool in tools]) if view.area(cell) == RIM else 0
        if worth:
            ranks.append((-worth, cell))
    return [cell for _, cell in sorted(ranks)]


class Areas(Picker):
    """Its choices are `cells`, in which a move that scores stands twice."""

    def __init__(self, entry: "Entry", cells: bytes) -> None:
        """After a step back, the cursor is on the place that it was on."""
        view = entry.preview
        scoring = _scoring(entry, cells)
        start = entry.cell if not entry.play.fresh and bytes((entry.cell,)) in cells else NOWHERE
        middles = {cave: _middle_row(view, cave) for cave in _CAVES}
        areas = bytes(_area_of(view, cell, middles) for cell in cells)
        self.cells = bytes(scoring)
        self._areas = bytes(len(scoring))
        for area in range(1, len(_NAMES)):  # one at a time, since a list of all places needs a large hole in the heap
            places = sorted((cell % view.width, cell) for cell, its_area in zip(cells, areas) if its_area == area)
            self.cells += bytes(cell for _, cell in places)
            self._areas += bytes((area,)) * len(places)
        super().__init__(self.cells, self.cells, max(0, self.cells.find(bytes((start,)))))
        self.grouped = True
        self.wide = not start

    def _find_run(self) -> None:
        area = self._areas[self.index : self.index + 1]
        self.first = self._areas.find(area)
        self.end = self._areas.rfind(area) + 1

    def name(self, emblem: int) -> bytes:
        name = _NAMES[self._areas[self.index]]
        return tr(name % emblem if name == _NAMES[-1] else name)

    def draw(self, board: "Board") -> None:
        """Number the area's places in the order in which the cursor visits them."""
        g, size = board.g, board.size
        for number, cell in enumerate(self.cells[self.first : self.end], 1):
            if g.room() < _ITEMS_TO_FOLLOW:
                break
            if cell == self.cells[self.index] and not self.wide:
                continue
            if number > _MOST_NUMBERED or self._areas[self.index] == len(_NAMES) - 1:
                board.box(cell, WHITE)  # a number would hide the tile, or not fit
            else:
                inset = 0 if g.small else 2
                g.rect(board.x(cell) + inset, board.y(cell) + inset, size - 2 * inset, size - 2 * inset, WHITE, 2)
                g.number(
                    number, board.x(cell) + (size + 1) // 2, board.y(cell) + (size - g.line + 1) // 2, NIGHT, CENTER
                )
