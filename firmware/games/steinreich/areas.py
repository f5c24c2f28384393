"""Choosing a place without a D-pad: first a named area, then one of its places from left to right."""

from steinreich.core.compat import const
from steinreich.firmware.games.steinreich.steps import COMPANION_AREA, ONE_DIGIT
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.theme import CENTER, NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.board import Board

_ITEMS_TO_FOLLOW = const(30)
_NAMES = const(
    (
        "area_scoring",
        "area_green_upper",
        "area_green_lower",
        "area_blue_upper",
        "area_blue_lower",
        "area_red_upper",
        "area_red_lower",
        "area_companion%d",
    )
)


class Areas(Picker):
    """Its choices are `cells`, in which a move that scores stands twice. area_order.py puts them in order."""

    def __init__(self, cells: bytes, areas: bytes, index: int) -> None:
        self.cells = cells
        self._areas = areas
        super().__init__(cells, cells, index)
        self.grouped = True

    def _find_run(self) -> None:
        area = self._areas[self.index : self.index + 1]
        self.first = self._areas.find(area)
        self.end = self._areas.rfind(area) + 1

    def name(self, emblem: int) -> bytes:
        name = _NAMES[self._areas[self.index]]
        return tr(name % emblem if name == _NAMES[-1] else name)

    def is_long(self) -> bool:
        """Whether the area has numbers that are too wide for the cursor's ghost to cover."""
        return self.end - self.first > ONE_DIGIT and self._areas[self.index] != COMPANION_AREA

    def draw(self, board: "Board") -> None:
        """Number the area's places in the order in which the cursor visits them."""
        g, size = board.g, board.size
        inset = 0 if g.small else 2
        side = size - 2 * inset
        on_rim = self._areas[self.index] != COMPANION_AREA
        for i in range(self.first, min(self.end, self.first + (g.room() - _ITEMS_TO_FOLLOW) // 2)):
            cell = self.cells[i]
            if not on_rim:
                board.box(cell, WHITE)  # a number would hide the tile
            elif self.wide or i != self.index or not self.is_long():
                number = i - self.first + 1
                width = side if number <= ONE_DIGIT else side + 4
                x, y = board.x(cell), board.y(cell)
                g.rect(x + (size - width) // 2, y + inset, width, side, WHITE, 2)
                g.number(number, x + (size + 1) // 2, y + (size - g.line + 1) // 2, NIGHT, CENTER)
