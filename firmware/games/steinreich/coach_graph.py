"""The coach's graph: the expected lead after each turn, up for seat 0 and down for seat 1, and then the result."""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import TURNS_IN_ALL
from steinreich.firmware.ui.theme import CENTER, CREAM, EDGE, GOLD, MUTED, PANEL, VIOLET, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

SEAT_COLOURS = (GOLD, VIOLET)
_SCALE_STEP = const(10)  # points; a coarse scale seldom changes while the graph grows


class Graph:
    def __init__(self, g: "Canvas", top: int, bottom: int) -> None:
        self._g = g
        self._top = top
        self._bottom = bottom
        self._pitch = 6 if g.small else 8
        self._left = 22 if g.small else 32  # the faces and the scale stand before it
        self._flag = 4 if g.small else 6  # the height of a flag, for which the bars leave room
        self._middle = (top + bottom) // 2

    def draw(self, leads: list[int], result: int, faces: list[tuple[str, int]]) -> None:
        """`result` is seat 0's lead in the final count. It is drawn once all turns are there."""
        g, left, middle, pitch = self._g, self._left, self._middle, self._pitch
        scale = max(1, (max(map(abs, leads + [result])) + _SCALE_STEP - 1) // _SCALE_STEP) * _SCALE_STEP
        reach = middle - self._top - self._flag - 3
        end = left + TURNS_IN_ALL * pitch
        g.rect(left - 2, self._top, end - left + 3, self._bottom - self._top, PANEL, 2)
        icon = left - 8
        for seat in (0, 1):
            g.dither(left, middle + (reach if seat else -reach), end - left, 1, EDGE)
            sprite, frame = faces[seat]
            g.fit(sprite, 2, middle + 2 if seat else middle - icon - 1, icon, icon, frame)
            g.text(b"+%d" % scale, left // 2 - 1, self._bottom - g.line if seat else self._top, MUTED, CENTER)
        for turn, lead in enumerate(leads):
            self._bar(left + turn * pitch, pitch - 1, lead * reach, scale)
        g.rect(left, middle, end - left, 1, MUTED)
        if len(leads) == TURNS_IN_ALL:
            x = (end + g.width) // 2
            self._bar(x - pitch // 2 - 1, pitch + 2, result * reach, scale)
            g.rect(x - pitch, middle, 2 * pitch, 1, MUTED)
            away = -g.line if result < 0 else g.line  # the words stand opposite the bar
            g.text(b"\x87", x, middle + (away if result < 0 else 2), CREAM, CENTER)
            g.text(b"%d" % abs(result), x, middle + away + (away if result < 0 else 2), CREAM, CENTER)

    def _bar(self, x: int, width: int, pixels_times_scale: int, scale: int) -> None:
        height = (abs(pixels_times_scale) + scale - 1) // scale
        down = pixels_times_scale < 0
        if height:
            self._g.rect(x, self._middle + (1 if down else -height), width, height, SEAT_COLOURS[down])

    def flag(self, turn: int, seat: int, colour: int) -> None:
        """Point at a turn from its player's edge."""
        y = self._bottom - self._flag - 1 if seat else self._top + 1
        self._g.triangle(self._left + turn * self._pitch - 1, y, self._pitch + 1, self._flag, colour, not seat)

    def single_out(self, turn: int, seat: int) -> None:
        x = self._left + turn * self._pitch + (self._pitch - 1) // 2
        self._g.dither(x, self._top + 2, 1, self._bottom - self._top - 4, WHITE)
        self.flag(turn, seat, WHITE)
