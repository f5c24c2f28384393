"""A maker's board whose panel line was copied from the first release's devkit."""

NAME = "Lunchbox"
FLASH_MB = 4
WIDTH, HEIGHT = 320, 240
SPI = {"id": 1, "sck": 14, "mosi": 13, "cs": 15, "dc": 2, "hz": 40_000_000}
BACKLIGHT = 21
PANELS = ({"controller": "st7789", "madctl": 0x68, "invert": True},)
BUTTONS = (
    {"label": "X", "pin": 25, "pull": True, "press": "back"},
    {"label": "Y", "pin": 26, "pull": True, "press": "next"},
    {"label": "Z", "pin": 27, "pull": True, "press": "ok"},
)
