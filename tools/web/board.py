"""The board file of the handheld in the web page. The simulator takes it too, as `--board tools/web/board.py`."""

NAME = "Web page"
FLASH_MB = (4,)
WIDTH, HEIGHT = 320, 240

SPI = {"id": 2, "sck": 18, "mosi": 23, "cs": 5, "dc": 21, "rst": 22, "hz": 40_000_000}
BACKLIGHT = 4
PANELS = ({"controller": "ili9341", "madctl": 0x28, "invert": False},)

BUTTONS = (
    {"label": "up", "pin": 13, "pull": True, "press": "up"},
    {"label": "down", "pin": 14, "pull": True, "press": "down"},
    {"label": "left", "pin": 25, "pull": True, "press": "left"},
    {"label": "right", "pin": 26, "pull": True, "press": "right"},
    {"label": "A", "pin": 27, "pull": True, "press": "ok"},
    {"label": "B", "pin": 32, "pull": True, "press": "back"},
    {"label": "Menu", "pin": 16, "pull": True, "press": "menu"},
    {"label": "Vol", "pin": 17, "pull": True, "press": "mute"},
)

TOUCHSCREEN = {
    "id": 1,
    "sck": 2,
    "mosi": 15,
    "miso": 39,
    "cs": 19,
    "irq": 36,
    "swap": False,
    "x": (128, 3968),
    "y": (128, 3968),
}

SOUND = {"pin": 33}
