"""What screens draw on. They list what is to be seen; only what differs from the last list goes to the panel.

There is no frame buffer: damaged rectangles are painted from the list, a strip at a time.
"""

from array import array

from framebuf import RGB565, FrameBuffer

from steinreich.core.compat import const
from steinreich.firmware import packs
from steinreich.firmware.packs import numbers
from steinreich.firmware.ui.raster import begin, finish, measure, paint, put, store
from steinreich.firmware.ui.scene import (
    CARD,
    DAMAGED,
    DITHER,
    END,
    FRAME,
    ITEM,
    ITEMS,
    LIMIT,
    MOST_ITEMS,
    MOST_TEXT,
    PANEL_HEIGHT,
    PANEL_WIDTH,
    RECTANGLE,
    RECTS,
    SPRITE,
    TEXT,
    TEXT_LIMIT,
    TINTED,
    TRIANGLE,
    USUAL_ITEMS,
    USUAL_TEXT,
    WRITTEN,
)
from steinreich.firmware.ui.theme import BIG, BOLD, CENTER, CREAM, FIGURES, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Buttons, Display

_FONT_AND_SIZE = const(BOLD | FIGURES | BIG)
_COLUMN = const(54)  # large areas go in columns: fewer items straddle a squarish strip than a long thin one
_WIDE = const(160)
_LOW = const(24)
_PIXELS_A_POLL = const(12_000)  # at most, which is about 15 ms


