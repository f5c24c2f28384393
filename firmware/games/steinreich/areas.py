"""Choosing a place without a D-pad: first a named area, then one of its places from left to right.

The areas keep their order all through a game. The moves that score come first, the richest foremost, then the upper and
lower rim of each cave, and last the squares for the companion. An area without a free place is left out.
"""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import NOWHERE, RIM
from steinreich.core.steinreich.view import tiles_worth
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.theme import CENTER, NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.board import Board
    from steinreich.firmware.games.steinreich.entry import Entry

_ITEMS_TO_FOLLOW = const(30)
_ONE_DIGIT = const(9)
_NAMES = ("area_scoring", "area_green_upper", "area_green_lower", "area_blue_upper", "area_blue_lower")
_NAMES += ("area_red_upper", "area_red_lower", "area_companion%d")
_COMPANION = const(7)  # among those


def _scoring(entry: "Entry", cells: bytes) -> list[int]:
    """Up to nine rim spaces where a token would collect more than is ready anyway, the richest first."""
    view = entry.preview
    ready = tiles_worth(bytes(map(view.piece, view.ready())))
    ranks = []
    for cell in cells:
        entry.play.app.buttons.poll()
        worth = entry.most(cell) if view.area(cell) == RIM else 0
        if worth > ready:
            ranks.append((-worth, cell))
    return [cell for _, cell in sorted(ranks)[:_ONE_DIGIT]]


class Areas(Picker):
    """Its choices are `cells`, in which a move that scores stands twice."""

    def __init__(self, entry: "Entry", cells: bytes) -> None:
        """After a step back, the cursor is on the place that it was on."""
        view = entry.preview
        places = _scoring(entry, cells)
        start = entry.cell if not entry.play.fresh and bytes((entry.cell,)) in cells else NOWHERE
        board = entry.play.board
        areas = [0] * len(places)
        for cell, area in zip(board.spaces, board.areas):
            if bytes((cell,)) in cells:
                places.append(cell)
                areas.append(area)
        entry.play.app.buttons.poll()
        squares = sorted((cell % view.width, cell) for cell in cells if view.area(cell) != RIM)
        self.cells = bytes(places) + bytes(cell for _, cell in squares)
        self._areas = bytes(areas) + bytes((_COMPANION,)) * len(squares)
        super().__init__(self.cells, self.cells, max(0, self.cells.find(bytes((start,)))))
        self.grouped = True
        self.wide = not start
        entry.play.app.buttons.poll()

    def _find_run(self) -> None:
        area = self._areas[self.index : self.index + 1]
        self.first = self._areas.find(area)
        self.end = self._areas.rfind(area) + 1

    def name(self, emblem: int) -> bytes:
        name = _NAMES[self._areas[self.index]]
        return tr(name % emblem if name == _NAMES[-1] else name)

    def is_long(self) -> bool:
        """Whether the area has numbers that are too wide for the cursor's ghost to cover."""
        return self.end - self.first > _ONE_DIGIT and self._areas[self.index] != _COMPANION

    def draw(self, board: "Board") -> None:
        """Number the area's places in the order in which the cursor visits them."""
        g, size = board.g, board.size
        inset = 0 if g.small else 2
        side = size - 2 * inset
        on_rim = self._areas[self.index] != _COMPANION
        for i in range(self.first, min(self.end, self.first + (g.room() - _ITEMS_TO_FOLLOW) // 2)):
            cell = self.cells[i]
            if not on_rim:
                board.box(cell, WHITE)  # a number would hide the tile
            elif self.wide or i != self.index or not self.is_long():
                number = i - self.first + 1
                width = side if number <= _ONE_DIGIT else side + 4
                x, y = board.x(cell), board.y(cell)
                g.rect(x + (size - width) // 2, y + inset, width, side, WHITE, 2)
                g.number(number, x + (size + 1) // 2, y + (size - g.line + 1) // 2, NIGHT, CENTER)
