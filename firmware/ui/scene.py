"""The layout of the scene, the array of 16-bit words in which the canvas and the rasteriser keep all their state.

It has a header, the damaged rectangles, and then the display list. An item of the list is left, top, right and bottom
(plus BIAS, so that they are never negative), an operation, a colour and two arguments.
"""

# The header.
END = 0  # where the next item goes
OLD = 1  # the first item of the last list that is still unmatched
DAMAGED = 2  # where the next damaged rectangle goes
PANEL_WIDTH = 3
PANEL_HEIGHT = 4
FAR_TWIN = 5
HASH = 6  # two words: the text that was stored last
WRITTEN = 8  # bytes used of the text store
CLIP = 9  # four words: the strip being painted
PALETTE = 12  # from the next word on, the fifteen colours of the sprite being painted
LIMIT = 28  # the scene's size
RECTS = 29
ITEMS = 109
ITEM = 8
SHORT_SIZE = 1549  # 180 items, which is enough for nearly every screen
FULL_SIZE = 2749  # 330 items
TEXT_SIZE = 1024

BIAS = 512

# An operation's low three bits.
FRAME = 1
DITHER = 2
TRIANGLE = 3
SPRITE = 4
TEXT = 5
TINTED = 32  # added to a sprite's operation
