"""The bits of a panel's MADCTL register, which says how its memory is written."""

FLIP_ROWS = 0x80
FLIP_COLUMNS = 0x40
SWAP_AXES = 0x20
BGR = 0x08
