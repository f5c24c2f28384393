"""Keeps a payload safe from power cuts, in two files that are written in turn.

A file is b"StR", a version byte, a 32-bit sequence number, the payload, and the CRC-32 of all that; numbers are
little-endian. Every version keeps the first four bytes and the last four, so a newer file is never taken for a
damaged one.
"""

import os
from binascii import crc32
from struct import pack, unpack_from

from steinreich.core.compat import const

OK = 0
EMPTY = 1
RECOVERED = 2  # a damaged file was passed over
DAMAGED = 3  # nothing was readable
NEWER = 4  # a later release wrote it, and it is left alone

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


class Slots:
    def __init__(self, name: str) -> None:
        self.status = EMPTY
        self._path = "/data/" + name + ".%d"
        self._sequence = -1  # not read yet
        self._slot = 0  # the file to write next

    def load(self) -> "bytes | None":
        """The newest whole payload. Sets `status`."""
        payload = None
        sequence = slot = 0
        damaged = blank = newer = False
        for i in range(2):
            size = 0
            found = None
            try:
                size = os.stat(self._path % i)[6]
                if 0 < size <= _MAX_BYTES:
                    with open(self._path % i, "rb") as file:
                        found = unpack(file.read(size))
            except OSError as error:
                size = error.errno != 2  # anything but "no such file" is damage
            if not size:
                blank = True
            elif not found:
                damaged = True
            elif found[0] > _VERSION:
                newer = True
            elif found[1] > sequence:
                _, sequence, payload = found
                slot = 1 - i
        self._sequence = sequence
        self._slot = slot
        if newer:
            self.status = NEWER
            return None
        if payload is None:
            self.status = DAMAGED if damaged else EMPTY
        else:
            # A power cut while a file is first made leaves it empty. From the second save on, both must be there.
            self.status = RECOVERED if damaged or (blank and sequence > 1) else OK
        return payload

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
            header = pack("<3sBI", b"StR", _VERSION, self._sequence + 1)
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
