"""Keeps a payload safe from power cuts, in two files that are written in turn.

A file is b"StR", a version byte, a 32-bit sequence number, the payload, and the CRC-32 of all that; numbers are
little-endian. Every version keeps the first four bytes and the last four, so a newer file is never taken for a
damaged one.
"""

import os
from binascii import crc32
from struct import pack, unpack_from

from steinreich.core.compat import const
from steinreich.core.game import Newer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    _T = TypeVar("_T")

OK = 0
EMPTY = 1
RECOVERED = 2  # the later file is damaged, so the earlier one was read
DAMAGED = 3  # nothing was readable
NEWER = 4  # a later release wrote it, and it is left alone
SPARE_DAMAGED = 5  # only the earlier file is damaged, so nothing is lost
UNSURE = 6  # one file is damaged or gone, and nothing shows whether it was the later one

_NO_SUCH_FILE = const(2)
_VERSION = const(1)
_HEADER = const(8)
_CHECKSUM = const(4)
_MAX_BYTES = const(32_768)


def unpack(data: bytes) -> "tuple[int, int, bytes] | None":
    """A file's version, sequence number and payload, or None if it is damaged."""
    end = len(data) - _CHECKSUM
    if end < _HEADER or data[:3] != b"StR" or data[end:] != pack("<I", crc32(memoryview(data)[:end])):
        return None
    return data[3], unpack_from("<I", data, 4)[0], data[_HEADER:end]


def _header(sequence: int) -> bytes:
    return pack("<3sBI", b"StR", _VERSION, sequence)


def _loss(sequence: int, other: bytes) -> int:
    """The status when the file with this sequence number is whole, and `other` is what is left of its twin."""
    if sequence == 1:  # the twin is made by the second save, and a power cut at that moment leaves it empty
        return RECOVERED if other else OK
    as_later = _header(sequence + 1)
    if other[:_HEADER] == as_later or unpack(as_later + other[_HEADER:]):
        return RECOVERED
    as_earlier = _header(sequence - 1)
    if other[:_HEADER] == as_earlier or unpack(as_earlier + other[_HEADER:]):
        return SPARE_DAMAGED
    return UNSURE


class Slots:
    def __init__(self, name: str) -> None:
        self.status = EMPTY
        self._path = "/data/" + name + ".%d"
        self._sequence = -1  # not read yet
        self._slot = 0  # the file to write next

    def load(self) -> "bytes | None":
        """The newest whole payload. Sets `status`."""
        return self.read(bytes)

    def read(self, parse: "Callable[[bytes], _T]") -> "_T | None":
        """What `parse` makes of the newest payload that it accepts. Sets `status`.

        It raises `Newer` for a later format, and ValueError for a payload that makes no sense.
        """
        files = self._contents(0), self._contents(1)
        whole = [found + (slot,) for slot, found in enumerate(map(unpack, files)) if found]
        whole.sort(reverse=True)
        self._sequence = whole[0][1] if whole else 0
        self._slot = 0
        for version, sequence, payload, slot in whole:
            try:
                if version > _VERSION:
                    raise Newer("file")
                value = parse(payload)
            except Newer:
                self.status = NEWER
                return None
            except ValueError:
                continue
            self._slot = 1 - slot
            if len(whole) == 1:
                self.status = _loss(sequence, files[1 - slot])
            else:
                self.status = OK if sequence == self._sequence else RECOVERED
            return value
        self._sequence = 0  # so the next save starts afresh
        self.status = DAMAGED if any(files) else EMPTY
        return None

    def _contents(self, slot: int) -> bytes:
        """Empty if there is no such file. One that is too long or cannot be read gives a byte that is never whole."""
        try:
            size = os.stat(self._path % slot)[6]
            if size <= _MAX_BYTES:
                with open(self._path % slot, "rb") as file:
                    return file.read(size)
        except OSError as error:
            if error.errno == _NO_SUCH_FILE:
                return b""
        return b"?"

    def save(self, payload: "bytes | bytearray") -> bool:
        """False if nothing was saved. The payload saved before is then still there."""
        try:
            if self._sequence < 0:
                self.load()
            if self.status == NEWER or len(payload) > _MAX_BYTES - _HEADER - _CHECKSUM:
                return False
            if not self._sequence:
                try:
                    os.mkdir("/data")
                except OSError:
                    pass
                try:
                    os.remove(self._path % 1)  # should it become readable again, its higher number would win
                except OSError:
                    pass
            header = _header(self._sequence + 1)
            checksum = pack("<I", crc32(payload, crc32(header)))
            with open(self._path % self._slot, "wb") as file:
                if file.write(header) + file.write(payload) + file.write(checksum) < len(payload) + _HEADER + _CHECKSUM:
                    return False
        except (OSError, MemoryError):
            return False
        self._sequence += 1
        self._slot ^= 1
        self.status = OK
        return True