class Canvas:
    touch = False  # screens are laid out for a finger, above a taller bar; see touch_bar.py

    def __init__(self, display: "Display") -> None:
        self._display = display
        self.write = display.write
        self.width: int = display.width
        self.height: int = display.height
        self.small = self.height < 200
        self.bottom = self.height - (12 if self.small else 16)  # where the hint bar starts
        self.line = 11 if self.small else 13  # the plain font's height
        self.bold_line = 13 if self.small else 16
        self.baseline = self.bottom + (1 if self.small else 2)  # the top of the hint bar's words
        self.background = 0
        self._unpolled = 0  # pixels sent since the buttons were last read
        self.sprites = packs.sprites
        self.fonts = packs.fonts
        self._styles = 0  # of all texts since the base was listed, ORed together
        self.texts = bytearray(USUAL_TEXT)
        self._digits = bytearray(3)
        self._marks = array("H", (ITEMS, 0) * 5)  # how far the list and its texts had got
        self._scene = scene = array("H", bytes(2 * ITEMS))
        scene[PANEL_WIDTH] = self.width
        scene[PANEL_HEIGHT] = self.height
        scene[TEXT_LIMIT] = USUAL_TEXT
        self.reserve(USUAL_ITEMS)
        self.reset()

    def reserve(self, items: int) -> bool:
        """Between two lists, make room for so many items. False if there is that room already.

        The room that a list leaves free is the strip, so a screen with many items paints faster if it asks for more.
        """
        limit = ITEMS + ITEM * items
        if limit <= self._scene[LIMIT]:
            return False
        more = limit + _COLUMN - len(self._scene)  # even a full list leaves one row of a column for the strip
        scene = self._scene + array("H", bytes(2 * more))
        scene[LIMIT] = limit
        self._scene, self._words = scene, memoryview(scene)
        self.pixels = self.fill = None  # of the strip that is being painted; the last would keep the old scene alive
        return True

    def grow(self) -> bool:
        """Make room for what a list has just run out of, items or text. False if there can be no more."""
        if not self.room():
            return self.reserve(MOST_ITEMS)
        if len(self.texts) == MOST_TEXT:
            return False
        self.texts = bytearray(MOST_TEXT)
        self._scene[TEXT_LIMIT] = MOST_TEXT
        return True

    def reset(self, layers: int = 0) -> None:
        """Forget the last list but for its first layers, and send the whole panel next, whatever was shown before."""
        scene = self._scene
        scene[END] = self._marks[2 * layers]
        scene[DAMAGED] = RECTS + 4
        scene[RECTS] = scene[RECTS + 1] = 0
        scene[RECTS + 2] = self.width
        scene[RECTS + 3] = self.height

    def begin(self, layers: int) -> None:
        """Start a list on top of the last one's first layers."""
        if not layers:
            self._styles = 0
        begin(self._words, self._marks[2 * layers])
        self._scene[WRITTEN] = self._marks[2 * layers + 1]

    def mark(self, layers: int) -> None:
        self._marks[2 * layers] = self._scene[END]
        self._marks[2 * layers + 1] = self._scene[WRITTEN]

    def room(self) -> int:
        """How many more items the list can take."""
        return (self._scene[LIMIT] - self._scene[END]) // ITEM

    def forget_bold(self) -> None:
        """Let the bold font go, unless the list uses it. It is read again when a text needs it."""
        if not self._styles & BOLD:
            self.fonts[1] = None

    def forget_unseen(self) -> bool:
        """Let go of the sprites' pieces that the list does not show, and say whether there were any."""
        scene, sprites = self._scene, self.sprites
        shown = [0] * len(sprites)  # a bit for each piece
        for at in range(ITEMS, scene[END], ITEM):
            number = scene[at + 6]
            if scene[at + 4] & 7 == SPRITE and number < len(sprites):  # the list may be that of a closed screen
                shown[number] |= 1 << scene[at + 7] // sprites[number][0][3]
        found = False
        for parts, pieces in zip(sprites, shown):
            for piece in range(len(parts) - 1):
                if parts[1 + piece] and not pieces >> piece & 1:
                    parts[1 + piece] = b""
                    found = True
        return found

    def finish(self) -> None:
        finish(self._scene)

    def flush(self, buttons: "Buttons") -> None:
        """Send the damage, polling the buttons between strips."""
        scene = self._scene
        end = scene[DAMAGED]
        scene[DAMAGED] = RECTS
        self._unpolled = 0
        for at in range(RECTS, end, 4):
            self.send(at, buttons)

    def send(self, at: int, buttons: "Buttons") -> None:
        """Paint the damaged rectangle that the scene holds at `at`."""
        scene = self._scene
        start = scene[END]
        strip_pixels = len(scene) - start
        left = scene[at]
        bottom = scene[at + 3]
        while left < scene[at + 2]:
            top = scene[at + 1]
            width = scene[at + 2] - left
            if width > strip_pixels or (width > _WIDE and bottom - top > _LOW):
                width = _COLUMN
            self._display.window(left, top, width, bottom - top)
            while top < bottom:
                rows = min(strip_pixels // width, bottom - top)
                strips = min((bottom - top) // rows, _PIXELS_A_POLL // (width * rows))
                self.pixels = self._words[start : start + width * rows]
                self.fill = FrameBuffer(self.pixels, width, rows, RGB565).fill_rect
                paint(scene, 0, 0, left, top, width, rows, strips, self)
                top += rows * strips
                self._unpolled += width * rows * strips
                if self._unpolled > _PIXELS_A_POLL // 2:
                    self._unpolled = 0
                    buttons.poll()
            left += width

    def card(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A large rectangle over the base. What lies beneath it is not painted at all."""
        self._scene[CARD] = self._scene[END]
        self.rect(x, y, width, height, colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> None:
        put(self._scene, x, y, width, height, RECTANGLE, colour, radius, 0)

    def frame(self, x: int, y: int, width: int, height: int, colour: int, radius: int = 0, thickness: int = 1) -> None:
        put(self._scene, x, y, width, height, FRAME, colour, radius, thickness)

    def dither(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Every other pixel: a veil, or a dotted line."""
        put(self._scene, x, y, width, height, DITHER, colour, 0, 0)

    def triangle(self, x: int, y: int, width: int, height: int, colour: int, down: int = 0) -> None:
        put(self._scene, x, y, width, height, TRIANGLE, colour, 1 if down else 0, 0)

    def sprite(self, name: str, x: int, y: int, frame: int = 0, style: int = 0, tint: int = -1) -> None:
        number = (numbers.get(name) or packs.sprite(name)) - 1
        scale = (style >> 6) + 1
        parts = self.sprites[number]
        size = parts[0]
        if not parts[1 + frame // size[3]]:
            packs.read_again(name, parts, frame // size[3])
        if tint < 0:
            put(self._scene, x, y, size[0] * scale, size[1] * scale, style | SPRITE, 0, number, frame)
        else:
            put(self._scene, x, y, size[0] * scale, size[1] * scale, style | TINTED | SPRITE, tint, number, frame)

    def fit(self, name: str, x: int, y: int, width: int, height: int, frame: int = 0) -> None:
        """A sprite in the middle of a box, as large as it goes."""
        across, down = self.sprites[packs.sprite(name) - 1][0][:2]
        scale = max(1, min(4, width // across, height // down))
        self.sprite(name, x + (width - across * scale) // 2, y + (height - down * scale) // 2, frame, scale - 1 << 6)

    def measure(self, text: bytes, style: int = 0) -> int:
        font = self.fonts[style >> 3 & 3] or packs.read_font(style >> 3 & 3)
        return measure(font, text, len(text)) << (style >> 5)

    def text(
        self, text: "bytes | bytearray", x: int, y: int, colour: int = CREAM, style: int = 0, length: int = -1
    ) -> int:
        """One line of bytes with its top at `y`. Returns its width."""
        if length < 0:
            length = len(text)
        self._styles |= style
        font = self.fonts[style >> 3 & 3] or packs.read_font(style >> 3 & 3)
        width = measure(font, text, length) << (style >> 5)
        if style & CENTER:
            x -= width >> 1
        elif style & RIGHT_ALIGNED:
            x -= width
        at = store(self._scene, self.texts, text, length)
        put(self._scene, x, y, width, font[0] << (style >> 5), at << 6 | style & _FONT_AND_SIZE | TEXT, colour, 0, 0)
        return width

    def number(self, value: int, x: int, y: int, colour: int = CREAM, style: int = 0) -> int:
        """Like `text`, without allocating for 0 to 999."""
        if not 0 <= value <= 999:
            return self.text(b"%d" % value, x, y, colour, style)
        length = 1 + (value > 9) + (value > 99)
        for i in range(length):
            self._digits[length - 1 - i] = 48 + value % 10
            value //= 10
        return self.text(self._digits, x, y, colour, style, length)

    def wrap(self, text: bytes, width: int, style: int = 0) -> list[bytes]:
        lines = []
        for part in text.split(b"\n"):
            line = b""
            for word in part.split(b" "):
                longer = line + b" " + word if line else word
                if line and self.measure(longer, style) > width:
                    lines.append(line)
                    longer = word
                line = longer
            lines.append(line)
        return lines

    def paragraph(self, text: bytes, x: int, y: int, width: int, colour: int = CREAM, style: int = 0) -> int:
        """Wrapped text in the column from `x` to `x + width`. Returns the y below it."""
        for line in self.wrap(text, width, style):
            self.text(line, x + width // 2 if style & CENTER else x, y, colour, style)
            y += self.bold_line if style & BOLD else self.line
        return y
