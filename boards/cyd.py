"""The "Cheap Yellow Display" (ESP32-2432S028R), which is played by touch. Not tried on a real board."""

NAME = "Cheap Yellow Display"
FLASH_MB = (4,)
WIDTH, HEIGHT = 320, 240

# These are SPI bus 1's own pins. The panel has no reset line, and over MISO it can be asked for its controller.
SPI = {"id": 1, "sck": 14, "mosi": 13, "miso": 12, "cs": 15, "dc": 2, "hz": 40_000_000}
BACKLIGHT = 21
KEEP_HIGH = (4, 16, 17)  # the red, green and blue of the LED, which are lit when low

PANELS = (
    {"controller": "ili9341", "madctl": 0x28, "invert": False},
    {"controller": "st7789", "madctl": 0x60, "invert": False},
)

# The chip's Y runs across the picture, hence "swap". "x" and "y" are typical readings at the picture's edges.
TOUCHSCREEN = {
    "id": 2,
    "sck": 25,
    "mosi": 32,
    "miso": 39,
    "cs": 33,
    "irq": 36,
    "swap": True,
    "x": (200, 3700),
    "y": (240, 3800),
}

# The other button, RST, resets the chip. Holding BOOT at that moment starts the ROM loader.
BUTTONS = ({"label": "BOOT", "pin": 0, "pull": True, "press": "back", "hold": "calibrate"},)
