"""What the installer page downloads: MicroPython, and for each board its files and its file-system images."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from steinreich.tools import build
from steinreich.tools.boardfile import Board
from steinreich.tools.flashing import contents, deploy, layout, repl
from steinreich.tools.flashing.contents import Files
from steinreich.tools.flashing.stock import check_pins
from steinreich.tools.web import pictures
from steinreich.tools.web.bundles import bundle

_PIECE = 64 * 1024
_SCRATCH = layout.PARTITION_TABLE + layout.BLOCK  # from here to the program, a running chip keeps notes of its own

Pieces = Iterator[tuple[int, bytes]]  # address and contents


def _md5(data: bytes) -> str:
    return hashlib.md5(data, usedforsecurity=False).hexdigest()


def _split(address: int, data: bytes) -> Pieces:
    for start in range(0, len(data), _PIECE):
        yield address + start, data[start : start + _PIECE]


def _bundled(pieces: Iterable[tuple[int, bytes]]) -> bytes:
    """Each piece is named by its address and its MD5, which the chip can work out and a browser cannot."""
    return bundle({f"{address} {_md5(data)}": data for address, data in pieces})


def _micropython(firmware: bytes) -> Pieces:
    flash = layout.ERASED * layout.BOOTLOADER + firmware + layout.ERASED * (-len(firmware) % layout.BLOCK)
    yield layout.BOOTLOADER, flash[layout.BOOTLOADER : _SCRATCH]
    yield from _split(layout.APP, flash[layout.APP :])


def _file_system(files: Files, megabytes: int) -> Pieces:
    """Only the blocks in use, since littlefs erases one before it takes it. The superblocks come last."""
    image = build.littlefs_image(files, layout.block_count(megabytes * layout.MB))
    starts = range(layout.SUPERBLOCKS, len(image), layout.BLOCK)
    for unused, run in groupby(starts, lambda start: layout.is_erased(image[start : start + layout.BLOCK])):
        if not unused:
            blocks = list(run)
            yield from _split(layout.FILES + blocks[0], image[blocks[0] : blocks[-1] + layout.BLOCK])
    yield layout.FILES, image[: layout.SUPERBLOCKS]


def _board_files(board: Board) -> Iterator[tuple[str, bytes]]:
    yield f"{board.id}.svg", pictures.board(board).encode()
    yield f"{board.id}.bin", bundle(build.device_files(board))
    for number, panel in enumerate(board.spec.PANELS):
        files = build.device_files(board, panel=panel["controller"] if number else None)
        for megabytes in board.spec.FLASH_MB:
            yield f"{board.id}-{panel['controller']}-{megabytes}MB.bin", _bundled(_file_system(files, megabytes))


def _entry(board: Board) -> dict[str, Any]:
    spec = board.spec
    return {
        "id": board.id,
        "module": board.module_name,
        "name": spec.NAME,
        "screen": f"{spec.WIDTH}×{spec.HEIGHT}",
        "buttons": len(spec.BUTTONS),
        "touch": spec.TOUCHSCREEN is not None,
        "megabytes": spec.FLASH_MB,
        "panels": [panel["controller"] for panel in spec.PANELS],
        "mainWhileCutOff": deploy.main_while_cut_off(build.plain_files(board)).decode(),
    }


def files(boards: list[Board], firmware: bytes) -> Files:
    """The files by their path below the release's folder. `Catalogue` in page/install/types.d.ts has the keys."""
    for board in boards:
        check_pins(board, firmware)
    catalogue = {
        "boards": [_entry(board) for board in boards],
        "inventory": repl.device_script("inventory"),
        "saves": f"^{contents.SAVE.pattern}$",
        "programFolders": contents.PROGRAM_FOLDERS,
        "staging": contents.STAGING,
        "erasedMegabyte": _md5(layout.ERASED * layout.MB),
    }
    made = {"catalogue.json": json.dumps(catalogue).encode(), "micropython.bin": _bundled(_micropython(firmware))}
    made |= {name: data for board in boards for name, data in _board_files(board)}
    return {f"boards/{name}": data for name, data in made.items()}
