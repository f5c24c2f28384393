"""Where things lie in an ESP32's flash under stock MicroPython."""

import re
import struct
from dataclasses import dataclass

from steinreich.tools.boardfile import Board
from steinreich.tools.errors import UserError

MB = 1024 * 1024
BLOCK = 4096  # the unit of erasing, and littlefs's block
ERASED = b"\xff"

BOOTLOADER = 0x1000
PARTITION_TABLE = 0x8000
APP = 0x10000
FILES = 0x200000  # the file system runs from here to the end of the chip
SUPERBLOCKS = 2 * BLOCK  # littlefs mounts only if one of its first two blocks is whole

_PARTITION = struct.Struct("<2sBBII16sI")
_PARTITION_MAGIC = b"\xaa\x50"
_APP_TYPE = 0


@dataclass(frozen=True)
class Partition:
    is_app: bool
    start: int
    end: int
    label: str


def partitions(table: bytes) -> list[Partition]:
    """The entries of a partition table; none if these bytes are not one."""
    found = []
    for magic, kind, _, start, size, label, _ in _PARTITION.iter_unpack(table[: len(table) & -_PARTITION.size]):
        if magic != _PARTITION_MAGIC:
            break
        found.append(Partition(kind == _APP_TYPE, start, start + size, label.rstrip(b"\0").decode("latin-1")))
    return found


def is_stock(table: list[Partition]) -> bool:
    """Whether this is MicroPython's table: one app, and nothing where the file system goes."""
    apps = [(entry.start, entry.end) for entry in table if entry.is_app]
    return apps == [(APP, FILES)] and all(entry.end <= FILES for entry in table)


def is_erased(data: bytes) -> bool:
    return data.count(ERASED) == len(data)


def block_count(flash_size: int) -> int:
    return (flash_size - FILES) // BLOCK


def parse_flash_size(text: str) -> int:
    match = re.fullmatch(r"([0-9]{1,3})\s*(m|mb|mib)?", text.strip().lower())
    if not match:
        raise UserError(f"{text!r} is not a flash size; write it like 4MB")
    return int(match[1]) * MB


def check_flash_size(board: Board, flash_size: int, subject: str) -> None:
    """Refuses a size that the board is never made with."""
    sizes = board.spec.FLASH_MB
    if flash_size not in [size * MB for size in sizes]:
        raise UserError(
            f"{subject} {flash_size / MB:g} MB of flash, but the board {board.id} has "
            f"{' or '.join(map(str, sizes))} MB. Is --board right? `steinreich boards` lists them."
        )
