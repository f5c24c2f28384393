"""Draws a position: the mat, both players' panels and the status lines."""

from steinreich.core.compat import const
from steinreich.core.steinreich.position import POINTS, face_tool
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, MUTED, NIGHT, PANEL, RIGHT_ALIGNED, WHITE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.position import Position
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

# A cell's byte in the position.
_AREA_SHIFT = const(5)
_MARKED = const(0x10)
_HERE = const(0x08)
_KIND = const(0x07)
_RIM = const(4)

_CORNERS = const(4)  # frame of `mark`
_AMETHYST = const(8)  # frame of `mini`
_MOST_ICONS = const(5)

FLOORS = (0, rgb(0x1F3A6E), rgb(0x1B4A38), rgb(0x5A2230))
_MARKS = (rgb(0x7A6CA3), rgb(0x4469AD), rgb(0x3C8062), rgb(0x9A4A5A))  # by area, the rim first


class Mat:
    def __init__(self, g: "Canvas", session: "Session", view: "Position") -> None:
        self.g = g
        self.session = session
        self.size = size = 9 if g.small else 16
        self.columns = view.width
        self.left = 3 + (15 - view.width) * size // 2  # with room for the cursor
        self.top = (3 if g.small else 16) + (13 - view.height()) * size // 2
        self.side = 15 * size + 4  # where the panels start
        self._rim = b""
        self._floors = bytearray()  # first cell and length of each run of squares
        for cell in view.squares:
            if self._floors and self._floors[-2] + self._floors[-1] == cell:
                self._floors[-1] += 1
            else:
                self._floors.extend(bytes((cell, 1)))

    def x(self, cell: int) -> int:
        return self.left + cell % self.columns * self.size

    def y(self, cell: int) -> int:
        return self.top + cell // self.columns * self.size

    def put(self, name: str, cell: int, frame: int, tint: int = -1) -> None:
        self.g.sprite(name, self.x(cell), self.y(cell), frame, 0, tint)

    def corners(self, cell: int, colour: int) -> None:
        self.put("mark", cell, _CORNERS, colour)

    def box(self, cell: int, colour: int, grow: int = 0) -> None:
        size = self.size + 2 * grow
        self.g.frame(self.x(cell) - grow, self.y(cell) - grow, size, size, colour, 1 + grow, max(1, grow))

    def ring(self, x: int, y: int) -> None:
        """The cursor: white, with a dark gap, so that it stands out from every tile and token."""
        self.g.frame(x - 3, y - 3, self.size + 6, self.size + 6, WHITE, 3, 2)
        self.g.frame(x - 1, y - 1, self.size + 2, self.size + 2, NIGHT)

    def cursor(self, cell: int) -> None:
        self.ring(self.x(cell), self.y(cell))

    def beam(self, cell: int, end: int, colour: int) -> None:
        """A dotted line over the squares between two cells of a row or column."""
        first = min(cell, end)
        size = self.size
        across = abs(self.x(end) - self.x(cell))
        thick = 2 - size % 2
        if across:
            self.g.dither(self.x(first) + size, self.y(first) + (size - 1) // 2, across - size, thick, colour)
        else:
            length = abs(self.y(end) - self.y(cell)) - size
            self.g.dither(self.x(first) + (size - 1) // 2, self.y(first) + size, thick, length, colour)

    def tour(self, view: "Position", cells: bytes) -> bytes:
        """The cells in an order that keeps neighbours together, for boards that step through them.

        Squares come first, in reading order; then the rim, cave by cave and clockwise.
        """
        if not self._rim:
            width = self.columns
            for cave in (2, 1, 3):
                runs = [i for i in range(0, len(self._floors), 2) if view.area(self._floors[i]) == cave]
                firsts = [self._floors[i] for i in runs]
                ends = [self._floors[i] + self._floors[i + 1] for i in runs]
                around = [firsts[0] - width] + ends + [ends[-1] - 1 + width] + [cell - 1 for cell in reversed(firsts)]
                self._rim += bytes([cell for cell in around if bytes((cell,)) not in self._rim])
        waiting = bytearray(len(view.data))
        for cell in cells:
            waiting[cell] = 1
        ordered = bytearray()
        for cell in view.squares + self._rim + cells:  # an edition's odd shapes may leave spaces off the tour
            if waiting[cell]:
                waiting[cell] = 0
                ordered.append(cell)
        return bytes(ordered)

    def draw(self, view: "Position") -> None:
        g = self.g
        size = self.size
        floors = self._floors
        for i in range(0, len(floors), 2):
            cell = floors[i]
            g.rect(self.x(cell), self.y(cell), floors[i + 1] * size, size, FLOORS[view.area(cell)])
        data = view.data
        sprite = g.sprite
        cell = 0
        for y in range(self.top, self.top + view.height() * size, size):
            x = self.left
            for _ in range(self.columns):
                value = data[cell]
                area = value >> _AREA_SHIFT
                if value & _HERE:
                    sprite("tool" if area == _RIM else "gem", x, y, value & _KIND)
                elif value & _MARKED:  # taken in the latest turn: its shadow stays for a turn
                    sprite("gem", x, y, value & _KIND, 0, _MARKS[area])
                elif area:
                    sprite("mark", x, y, area % _RIM, 0, _MARKS[area % _RIM])
                cell += 1
                x += size
        for seat in (0, 1):
            if view.companion(seat):
                self.put("companion", view.companion(seat), self.session.emblem(seat))

    def _panel_top(self, seat: int) -> int:
        emblem = self.session.emblem(seat)  # the characters keep their places, whoever starts
        return 24 + 50 * emblem if self.g.small else 16 + 104 * emblem

    def face_x(self, face: int) -> int:
        if self.g.small:
            return self.side + 4 + face // 2 * 32 + face % 2 * 10
        return self.side + 6 + face // 2 * 24

    def face_y(self, seat: int, face: int) -> int:
        return self._panel_top(seat) + (16 if self.g.small else 27 + face % 2 * 17)

    def panel(self, view: "Position", seat: int) -> None:
        g = self.g
        small = g.small
        x = self.side
        y = self._panel_top(seat)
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
        for face in range(6):
            across = self.face_x(face)
            down = self.face_y(seat, face)
            g.sprite("tool", across, down, face_tool(face), 0, -1 if hand[face // 2] else EDGE)
            if face % 2:
                g.number(hand[face // 2], across + (15 if small else 12), down + (-1 if small else 17), CREAM, CENTER)
                if not small:
                    g.text((b"A", b"B", b"C")[face // 2], across + 1, down + 17, MUTED)
        self._collection(view, seat, x + 3, y + (26 if small else 76))

    def _collection(self, view: "Position", seat: int, x: int, y: int) -> None:
        """Crystals to beryls; below them the celestites, underlined once for each set, and the amethysts."""
        g = self.g
        pitch = (g.width - x) // 4
        counts = view.collection(seat)
        counts[7] = len(view.amethysts(seat))
        for place in range(8):
            kind = b"\3\4\5\6\0\1\2\7"[place]
            across = x + place % 4 * pitch
            down = y + place // 4 * (g.line - 1)
            g.sprite(
                "mini", across, down + 3 - g.small, kind if kind < 7 else _AMETHYST, 0, -1 if counts[kind] else EDGE
            )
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
