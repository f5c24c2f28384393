"""Hardkernel's ODROID-GO. Not tried on a real board."""

NAME = "ODROID-GO"
FLASH_MB = (16,)
WIDTH, HEIGHT = 320, 240

# The panel has no reset line, so it is reset by command.
SPI = {"id": 2, "sck": 18, "mosi": 23, "cs": 5, "dc": 21, "hz": 40_000_000}
BACKLIGHT = 14
KEEP_HIGH = (22,)  # the SD card shares the bus, and this is its chip select

# Command 0xB6 sets the scan direction that this MADCTL relies on.
PANELS = ({"controller": "ili9341", "madctl": 0xA8, "invert": False, "commands": ((0xB6, 0x0A, 0xA2),)},)

# Each axis of the D-pad is a resistor ladder on one pin; "adc" is the range of 12-bit readings for a direction.
BUTTONS = (
    {"label": "up", "pin": 35, "adc": (3072, 4095), "press": "up"},
    {"label": "down", "pin": 35, "adc": (1024, 3071), "press": "down"},
    {"label": "left", "pin": 34, "adc": (3072, 4095), "press": "left"},
    {"label": "right", "pin": 34, "adc": (1024, 3071), "press": "right"},
    {"label": "A", "pin": 32, "pull": True, "press": "ok"},
    {"label": "B", "pin": 33, "pull": True, "press": "back"},
    {"label": "Menu", "pin": 13, "pull": True, "press": "menu"},
    {"label": "Vol", "pin": 0, "pull": False, "press": "mute"},
    {"label": "Sel", "pin": 27, "pull": True, "press": "back"},
    {"label": "Start", "pin": 39, "pull": False, "press": "ok"},
)

SOUND = {"pin": 26, "enable": 25}
BATTERY = {"adc": 36, "divider": 2}
