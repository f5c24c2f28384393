"""Where the host keeps downloads and copies of boards, and how it writes them."""

import os
import time
from pathlib import Path

import platformdirs

from steinreich.tools.errors import UserError
from steinreich.tools.runtimes import cache_dir


def downloads() -> Path:
    return cache_dir() / "firmware"


def board_copies(mac: str) -> Path:
    """The folder for one chip. Windows allows no colon in a name."""
    return platformdirs.user_data_path("steinreich", appauthor=False) / "boards" / mac.replace(":", "-")


def dated(folder: Path, prefix: str, suffix: str) -> Path:
    """A name in the folder that tells the time and is not taken."""
    stem = f"{prefix}-{time.strftime('%Y%m%d-%H%M%S')}"
    path, number = folder / f"{stem}{suffix}", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}_{number}{suffix}"
    return path


def write_whole(path: Path, data: bytes) -> None:
    """Writes all of a file or none of it, and returns once it is on the disk."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        if path.exists() and not path.is_file():  # the rename would put a file in the place of a port or a pipe
            raise UserError(f"cannot write {path}: it is not a plain file")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror or error}") from None
