"""The M5Stack Core Basic, with three buttons under the screen. Not tried on a real board."""

NAME = "M5Stack Core Basic"
FLASH_MB = (4, 16)
WIDTH, HEIGHT = 320, 240

SPI = {"id": 2, "sck": 18, "mosi": 23, "cs": 14, "dc": 27, "rst": 33, "hz": 40_000_000}
BACKLIGHT = 32
KEEP_HIGH = (4,)  # the SD card shares the bus, and this is its chip select

# Two kinds of glass were sold. The one that needs inversion pulls the reset line high, which "sense" looks for.
PANELS = ({"controller": "ili9342c", "madctl": 0x08, "invert": "sense"},)

# From left to right. The board has the pull-up resistors that these pins lack.
BUTTONS = (
    {"label": "A", "pin": 39, "pull": False, "press": "prev", "hold": "back"},
    {"label": "B", "pin": 38, "pull": False, "press": "ok"},
    {"label": "C", "pin": 37, "pull": False, "press": "next"},
)

SOUND = {"pin": 25}

# The charger chip tells the level in quarters. Early boards have one without I2C, and then show no level.
BATTERY = {"chip": "ip5306", "sda": 21, "scl": 22}
