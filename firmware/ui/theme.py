"""Colours, text and sprite styles, and the symbols that every font has."""


def rgb(value: int) -> int:
    """0xRRGGBB as the panel's big-endian RGB565, read as a little-endian word."""
    return (value >> 16 & 0xF8) | (value >> 13 & 7) | (value << 3 & 0xE000) | (value << 5 & 0x1F00)


NIGHT = rgb(0x14101F)
PANEL = rgb(0x241C38)
EDGE = rgb(0x4A3D6B)
MUTED = rgb(0xA99CC8)
CREAM = rgb(0xFFF4DC)
WHITE = rgb(0xFFFFFF)
GOLD = rgb(0xFFC94D)
GREEN = rgb(0x6FE39A)
RED = rgb(0xFF6B6B)
VIOLET = rgb(0xC48CFF)

CENTER, RIGHT_ALIGNED, BOLD, BIG = 1, 2, 8, 32  # text
FIGURES = 16  # looks like BOLD, but has only the digits and the plus sign, and takes far less memory
MIRROR, FLIP, X2, X3, X4 = 8, 16, 64, 128, 192  # sprites

# Symbols: 0x80 left, 0x81 right, 0x82 up, 0x83 down, 0x84 D-pad, 0x85 tick, 0x86 cross, 0x87 star, 0x88 dot,
# 0x89 ring, 0x8A arrow.
