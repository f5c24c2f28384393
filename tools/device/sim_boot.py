"""Puts the simulated hardware in place on real MicroPython. It also stands in for `os`, to seed `urandom`."""

import gc
import os
import sys

import sim_driver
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
_ENOENT = const(2)
_WASM_ENOENT = const(44)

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


class ChipHeap:
    """Stands in for `gc` on WebAssembly, whose heap has no end. The host may say how much the chip would have free."""

    free = 1 << 20
    collect, threshold, mem_alloc = gc.collect, gc.threshold, gc.mem_alloc

    @staticmethod
    def mem_free() -> int:
        return ChipHeap.free


def urandom(size: int) -> bytes:
    return bytes(chip.call(-1, "urandom", (size,)))


def stat(path: str) -> "Any":
    try:
        return os.stat(path)
    except OSError as error:
        raise OSError(_ENOENT) if error.errno == _WASM_ENOENT else error


def __getattr__(name: str) -> "Any":
    return getattr(os, name)


def install() -> None:
    global flash
    if sim_link.libc:
        flash = chip.Partition.flash = Flash(sys.argv[3])
        vfs.umount("/")
        vfs.mount(vfs.VfsLfs2(flash), "/")  # pyright: ignore[reportArgumentType]
    else:
        sim_driver.collect = _collect_in_javascript
        sys.modules["gc"] = ChipHeap  # pyright: ignore[reportArgumentType]
    os.chdir("/")
    sys.path[:] = ["", "/sim"]
    for name in "machine", "esp32", "time":
        sys.modules[name] = chip
    sys.modules["os"] = sys.modules[__name__]


def _collect_in_javascript() -> None:
    gc.collect()
    raise KeyboardInterrupt  # this port only collects once no Python code is running; JavaScript then calls `resume`


def resume() -> None:
    app = sim_driver.app
    if not app:
        sim_driver.boot()
    try:
        while True:
            app.power.rest(app.loop.tick())
    except SystemExit as cause:
        sim_driver.await_reset(cause)
