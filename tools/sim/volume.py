"""`open` and `os` for firmware on CPython: real littlefs on the simulated flash, with MicroPython's manners."""

import errno
import functools
from collections.abc import Callable, Iterator
from typing import Any, ParamSpec, TypeVar

from littlefs import LittleFSError, lfs

from steinreich.tools.build import BLOCK_SIZE, Blocks
from steinreich.tools.sim.flash import Flash, mount
from steinreich.tools.sim.protocol import ERASE_US, PROGRAM_US

_FOLDER, _FILE = 0x4000, 0x8000
_LFS_FOLDER = 2
_P = ParamSpec("_P")
_R = TypeVar("_R")


def _os_errors(function: Callable[_P, _R]) -> Callable[_P, _R]:
    @functools.wraps(function)
    def wrapped(*args: _P.args, **options: _P.kwargs) -> _R:
        try:
            return function(*args, **options)
        except LittleFSError as error:
            failure = OSError(-error.code)
            failure.errno = -error.code
            raise failure from None

    return wrapped


class ChargedBlocks(Blocks):
    def __init__(self, flash: Flash, spend: Callable[[int], None]) -> None:
        super().__init__(flash.image)
        self._flash, self._spend = flash, spend
        self.failing = False

    def prog(self, cfg: Any, block: int, off: int, data: bytes) -> int:
        if self.failing:
            return -errno.EIO
        self._flash.program(block, off, data)
        self._spend(PROGRAM_US)
        return 0

    def erase(self, cfg: Any, block: int) -> int:
        if self.failing:
            return -errno.EIO
        self._flash.erase(block)
        self._spend(ERASE_US)
        return 0


class File:
    """Unbuffered, and with no finaliser: what is not closed or flushed is lost with the power."""

    def __init__(self, volume: "Volume", handle: Any, text: bool) -> None:
        self._volume, self._fs, self._handle, self._text = volume, volume.fs, handle, text

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self) -> Any:
        if self._handle is None:
            raise ValueError("I/O on a closed file")
        return self._handle

    @_os_errors
    def _read(self, size: int) -> bytes:
        handle = self._open()
        if size < 0:
            size = lfs.file_size(self._fs, handle)
        return lfs.file_read(self._fs, handle, size) if size else b""

    def read(self, size: int = -1) -> bytes | str:
        data = self._read(size)
        return data.decode() if self._text else data

    def readinto(self, buffer: Any, size: int | None = None) -> int:
        target = memoryview(buffer).cast("B")[:size]
        data = self._read(len(target))
        target[: len(data)] = data
        return len(data)

    def readline(self) -> bytes | str:
        start = self.tell()
        line = b"".join(self._read(-1).partition(b"\n")[:2])
        self.seek(start + len(line))
        return line.decode() if self._text else line

    def __iter__(self) -> Iterator[bytes | str]:
        while line := self.readline():
            yield line

    @_os_errors
    def write(self, data: Any) -> int:
        return lfs.file_write(self._fs, self._open(), data.encode() if isinstance(data, str) else bytes(data))

    @_os_errors
    def seek(self, offset: int, whence: int = 0) -> int:
        return lfs.file_seek(self._fs, self._open(), offset, whence)

    def tell(self) -> int:
        return self.seek(0, 1)

    @_os_errors
    def flush(self) -> None:
        lfs.file_sync(self._fs, self._open())

    @_os_errors
    def close(self) -> None:
        handle, self._handle = self._handle, None
        if handle is not None:
            self._volume.open_files.remove(handle)
            lfs.file_close(self._fs, handle)


class Volume:
    def __init__(self, blocks: ChargedBlocks) -> None:
        self._littlefs = mount(blocks)
        self.fs = self._littlefs.fs
        self.open_files: list[Any] = []  # littlefs links open files together, so they must outlive their users

    @_os_errors
    def open(self, path: str, mode: str = "r") -> File:
        handle = lfs.file_open(self.fs, path, mode.replace("t", ""))
        self.open_files.append(handle)
        return File(self, handle, "b" not in mode)

    @_os_errors
    def stat(self, path: str) -> tuple[int, ...]:
        found = self._littlefs.stat(path)
        return (_FOLDER if found.type == _LFS_FOLDER else _FILE, 0, 0, 0, 0, 0, found.size, 0, 0, 0)

    @_os_errors
    def statvfs(self, path: str) -> tuple[int, ...]:
        count = self._littlefs.block_count
        free = count - self._littlefs.used_block_count
        return (BLOCK_SIZE, BLOCK_SIZE, count, free, free, 0, 0, 0, 0, 255)

    @_os_errors
    def listdir(self, path: str = "/") -> list[str]:
        return self._littlefs.listdir(path)

    @_os_errors
    def mkdir(self, path: str) -> None:
        lfs.mkdir(self.fs, path)

    @_os_errors
    def remove(self, path: str) -> None:
        lfs.remove(self.fs, path)

    @_os_errors
    def rename(self, path: str, new_path: str) -> None:
        lfs.rename(self.fs, path, new_path)
