"""What the simulator needs on the unix port only: a flash chip, with real littlefs on it as the root."""

import os
import sys

import sim_boot
import sim_link
import sim_machine as chip
import uctypes
import vfs
from micropython import const
from sim_codes import ERASE, ERASE_US, PROGRAM, PROGRAM_US

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLOCK = const(4096)
_COUNT = const(4)  # three ioctl requests
_SIZE = const(5)
_ERASE_BLOCK = const(6)
_EIO = const(-5)

failing = False
flash: "Any" = None


class Flash:
    """The block device. Reads come from a copy outside the heap, and the host hears of every write."""

    def __init__(self, path: str) -> None:
        libc: Any = sim_link.libc
        self._size = os.stat(path)[6]
        image = sim_link.outside(self._size)
        with open(path, "rb") as file:
            file.readinto(image)
        self._at = uctypes.addressof(image)
        self._copy = libc.func("v", "memcpy", "ppL")
        self._set = libc.func("v", "memset", "piL")

    def readblocks(self, block: int, data: bytearray, offset: int = 0) -> None:
        self._copy(data, self._at + block * _BLOCK + offset, len(data))

    def writeblocks(self, block: int, data: bytearray, offset: int = 0) -> int:
        if failing:
            return _EIO
        self._copy(self._at + block * _BLOCK + offset, data, len(data))
        chip.post(PROGRAM, block, offset, data)
        chip.spend(PROGRAM_US)
        return 0

    def ioctl(self, request: int, block: int) -> int:
        if request == _ERASE_BLOCK:
            if failing:
                return _EIO
            self._set(self._at + block * _BLOCK, 0xFF, _BLOCK)
            chip.post(ERASE, block, 0)
            chip.spend(ERASE_US)
        return self._size // _BLOCK if request == _COUNT else _BLOCK if request == _SIZE else 0


def install() -> None:
    global flash
    flash = chip.Partition.flash = Flash(sys.argv[3])
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(flash), "/")  # pyright: ignore[reportArgumentType]
    sim_boot.install()
