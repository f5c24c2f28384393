"""What a chip's flash holds, found by reading as few blocks as will tell."""

import posixpath
from dataclasses import dataclass, field
from typing import Any

from littlefs import LittleFS, UserContext
from littlefs.errors import LittleFSError

from steinreich.tools.flashing import contents, layout
from steinreich.tools.flashing.contents import Files
from steinreich.tools.flashing.loader import Chip

_FRESH_FILES = {"boot.py"}  # what MicroPython writes when it formats an empty file system
_MAX_FOLDERS = 500  # a damaged tree can hold a loop
_LFS_IO_ERROR = -5


@dataclass
class Survey:
    blank: bool = False
    other_program: bool = False  # a partition table that is not MicroPython's
    paths: list[str] = field(default_factory=list)
    files: Files = field(default_factory=dict)  # with Steinreich or its saves: main.py, and all but the program
    damaged: bool = False
    files_size: int = 0  # what the file system was made for; 0 if none mounts

    @property
    def has_steinreich(self) -> bool:
        return contents.holds_steinreich(self.paths)

    def at_risk(self, *, interrupted: bool) -> str | None:
        """What flashing would destroy, or None if it may go ahead unasked.

        After a flash that was cut off, whatever cannot be recognised is taken for its remains.
        """
        if self.other_program:
            return "another program"
        if self.has_steinreich:
            return "Steinreich with files that cannot be read" if self.damaged and not interrupted else None
        if set(self.paths) - _FRESH_FILES:
            return f"other files ({', '.join(sorted(self.paths)[:3])}{', ...' if len(self.paths) > 3 else ''})"
        if self.blank or interrupted:
            return None
        return "MicroPython without Steinreich" if self.files_size else "another program, or a damaged file system"


class _RemoteBlocks(UserContext):
    """The chip's file-system blocks for littlefs: read-only, each fetched once."""

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._blocks: dict[int, bytes] = {}
        self.failure: BaseException | None = None

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        if block not in self._blocks and block < layout.block_count(self._chip.flash_size) and not self.failure:
            try:
                self._blocks[block] = self._chip.read(layout.FILES + block * layout.BLOCK, layout.BLOCK)
            except BaseException as error:  # cannot pass through littlefs's C code, so `survey` raises it afterwards
                self.failure = error
        return bytearray(self._blocks.get(block, layout.ERASED * layout.BLOCK)[off : off + size])

    def prog(self, cfg: Any, block: int, off: int, data: bytes) -> int:
        return _LFS_IO_ERROR

    def erase(self, cfg: Any, block: int) -> int:
        return _LFS_IO_ERROR


def survey(chip: Chip) -> Survey:
    table_block = chip.read(layout.PARTITION_TABLE, layout.BLOCK)
    table = [entry for entry in layout.partitions(table_block) if entry.label != "vfs"]  # older MicroPython lists it
    found = Survey(other_program=bool(table) and not layout.is_stock(table))
    blocks = _RemoteBlocks(chip)
    # A block count of 0 takes the file system's own, which is wrong for the chip if it got another size's image.
    volume = LittleFS(context=blocks, mount=False, block_size=layout.BLOCK, block_count=0, read_size=32, prog_size=32)
    try:
        volume.mount()
        found.files_size = volume.block_count * layout.BLOCK
    except LittleFSError:
        pass
    else:
        _read_volume(volume, found)
    if blocks.failure:  # a broken line must never pass for a board without saves
        raise blocks.failure
    if layout.is_erased(table_block) and not found.files_size:
        found.blank = all(
            chip.holds(start, layout.ERASED * layout.MB) for start in range(0, chip.flash_size, layout.MB)
        )
    return found


def _read_volume(volume: LittleFS, found: Survey) -> None:
    folders = [""]
    for folder in folders:
        try:
            for entry in volume.scandir(f"/{folder}"):
                (folders if entry.type == entry.TYPE_DIR else found.paths).append(posixpath.join(folder, entry.name))
        except (LittleFSError, OSError, UnicodeError):
            found.damaged = True
        if len(folders) > _MAX_FOLDERS:
            found.damaged = True
            break
    if not found.has_steinreich and not contents.holds_saves(found.paths):  # saves outlive a deleted program
        return
    for path in found.paths:
        if path == contents.MAIN or contents.is_owned(path) or contents.is_stranger(path):
            try:
                with volume.open(f"/{path}", "rb") as file:
                    found.files[path] = bytes(file.read())  # pyright: ignore[reportArgumentType]
            except (LittleFSError, OSError):
                found.damaged = True
