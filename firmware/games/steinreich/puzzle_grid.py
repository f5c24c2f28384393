"""The puzzles of one grade, as numbered tiles with their marks."""

from steinreich.core.compat import const
from steinreich.core.steinreich.puzzle_layout import SOLVED
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import EVERYTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CENTER, CREAM, EDGE, GOLD, GREEN, MUTED, PANEL, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.games.steinreich.puzzle_book import Book
    from steinreich.firmware.protocols import Box, Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_COLUMNS = const(9)
_SIGNS = (b"", b"\x89", b"\x85", b"\x87")  # by mark: nothing, a ring, a tick and a star
_INKS = (MUTED, MUTED, GREEN, GOLD)


class Screen(Base):
    """The cursor starts on `place`, or else on the first unsolved puzzle."""

    def __init__(self, app: "App", book: "Book", grade: int, place: int | None, then: "Callable[[int], None]") -> None:
        super().__init__(app)
        self._book, self._grade, self._then = book, grade, then
        self._places = places = book.of_grade(grade)
        if place is None:
            place = book.unsolved(places[0])
        xs = bytes([i % _COLUMNS for i in range(len(places))])
        ys = bytes([i // _COLUMNS for i in range(len(places))])
        self.picker = Picker(xs, ys, places.index(place) if place in places else 0)

    def key(self, key: int) -> "Redraw":
        if self.picker.key(key):
            return OVERLAY
        if key == OK:
            self._then(self._places[self.picker.index])
        elif key in (BACK, MENU):
            self.app.screens.pop()
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((NEXT, "move"), (OK, "choose"), (BACK, "back"))

    def _tile(self, g: "Canvas", index: int) -> tuple[int, int, int, int]:
        """Its x, y, width and height."""
        across, down, top, gap = (26, 26, 20, 2) if g.small else (34, 46 if g.touch else 48, 36, 4)
        left = (g.width - _COLUMNS * across + gap) // 2
        return left + index % _COLUMNS * across, top + index // _COLUMNS * down, across - gap, down - gap

    def spot(self, index: int) -> "Box":
        return self._tile(self.app.canvas, index)

    def draw(self, g: "Canvas") -> None:
        heading(g, tr("grade%d" % self._grade), self._book.name or tr("guest"))
        for index, place in enumerate(self._places):
            x, y, width, height = self._tile(g, index)
            mark = self._book.marks[place]
            g.rect(x, y, width, height, EDGE if mark >= SOLVED else PANEL, 3)
            g.number(index + 1, x + width // 2, y + height // 2 - g.line + g.small, CREAM, CENTER)
            g.text(_SIGNS[mark], x + width // 2, y + height // 2, _INKS[mark], CENTER)

    def overlay(self, g: "Canvas") -> None:
        x, y, width, height = self._tile(g, self.picker.index)
        g.frame(x - 1, y - 1, width + 2, height + 2, WHITE, 3, 2)
        place = self._places[self.picker.index]
        y = g.bottom - 2 * g.line - (1 if g.small else 8)
        g.text(tr("goal%d" % self._book.kind(place)), g.width // 2, y, GOLD, CENTER)
        g.text(tr("mark%d" % self._book.marks[place]), g.width // 2, y + g.line, MUTED, CENTER)
