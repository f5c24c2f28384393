"""LilyGO's T-Display, with a small screen and two buttons. Not tried on a real board."""

NAME = "LilyGO T-Display"
FLASH_MB = (4, 8, 16)
WIDTH, HEIGHT = 240, 135

# MOSI is not one of the bus's own pins, and on such pins a faster clock crashes the chip.
SPI = {"id": 2, "sck": 18, "mosi": 19, "cs": 5, "dc": 16, "rst": 23, "hz": 26_666_666}
BACKLIGHT = 4

# The glass shows the middle of the controller's memory.
PANELS = ({"controller": "st7789", "madctl": 0x60, "invert": True, "offset": (40, 53)},)

# Left and right as seen with the USB socket towards you. Holding L at power-on starts the chip's ROM loader.
BUTTONS = (
    {"label": "L", "pin": 0, "pull": True, "press": "next", "hold": "back"},
    {"label": "R", "pin": 35, "pull": False, "press": "ok"},
)

BATTERY = {"adc": 34, "divider": 2, "enable": 14}
