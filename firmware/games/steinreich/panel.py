"""Draws what lies beside the mat: each player's panel, and the status lines."""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import BERYL, CRYSTAL, EMERALD, FACES, MOON, OPAL, STAR, SUN
from steinreich.core.steinreich.view import POINTS, face_token, face_tool
from steinreich.firmware.games.steinreich.frames import AMETHYST_MINI, NO_TINT
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, MUTED, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

_MOST_ICONS = const(5)


class Panel:
    def __init__(self, g: "Canvas", session: "Session", side: int) -> None:
        self.g = g
        self.session = session
        self.side = side  # where the mat's room ends

    def _top(self, seat: int) -> int:
        emblem = self.session.emblem(seat)  # the characters keep their places, whoever starts
        return 24 + 50 * emblem if self.g.small else 16 + 104 * emblem

    def face_x(self, face: int) -> int:
        if self.g.small:
            return self.side + 4 + face_token(face) * 32 + face % 2 * 10
        return self.side + 6 + face_token(face) * 24

    def face_y(self, seat: int, face: int) -> int:
        return self._top(seat) + (16 if self.g.small else 27 + face % 2 * 17)

    def draw(self, view: "View", seat: int) -> None:
        g = self.g
        small = g.small
        x = self.side
        y = self._top(seat)
        width = g.width - x
        active = seat == view.seat
        g.rect(x, y, width, 49 if small else 103, PANEL, 3)
        if active:  # four lines, since a frame would have all that it encloses sent again
            for edge in (0, 1):
                g.rect(x + 2, y + edge * (48 if small else 102), width - 4, 1, GOLD)
                g.rect(x + edge * (width - 2), y + 1, 2, 47 if small else 101, GOLD)
        g.sprite("emblem", x + 3, y + 2 - small, self.session.emblem(seat))
        left = tr("turns_left", view.turns_left(seat))
        if small:
            g.number(view.open_score(seat), x + 21, y + 1, GOLD if active else CREAM, BOLD)
            g.text(left, x + width - 4, y + 3, MUTED, RIGHT_ALIGNED)
        else:
            g.number(view.open_score(seat), x + width - 4, y, GOLD if active else CREAM, BOLD | RIGHT_ALIGNED)
            g.text(left, x + width - 4, y + 14, MUTED, RIGHT_ALIGNED)
        if not view.companion(seat):
            g.sprite("companion", x + (43 if small else 26), y + (3 if small else 1), self.session.emblem(seat))
        hand = view.hand(seat)
        for face in range(FACES):
            across = self.face_x(face)
            down = self.face_y(seat, face)
            token = face_token(face)
            g.sprite("tool", across, down, face_tool(face), 0, NO_TINT if hand[token] else EDGE)
            if face % 2:  # the token's second face
                g.number(hand[token], across + (15 if small else 12), down + (-1 if small else 17), CREAM, CENTER)
                if not small:
                    g.text((b"A", b"B", b"C")[token], across + 1, down + 17, MUTED)
        self._collection(view, seat, x + 3, y + (26 if small else 76))

    def _collection(self, view: "View", seat: int, x: int, y: int) -> None:
        """Crystals to beryls; below them the celestites, underlined once for each set, and the amethysts."""
        g = self.g
        pitch = (g.width - x) // 4
        counts = view.collection(seat)
        counts.append(len(view.amethysts(seat)))  # at AMETHYST_MINI
        for place, kind in enumerate((CRYSTAL, OPAL, EMERALD, BERYL, SUN, MOON, STAR, AMETHYST_MINI)):
            across = x + place % 4 * pitch
            down = y + place // 4 * (g.line - 1)
            g.sprite("mini", across, down + 3 - g.small, kind, 0, NO_TINT if counts[kind] else EDGE)
            if counts[kind]:
                g.number(counts[kind], across + 8, down)
        for done in range(min(3, view.sets(seat))):
            g.rect(x + done * pitch, y + 2 * g.line - 1 - g.small, pitch - 2, 1, GOLD)

    def prompt(self, text: bytes, colour: int = GOLD) -> None:
        """What to do."""
        self.g.text(text, self.side + 1 if self.g.small else 4, 1, colour)

    def remark(self, text: bytes, kinds: bytearray, count: int = 0) -> None:
        """What comes of it, and the first `count` tiles of `kinds` with their points."""
        g = self.g
        x = g.width - 3
        y = 12 if g.small else 1
        points = 0
        for i in range(count):
            points += POINTS[kinds[i]]
            if i < _MOST_ICONS - 2 * g.small:
                x -= 8
                g.sprite("mini", x + 1, y + 3 - g.small, kinds[i])
        if points:
            x -= g.number(points, x - 2, y, CREAM, RIGHT_ALIGNED) + 3
            x -= g.text(b"+", x, y, CREAM, RIGHT_ALIGNED)
        g.text(text, x - 4 if count else x, y, MUTED, RIGHT_ALIGNED)
