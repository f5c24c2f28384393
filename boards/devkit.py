"""An ESP32 DevKit with an SPI panel and six buttons, wired as in docs/boards.md. Not tried on a real board."""

NAME = "ESP32 DevKit"
FLASH_MB = (4, 8, 16)
WIDTH, HEIGHT = 320, 240

# Pins 18 and 23 are SPI bus 2's own, which is what allows 40 MHz. The panel's MISO stays unconnected.
SPI = {"id": 2, "sck": 18, "mosi": 23, "cs": 5, "dc": 21, "rst": 22, "hz": 40_000_000}
BACKLIGHT = 4

# The panel cannot be read back, so `--panel` chooses. The first is the default.
PANELS = (
    {"controller": "ili9341", "madctl": 0x28, "invert": False},
    {"controller": "st7789", "madctl": 0x60, "invert": True},
)

# Each button joins its pin to ground.
BUTTONS = (
    {"label": "up", "pin": 13, "pull": True, "press": "up"},
    {"label": "down", "pin": 14, "pull": True, "press": "down"},
    {"label": "left", "pin": 25, "pull": True, "press": "left"},
    {"label": "right", "pin": 26, "pull": True, "press": "right"},
    {"label": "A", "pin": 27, "pull": True, "press": "ok"},
    {"label": "B", "pin": 32, "pull": True, "press": "back", "hold": "menu"},
)

# A passive piezo buzzer to ground. It can be left out.
SOUND = {"pin": 33}

# An unconnected pin reads noise, so the battery gauge is off. With two equal resistors from the cell to pin 35 and
# from there to ground, add:
# BATTERY = {"adc": 35, "divider": 2}
