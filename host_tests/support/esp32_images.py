"""Made-up firmware in the ESP32's real image format, and a reader for file-system images."""

import hashlib
import random
import struct
from functools import reduce
from operator import xor

from littlefs import LittleFS, UserContext

from steinreich.tools.build import LITTLEFS, littlefs_image

MB = 1024 * 1024
FILES = 0x200000
STOCK = ((1, 2, 0x9000, 0x6000, "nvs"), (1, 1, 0xF000, 0x1000, "phy_init"), (0, 0, 0x10000, 0x1F0000, "factory"))
TWO_APPS = ((1, 2, 0x9000, 0x5000, "nvs"), (0, 16, 0x10000, 0x140000, "app0"), (0, 17, 0x150000, 0x140000, "app1"))


def program(code, chip_id=0):
    """A header, one segment, its checksum and the SHA-256 of all that."""
    code += bytes(-len(code) % 4)
    image = struct.pack("<BBBBI", 0xE9, 1, 2, 0x20, 0x40080000) + struct.pack("<B3xH9xB", 0xEE, chip_id, 1)
    image += struct.pack("<II", 0x40080000, len(code)) + code
    image += bytes(15 - len(image) % 16) + bytes([reduce(xor, code, 0xEF)])
    return image + hashlib.sha256(image).digest()


def firmware(version="1.29.0", chip_id=0, table=STOCK, size=9000):
    """A bootloader, a partition table and an app, laid out for address 0x1000."""
    entries = b"".join(struct.pack("<2sBBII16sI", b"\xaa\x50", *entry[:4], entry[4].encode(), 0) for entry in table)
    noise = random.Random(version).randbytes
    app = program(f"MicroPython v{version} on a test bench\0".encode() + noise(size), chip_id)
    return (program(noise(2000), chip_id).ljust(0x7000, b"\xff") + entries).ljust(0xF000, b"\xff") + app


def whole_flash(files, binary=None, megabytes=4):
    head = (b"\xff" * 0x1000 + (binary or firmware())).ljust(FILES, b"\xff")
    return head + littlefs_image(files, (megabytes * MB - FILES) // 4096)


def mounted(blocks):
    """The file system in a bytearray, which must have the size that it was made for."""
    volume = LittleFS(UserContext(buffer=blocks), mount=False, block_count=len(blocks) // 4096, **LITTLEFS)
    volume.mount()
    return volume


def files_in(image):
    volume = mounted(bytearray(image))
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            with volume.open(f"{folder}/{name}", "rb") as file:
                files[f"{folder}/{name}".lstrip("/")] = bytes(file.read())
    return files


def only(prefix, files):
    return {path: data for path, data in files.items() if path.startswith(prefix)}
