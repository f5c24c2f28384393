"""Keeps a payload safe from power cuts, in two files that are written in turn.

A file is b"StR", a version byte, a 32-bit sequence number, the payload, and the CRC-32 of all that; numbers are
little-endian. Every version keeps the first four bytes and the last four, so a newer file is never taken for a
damaged one.
"""

import os
from binascii import crc32
from struct import pack

from steinreich.firmware.storage_layout import (
    EMPTY,
    FILE_CHECKSUM,
    FILE_HEADER,
    FILE_MAX_BYTES,
    FILE_VERSION,
    NEWER,
    OK,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    _T = TypeVar("_T")


def header_of(sequence: int) -> bytes:
    return pack("<3sBI", b"StR", FILE_VERSION, sequence)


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
        from steinreich.firmware.storage_reader import read_slots

        value, self.status, self._sequence, self._slot = read_slots(self._path, parse)
        return value

    def save(self, payload: "bytes | bytearray") -> bool:
        """False if nothing was saved. The payload saved before is then still there."""
        try:
            if self._sequence < 0:
                self.load()
            if self.status == NEWER or len(payload) > FILE_MAX_BYTES - FILE_HEADER - FILE_CHECKSUM:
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
            header = header_of(self._sequence + 1)
            checksum = pack("<I", crc32(payload, crc32(header)))
            with open(self._path % self._slot, "wb") as file:
                if (
                    file.write(header) + file.write(payload) + file.write(checksum)
                    < len(payload) + FILE_HEADER + FILE_CHECKSUM
                ):
                    return False
        except (OSError, MemoryError):
            return False
        self._sequence += 1
        self._slot ^= 1
        self.status = OK
        return True
