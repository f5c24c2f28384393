"""Finds the file that counts among the two of a `Slots`. Play only writes, so this is loaded only for reading."""

from binascii import crc32
from struct import pack, unpack_from

from steinreich.core.compat import const
from steinreich.core.game import Newer
from steinreich.firmware.storage import header_of
from steinreich.firmware.storage_layout import (
    DAMAGED,
    EMPTY,
    FILE_CHECKSUM,
    FILE_HEADER,
    FILE_MAX_BYTES,
    FILE_VERSION,
    NEWER,
    OK,
    RECOVERED,
    SPARE_DAMAGED,
    UNSURE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    _T = TypeVar("_T")

_NO_SUCH_FILE = const(2)
_FROM_THE_END = const(2)


def unpack(data: bytes) -> "tuple[int, int, bytes] | None":
    """A file's version, sequence number and payload, or None if it is damaged."""
    end = len(data) - FILE_CHECKSUM
    if end < FILE_HEADER or data[:3] != b"StR" or data[end:] != pack("<I", crc32(memoryview(data)[:end])):
        return None
    return data[3], unpack_from("<I", data, 4)[0], data[FILE_HEADER:end]


def _loss(sequence: int, other: bytes) -> int:
    """The status when the file with this sequence number is whole, and `other` is what is left of its twin."""
    if sequence == 1:  # the twin is made by the second save, and a power cut at that moment leaves it empty
        return RECOVERED if other else OK
    as_later = header_of(sequence + 1)
    if other[:FILE_HEADER] == as_later or unpack(as_later + other[FILE_HEADER:]):
        return RECOVERED
    as_earlier = header_of(sequence - 1)
    if other[:FILE_HEADER] == as_earlier or unpack(as_earlier + other[FILE_HEADER:]):
        return SPARE_DAMAGED
    return UNSURE


def _contents(path: str) -> bytes:
    """Empty if there is no such file. One that is too long or cannot be read gives a byte that is never whole."""
    try:
        with open(path, "rb") as file:
            size = file.seek(0, _FROM_THE_END)  # `os.stat` would read the folder a second time
            if size <= FILE_MAX_BYTES:
                file.seek(0)
                return file.read(size)
    except OSError as error:
        if error.errno == _NO_SUCH_FILE:
            return b""
    return b"?"


def read_slots(path: str, parse: "Callable[[bytes], _T]") -> "tuple[_T | None, int, int, int]":
    """The parsed payload, the status, the highest sequence number that counts, and the slot to write next."""
    files = _contents(path % 0), _contents(path % 1)
    whole = [found + (slot,) for slot, found in enumerate(map(unpack, files)) if found]
    whole.sort(reverse=True)
    highest = whole[0][1] if whole else 0
    for version, sequence, payload, slot in whole:
        try:
            if version > FILE_VERSION:
                raise Newer("file")
            value = parse(payload)
        except Newer:
            return None, NEWER, highest, 0
        except ValueError:
            continue
        if len(whole) == 1:
            return value, _loss(sequence, files[1 - slot]), highest, 1 - slot
        return value, OK if sequence == highest else RECOVERED, highest, 1 - slot
    return None, DAMAGED if any(files) else EMPTY, 0, 0
