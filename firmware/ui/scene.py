"""The layout of the scene, the array of 16-bit words in which the canvas and the rasteriser keep all their state.

It has a header, the damaged rectangles, and then the display list. An item of the list is left, top, right and bottom
(plus BIAS, so that they are never negative), an operation, a colour and two arguments.

The words after the list serve twice. While a list is written, they hold the last one, to be compared with it. While it
is painted, they are the strip of pixels that goes to the panel next.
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
LIMIT = 28  # where the longest list would end
TEXT_LIMIT = 29  # the text store's size
CARD = 30  # where the list has a card, or 0
RECTS = 31
ITEMS = 111
ITEM = 8

USUAL_ITEMS = 190  # enough for nearly every screen
MOST_ITEMS = 330
USUAL_TEXT = 512  # bytes; only pages of prose need more
MOST_TEXT = 1024

BIAS = 512

# An operation's low three bits.
RECTANGLE = 0
FRAME = 1
DITHER = 2
TRIANGLE = 3
SPRITE = 4
TEXT = 5
TINTED = 32  # added to a sprite's operation
