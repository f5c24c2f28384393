"""Beside the mat: where things lie in each player's panel, the scores, and the status lines.

The tall bar of a board with only touch leaves no room above the mat, so the status lines stand between its buttons.
"""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import BERYL, CRYSTAL, EMERALD, GEODE, MOON, OPAL, STAR, SUN
from steinreich.core.steinreich.view import face_token, printed_points
from steinreich.firmware.games.steinreich.frames import AMETHYST_MINI
from steinreich.firmware.ui.theme import CREAM, FIGURES, GOLD, GREEN, RED, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

_ICON = const(8)  # pixels wide
_MOST_ICONS = const(5)
_BAR_LEFT = const(90)  # the room between the buttons of the touch bar
_BAR_RIGHT = const(234)
COLLECTION = (CRYSTAL, OPAL, EMERALD, BERYL, SUN, MOON, STAR, AMETHYST_MINI)  # in two rows


def _gain(kinds: "bytes | bytearray") -> bytes:
    """The tiles' printed points. A geode adds an unknown sum."""
    points = printed_points(kinds)
    return (b"+%d" % points if points else b"") + (b"+?" if GEODE in list(kinds) else b"")


class Panel:
    def __init__(self, g: "Canvas", session: "Session", side: int) -> None:
        self.g = g
        self.session = session
        self.side = side  # where the mat's room ends

    def top(self, seat: int) -> int:
        emblem = self.session.emblem(seat)  # the characters keep their places, whoever starts
        return 24 + 50 * emblem if self.g.small else 1 + 106 * emblem if self.g.touch else 16 + 104 * emblem

    def face_x(self, face: int) -> int:
        if self.g.small:
            return self.side + 3 + face_token(face) * 32 + face % 2 * 9
        return self.side + 6 + face_token(face) * 24

    def face_y(self, seat: int, face: int) -> int:
        return self.top(seat) + (16 if self.g.small else 28 + face % 2 * (30 if self.g.touch else 16))

    def companion_at(self, seat: int) -> tuple[int, int]:
        return (self.side + 43, self.top(seat) + 3) if self.g.small else (self.side + 26, self.top(seat) + 1)

    def tile_at(self, seat: int, kind: int) -> tuple[int, int]:
        """Where a seat's tiles of one kind, or its amethysts, are counted."""
        g = self.g
        row, column = divmod(COLLECTION.index(kind), 4)
        x = self.side + 3
        return x + column * ((g.width - x) // 4), self.top(seat) + (28 if g.small else 79) + row * (g.line - 1)

    def score(self, seat: int, points: int, colour: int, at_least: bool) -> None:
        """A plus sign follows a score that leaves out amethysts."""
        text = (b"%d+" if at_least else b"%d") % points
        if self.g.small:
            self.g.text(text, self.side + 19, self.top(seat) + 1, colour, FIGURES)
        else:
            self.g.text(text, self.g.width - 4, self.top(seat), colour, FIGURES | RIGHT_ALIGNED)

    def prompt(self, text: bytes, colour: int = GOLD) -> None:
        """What to do."""
        self.warning(text, b"", colour)

    def warning(self, text: bytes, kinds: bytes, colour: int = GREEN) -> None:
        """What a turn leaves. It takes the prompt's place."""
        g = self.g
        x, y = (_BAR_LEFT, g.bottom + 1) if g.touch else (self.side + 1 if g.small else 4, 1)
        x += g.text(text, x, y, RED if kinds else colour) + 3
        if kinds:
            x += g.text(_gain(kinds), x, y, CREAM) + 3
            if len(kinds) <= ((_BAR_RIGHT if g.touch else g.width) - x) // _ICON:
                self._icons(kinds, x, y)

    def _icons(self, kinds: "bytes | bytearray", x: int, y: int) -> None:
        for kind in kinds:
            self.g.sprite("mini", x, y + 3 - self.g.small, kind)
            x += _ICON

    def remark(self, text: bytes, kinds: "bytes | bytearray", colour: int) -> None:
        """What comes of it: words, the points of some tiles, and the tiles if all of them fit."""
        g = self.g
        x, y = g.width - 3, 12 if g.small else 1
        fits = len(kinds) <= _MOST_ICONS - 2 * g.small
        if g.touch:  # it starts below the prompt
            x, y = _BAR_LEFT + g.measure(text), g.bottom + 14
            if kinds:
                x += g.measure(_gain(kinds)) + 6 + _ICON * len(kinds) * fits
        if kinds and fits:
            x -= _ICON * len(kinds)
            self._icons(kinds, x + 1, y)
        if kinds:
            x -= g.text(_gain(kinds), x - 2, y, CREAM, RIGHT_ALIGNED) + 2
        g.text(text, x - 4 if kinds else x, y, colour, RIGHT_ALIGNED)
