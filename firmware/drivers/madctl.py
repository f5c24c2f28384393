"""A panel's memory, and the bits of its MADCTL register, which says how that is written."""

MEMORY_WIDTH = 320
MEMORY_HEIGHT = 240

FLIP_ROWS = 0x80
FLIP_COLUMNS = 0x40
SWAP_AXES = 0x20
BGR = 0x08
