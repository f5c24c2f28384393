NAME = "Touch box"
FLASH_MB = 4
WIDTH, HEIGHT = 320, 240
SPI = {"id": 2, "sck": 18, "mosi": 23, "miso": 19, "cs": 5, "dc": 21, "hz": 40_000_000}
BACKLIGHT = 4
PANELS = ({"controller": "ili9341", "madctl": 0x28},)
TOUCHSCREEN = {"id": 1, "sck": 25, "mosi": 26, "miso": 34, "cs": 27, "irq": 35, "swap": False, "x": (3800, 300)}
BUTTONS = ({"label": "C", "pin": 32, "pull": True, "press": "calibrate"},)
