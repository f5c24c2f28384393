"""Draws what lies beside the mat: each player's panel, and the status lines."""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import BERYL, CRYSTAL, EMERALD, FACES, MOON, OPAL, STAR, SUN
from steinreich.core.steinreich.view import face_token, face_tool, printed_points
from steinreich.firmware.games.steinreich.frames import AMETHYST_MINI, NO_TINT
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, GREEN, MUTED, NIGHT, PANEL, RED, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

_MOST_ICONS = const(5)
_COLLECTION = (CRYSTAL, OPAL, EMERALD, BERYL, SUN, MOON, STAR, AMETHYST_MINI)  # in two rows


class Panel:
    def __init__(self, g: "Canvas", session: "Session", side: int) -> None:
        self.g = g
        self.session = session
        self.side = side  # where the mat's room ends

    def top(self, seat: int) -> int:
        emblem = self.session.emblem(seat)  # the characters keep their places, whoever starts
        return 24 + 50 * emblem if self.g.small else 16 + 104 * emblem

    def face_x(self, face: int) -> int:
        if self.g.small:
            return self.side + 3 + face_token(face) * 32 + face % 2 * 9
        return self.side + 6 + face_token(face) * 24

    def face_y(self, seat: int, face: int) -> int:
        return self.top(seat) + (16 if self.g.small else 28 + face % 2 * 16)

    def companion_at(self, seat: int) -> tuple[int, int]:
        return (self.side + 43, self.top(seat) + 3) if self.g.small else (self.side + 26, self.top(seat) + 1)

    def tile_at(self, seat: int, kind: int) -> tuple[int, int]:
        """Where a seat's tiles of one kind, or its amethysts, are counted."""
        g = self.g
        row, column = divmod(_COLLECTION.index(kind), 4)
        x = self.side + 3
        return x + column * ((g.width - x) // 4), self.top(seat) + (28 if g.small else 79) + row * (g.line - 1)

    def draw(self, view: "View", seat: int) -> None:
        """All but the score."""
        g = self.g
        small = g.small
        x = self.side
        y = self.top(seat)
        width = g.width - x
        g.rect(x, y, width, 49 if small else 103, PANEL, 3)
        if seat == view.seat:  # four lines, since a frame would have all that it encloses sent again
            for edge in (0, 1):
                g.rect(x + 2, y + edge * (48 if small else 102), width - 4, 1, GOLD)
                g.rect(x + edge * (width - 2), y + 1, 2, 47 if small else 101, GOLD)
        emblem = self.session.emblem(seat)
        g.sprite("emblem", x + 3, y + 2 - small, emblem)
        g.text(tr("turns_left", view.turns_left(seat)), x + width - 4, y + (3 if small else 14), MUTED, RIGHT_ALIGNED)
        if not view.companion(seat):
            across, down = self.companion_at(seat)
            g.sprite("companion", across, down, emblem)
        self._hand(view, seat)
        self._collection(view, seat)

    def _hand(self, view: "View", seat: int) -> None:
        """Each kind of token with its two faces joined, and how many are left."""
        g = self.g
        hand = view.hand(seat)
        for face in range(FACES):
            x, y, count = self.face_x(face), self.face_y(seat, face), hand[face_token(face)]
            if face % 2 == 0 and not g.small:
                g.rect(x - 1, y - 1, 18, 34, EDGE if count else NIGHT, 8)
            g.sprite("tool", x, y, face_tool(face), 0, NO_TINT if count else EDGE)
            if face % 2:
                x, y = (x + 16, y - 1) if g.small else (x + 8, y + 18)
                g.text(tr("token_count", count), x, y, CREAM if count else MUTED, CENTER)

    def _collection(self, view: "View", seat: int) -> None:
        """Crystals to beryls; below them the celestites, underlined once for each set, and the amethysts."""
        g = self.g
        counts = view.collection(seat)
        counts.append(len(view.amethysts(seat)))  # at AMETHYST_MINI
        sets = view.sets(seat)
        for kind in _COLLECTION:
            x, y = self.tile_at(seat, kind)
            g.sprite("mini", x, y, kind, 0, NO_TINT if counts[kind] else EDGE)
            if counts[kind]:
                g.number(counts[kind], x + 8, y - 3 + g.small)
            if kind <= STAR and kind < sets:
                g.rect(x, y + g.line - 3, 16, 1, GOLD)

    def score(self, seat: int, points: int, colour: int, at_least: bool) -> None:
        """A plus sign follows a score that leaves out amethysts."""
        text = (b"%d+" if at_least else b"%d") % points
        if self.g.small:
            self.g.text(text, self.side + 19, self.top(seat) + 1, colour, BOLD)
        else:
            self.g.text(text, self.g.width - 4, self.top(seat), colour, BOLD | RIGHT_ALIGNED)

    def first_game(self, scores: dict[str, int]) -> None:
        """In a match's second game, what each character brings from the first. It lies in the mat's bare corner."""
        g = self.g
        icon, pitch = (14, 34) if g.small else (22, 48)
        y = g.bottom - icon - 1
        g.text(tr("second_game_label"), self.side - 4, y - g.line, GOLD, RIGHT_ALIGNED)
        for emblem in (0, 1):
            x = self.side - (2 - emblem) * pitch
            g.sprite("emblem", x, y, emblem)
            g.text(b"+%d" % scores.get(str(emblem), 0), x + icon + 1, y + (icon - g.line) // 2)

    def prompt(self, text: bytes, colour: int = GOLD) -> None:
        """What to do."""
        self.g.text(text, self.side + 1 if self.g.small else 4, 1, colour)

    def warning(self, text: bytes, kinds: bytes) -> None:
        """What a turn leaves. It takes the prompt's place."""
        g = self.g
        x = self.side + 1 if g.small else 4
        x += g.text(text, x, 1, RED if kinds else GREEN) + 3
        points = printed_points(kinds)
        if kinds:  # geodes alone are worth an unknown sum
            x += g.text(b"+%d" % points if points else b"+?", x, 1, CREAM) + 3
        for kind in sorted(kinds, reverse=True)[: min(_MOST_ICONS, (g.width - x) // 8)]:
            g.sprite("mini", x, 4 - g.small, kind)
            x += 8

    def remark(self, text: bytes, kinds: "bytes | bytearray", colour: int) -> None:
        """What comes of it: words, then the points of some tiles and the first few of them."""
        g = self.g
        x, y = g.width - 3, 12 if g.small else 1
        for i in range(min(len(kinds), _MOST_ICONS - 2 * g.small)):
            x -= 8
            g.sprite("mini", x + 1, y + 3 - g.small, kinds[i])
        points = printed_points(kinds) if kinds else 0
        if points:
            x -= g.text(b"+%d" % points, x - 2, y, CREAM, RIGHT_ALIGNED) + 2
        g.text(text, x - 4 if kinds else x, y, colour, RIGHT_ALIGNED)
