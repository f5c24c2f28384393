"""The per-item and per-pixel work behind the canvas, in viper.

Each new display list is matched against the last one as it is written, and whatever differs is damaged. The last list
waits at the scene's end while the new one grows from the start, so one array holds both.

Viper keeps a function's first three names in registers. So an inner loop's counters come first among the arguments,
though nothing is passed in them.
"""

from steinreich.core.compat import const, micropython, ptr8, ptr16
from steinreich.firmware.ui.scene import (
    BIAS,
    CARD,
    CLIP,
    DAMAGED,
    DITHER,
    END,
    FAR_TWIN,
    FRAME,
    HASH,
    ITEM,
    ITEMS,
    LIMIT,
    OLD,
    PALETTE,
    PANEL_HEIGHT,
    PANEL_WIDTH,
    RECTANGLE,
    RECTS,
    SPRITE,
    TEXT,
    TEXT_LIMIT,
    TRIANGLE,
    WRITTEN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    object = Any  # viper's name for "a Python object"

_NEAR = const(32)  # four items
_MERGE_WASTE = const(500)  # setting a window costs about as much as sending this many pixels
_LONG_SPAN = const(32)  # from here on a call into framebuf beats a loop


@micropython.viper
def _damage(scene: ptr16, at: int, end: int) -> object:
    """Add the boxes of some items to the damage, merging neighbours."""
    while at < end:
        left = scene[at] - BIAS
        top = scene[at + 1] - BIAS
        right = scene[at + 2] - BIAS
        bottom = scene[at + 3] - BIAS
        at += ITEM
        if left < 0:
            left = 0
        if top < 0:
            top = 0
        if right > scene[PANEL_WIDTH]:
            right = scene[PANEL_WIDTH]
        if bottom > scene[PANEL_HEIGHT]:
            bottom = scene[PANEL_HEIGHT]
        last = scene[DAMAGED]
        i = RECTS
        while i < last:
            x0 = scene[i]
            y0 = scene[i + 1]
            x1 = scene[i + 2]
            y1 = scene[i + 3]
            apart = (x1 - x0) * (y1 - y0) + (right - left) * (bottom - top)
            if left < x0:
                x0 = left
            if top < y0:
                y0 = top
            if right > x1:
                x1 = right
            if bottom > y1:
                y1 = bottom
            if (x1 - x0) * (y1 - y0) <= apart + _MERGE_WASTE or i == ITEMS - 4:
                left = x0
                top = y0
                right = x1
                bottom = y1
                last -= 4
                for k in range(4):
                    scene[i + k] = scene[last + k]
                i = RECTS
            else:
                i += 4
        scene[last] = left
        scene[last + 1] = top
        scene[last + 2] = right
        scene[last + 3] = bottom
        scene[DAMAGED] = last + 4


def begin(scene: memoryview, keep: int) -> None:
    """Start a new list that keeps the items before `keep`. `scene` is a memoryview here."""
    scene[OLD] = old = scene[LIMIT] - (scene[END] - keep)
    scene[old : scene[LIMIT]] = scene[keep : scene[END]]
    if scene[CARD] >= keep:
        scene[CARD] = 0
    scene[FAR_TWIN] = 0
    scene[END] = keep


def finish(scene: "array[int]") -> None:
    _damage(scene, scene[OLD], scene[LIMIT])


@micropython.viper
def put(scene: ptr16, x: int, y: int, width: int, height: int, operation: int, colour: int, a: int, b: int) -> object:
    if (
        x >= scene[PANEL_WIDTH]
        or y >= scene[PANEL_HEIGHT]
        or x + width <= 0
        or y + height <= 0
        or width <= 0
        or height <= 0
    ):
        return
    at = scene[END]
    old = scene[OLD]
    limit = scene[LIMIT]
    if at == limit:
        raise OverflowError
    x += BIAS
    y += BIAS
    width += x
    height += y
    compared = 0xFFFF
    if operation & 7 == TEXT:  # its place in the text store does not show; its hash does
        compared = 63
        a = scene[HASH]
        b = scene[HASH + 1]
    twin = old
    while twin < limit and not (
        scene[twin] == x
        and scene[twin + 1] == y
        and scene[twin + 2] == width
        and scene[twin + 3] == height
        and (scene[twin + 4] ^ operation) & compared == 0
        and scene[twin + 5] == colour
        and scene[twin + 6] == a
        and scene[twin + 7] == b
    ):
        twin += ITEM
    # A lone twin far ahead is likely chance, and following it would damage all that lies between. Wait for a second.
    if twin > old + _NEAR and twin < limit:
        gap = twin - scene[FAR_TWIN]
        scene[FAR_TWIN] = twin
        if gap <= 0 or gap > _NEAR:
            twin = limit
    if twin < limit:
        if twin > old:
            _damage(scene, old, twin)
        scene[OLD] = twin + ITEM
    elif at == old:  # the new list has caught up with the old one
        _damage(scene, old, old + ITEM)
        scene[OLD] = old + ITEM
    scene[at] = x
    scene[at + 1] = y
    scene[at + 2] = width
    scene[at + 3] = height
    scene[at + 4] = operation
    scene[at + 5] = colour
    scene[at + 6] = a
    scene[at + 7] = b
    scene[END] = at + ITEM
    if twin == limit:
        _damage(scene, at, at + ITEM)


@micropython.viper
def measure(font: ptr16, text: ptr8, length: int) -> int:
    width = length - 1
    for i in range(length):
        glyph = text[i] - 31
        width += font[glyph + 1] - font[glyph]
    return width


@micropython.viper
def store(scene: ptr16, texts: ptr8, text: ptr8, length: int) -> int:
    """Copy a text into the store, behind its length, and say where."""
    at = scene[WRITTEN]
    if at + length + 1 >= scene[TEXT_LIMIT]:
        raise OverflowError
    texts[at] = length
    value = 0
    for i in range(length):
        texts[at + 1 + i] = text[i]
        value = (((value & 0x3FFFFF) << 7) ^ (value >> 22) ^ (value >> 9)) + text[i] & 0x1FFFFFFF
    scene[HASH] = value & 0xFFFF
    scene[HASH + 1] = value >> 16
    scene[WRITTEN] = at + length + 1
    return at


@micropython.viper
def _shape(start: int, stop: int, scene: ptr16, at: int, fill: object) -> object:
    """Rectangles (a: corner radius), frames (b: thickness), dithering, and triangles (a: whether the tip is down)."""
    left = scene[CLIP]
    top = scene[CLIP + 1]
    stride = scene[CLIP + 2] - left
    x0 = scene[at] - left
    x1 = scene[at + 2] - left
    y0 = scene[at + 1]
    y1 = scene[at + 3]
    kind = scene[at + 4]
    colour = scene[at + 5]
    a = scene[at + 6]
    y = top if top > y0 else y0
    while y < y1 and y < scene[CLIP + 3]:
        above = y - y0
        edge = y1 - 1 - y
        inset = 0
        if kind == TRIANGLE:
            if a:
                edge = above
            inset = ((x1 - x0) * (2 * edge + 1)) // (4 * (y1 - y0))
        else:
            if above < edge:
                edge = above
            if edge < a:
                inset = (a - edge + 1) >> 1 if edge else a
            elif kind == RECTANGLE:  # all the rows between its corners at once
                fill(x0, y - top, x1 - x0, y1 - a - y, colour)
                y = y1 - a
                continue
        row = scene[END] + (y - top) * stride
        start = x0 + inset
        stop = x1 - inset
        side = 0  # a frame's middle rows are two spans of this length
        if kind == FRAME and edge >= scene[at + 7]:
            side = scene[at + 7]
            stop = start + side
        while True:
            if start < 0:
                start = 0
            if stop > stride:
                stop = stride
            step = 1
            if kind == DITHER:
                step = 2
                start += (start + left + y) & 1
            if stop - start >= _LONG_SPAN and step == 1:
                fill(start, y - top, stop - start, 1, colour)
            else:
                start += row
                stop += row
                while start < stop:
                    scene[start] = colour
                    start += step
            if not side:
                break
            stop = x1 - inset
            start = stop - side
            side = 0
        y += 1


@micropython.viper
def _sprite(target: int, u: int, scene: ptr16, parts: object, at: int) -> object:
    """a: which sprite; b: the frame. Bits 3 to 7: mirrored, upside down, tinted, scale."""
    operation = scene[at + 4]
    sprite = ptr8(parts[0])
    pitch = (sprite[0] + 1) >> 1
    source = 4
    for i in range(sprite[2]):
        scene[PALETTE + 1 + i] = scene[at + 5] if operation & 32 else sprite[source] | sprite[source + 1] << 8
        source += 2
    piece = scene[at + 7] // sprite[3]
    source = (scene[at + 7] - piece * sprite[3]) * pitch * sprite[1]
    sprite = ptr8(parts[1 + piece])
    step = 1023 // (((operation >> 6) & 3) + 1) + 1  # source pixels a pixel, in 1024ths
    left = scene[CLIP]
    stride = scene[CLIP + 2] - left
    x0 = scene[at]
    x1 = scene[at + 2]
    first = x0 if x0 > left else left
    count = (x1 if x1 < left + stride else left + stride) - first
    across = step
    origin = (first - x0) * step
    if operation & 8:
        across = 0 - step
        origin = (x1 - 1 - first) * step
    y = scene[CLIP + 1]
    if y < scene[at + 1]:
        y = scene[at + 1]
    while y < scene[at + 3] and y < scene[CLIP + 3]:
        row = scene[at + 3] - 1 - y if operation & 16 else y - scene[at + 1]
        row = source + (row * step >> 10) * pitch
        target = scene[END] + (y - scene[CLIP + 1]) * stride + first - left
        stop = target + count
        u = origin
        y += 1
        below = 0  # a doubled row is painted together with its twin
        if step == 512 and (y - scene[at + 1]) & 1 and y < scene[CLIP + 3]:
            below = stride
            y += 1
        # The two usual cases take two pixels at a time, and leave an odd one to the last loop.
        if step == 512 and not (first - x0) & 1:
            while target + 1 < stop:
                index = sprite[row + (u >> 11)]
                index = index & 15 if u & 1024 else index >> 4
                if index:
                    index = scene[PALETTE + index]
                    scene[target] = index
                    scene[target + 1] = index
                    scene[target + below] = index
                    scene[target + below + 1] = index
                u += 2 * across
                target += 2
        elif across == 1024 and not u & 1024:
            u = row + (u >> 11)
            while target + 1 < stop:
                index = sprite[u]
                if index > 15:
                    scene[target] = scene[PALETTE + (index >> 4)]
                if index & 15:
                    scene[target + 1] = scene[PALETTE + (index & 15)]
                u += 1
                target += 2
            u = u - row << 11
        while target < stop:
            index = sprite[row + (u >> 11)]
            index = index & 15 if u & 1024 else index >> 4
            if index:
                index = scene[PALETTE + index]
                scene[target] = index
                scene[target + below] = index
            u += across
            target += 1


@micropython.viper
def _text(scene: ptr16, font: ptr16, texts: ptr8, at: int) -> object:
    """Bits 3 and 4 of the operation pick the font, bit 5 doubles it, and bits 6 up say where the text is stored."""
    colour = scene[at + 5]
    double = (scene[at + 4] >> 5) & 1
    stride = scene[CLIP + 2] - scene[CLIP]
    x = scene[at] - scene[CLIP]
    hidden = scene[CLIP + 1] - scene[at + 1]  # rows above the strip
    top = scene[END]
    if hidden < 0:
        top -= hidden * stride
        hidden = 0
    stop = scene[END] + (scene[CLIP + 3] - scene[CLIP + 1]) * stride
    source = scene[at + 4] >> 6
    end = source + texts[source]
    while source < end and x < stride:
        source += 1
        glyph = texts[source] - 31
        column = font[glyph] << double
        last = font[glyph + 1] << double
        while column < last:
            if x >= 0 and x < stride:
                bits = font[column >> double] >> (hidden >> double)
                half = hidden & double
                target = top + x
                while bits and target < stop:
                    if bits & 1:
                        scene[target] = colour
                    target += stride
                    half ^= double
                    if not half:
                        bits >>= 1
            column += 1
            x += 1
        x += 1 + double


@micropython.viper
def paint(
    scene: ptr16, at: int, end: int, left: int, top: int, width: int, rows: int, strips: int, canvas: object
) -> object:
    """Paint and send some strips, one below the other. Each gets every item that touches it."""
    fill = canvas.fill
    pixels = canvas.pixels
    write = canvas.write
    sprites = canvas.sprites
    background = canvas.background
    left += BIAS
    right = left + width
    bottom = top + BIAS
    scene[CLIP] = left
    scene[CLIP + 2] = right
    end = scene[END]
    blank = False  # the strip holds nothing but the background
    for _ in range(strips):
        top = bottom
        bottom += rows
        scene[CLIP + 1] = top
        scene[CLIP + 3] = bottom
        at = scene[CARD]
        if not at or scene[at] > left or scene[at + 1] > top or scene[at + 2] < right or scene[at + 3] < bottom:
            at = ITEMS
            if not blank:
                fill(0, 0, width, rows, background)
                blank = True
        while at < end:
            if scene[at] < right and scene[at + 2] > left and scene[at + 1] < bottom and scene[at + 3] > top:
                blank = False
                operation = scene[at + 4]
                if operation & 7 == SPRITE:
                    _sprite(0, 0, scene, sprites[scene[at + 6]], at)
                elif operation & 7 == TEXT:
                    _text(scene, canvas.fonts[(operation >> 3) & 3], canvas.texts, at)
                elif operation == RECTANGLE and not scene[at + 6]:
                    fill(
                        scene[at] - left,
                        scene[at + 1] - top,
                        scene[at + 2] - scene[at],
                        scene[at + 3] - scene[at + 1],
                        scene[at + 5],
                    )
                else:
                    _shape(0, 0, scene, at, fill)
            at += ITEM
        write(pixels)
