"""A maker's board with three buttons, as short as a board file gets."""

NAME = "Lunchbox"
FLASH_MB = 4
WIDTH, HEIGHT = 320, 240
SPI = {"id": 1, "sck": 14, "mosi": 13, "cs": 15, "dc": 2, "hz": 40_000_000}
BACKLIGHT = 21
PANELS = ({"controller": "ili9341", "madctl": 0x28},)
BUTTONS = (
    {"label": "X", "pin": 25, "pull": True, "press": "back"},
    {"label": "Y", "pin": 26, "pull": True, "press": "next"},
    {"label": "Z", "pin": 27, "pull": True, "press": "ok"},
)
