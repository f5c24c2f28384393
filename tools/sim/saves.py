"""Keeps a simulated handheld's /data in a folder of this computer."""

import os
import re
from pathlib import Path
from typing import Self

import filelock
import platformdirs

from steinreich.tools.boardfile import Board
from steinreich.tools.build import BLOCK_SIZE
from steinreich.tools.errors import UserError
from steinreich.tools.outputs import check_folder
from steinreich.tools.sim.handheld import Handheld

_STORED = re.compile(r"[a-z0-9_-]+\.[01]|crash\.log")  # anything else in the folder is not ours
_LOCK = "steinreich.lock"
_MAX_BYTES = 40_000  # more than the firmware reads, so that a longer file still counts as damaged
_MAX_BLOCKS = 180  # what fits on the flash beside the firmware, with room left to save


def default_folder(board: Board) -> Path:
    """Each board is a handheld of its own, since the settings include its panel's."""
    return platformdirs.user_data_path("steinreich", appauthor=False) / "play" / board.id


def _read(folder: Path) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    blocks = 0
    for path in folder.iterdir():
        if _STORED.fullmatch(path.name) and path.is_file():
            with path.open("rb") as file:
                files[f"data/{path.name}"] = data = file.read(_MAX_BYTES)
            blocks += len(data) // BLOCK_SIZE + 1
            if blocks > _MAX_BLOCKS:
                raise UserError(f"{folder} holds more files named like saves than fit on a handheld")
    return files


class Saves:
    """Has the folder to itself until it is closed. The system lifts the lock when the process ends, however it ends.

    A folder that cannot be locked, such as a read-only one, is read but never written.
    """

    def __init__(self, folder: Path) -> None:
        check_folder(folder, "--saves")
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._lock = filelock.FileLock(folder / _LOCK)
        self._obstacle = "it has been closed"
        try:
            self._lock.acquire(blocking=False)
        except filelock.Timeout:
            raise UserError(
                f"another `steinreich play` or `sim` is using the saves in {folder}; "
                "close it, or choose another folder with --saves"
            ) from None
        except (OSError, NotImplementedError) as error:
            self._obstacle = f"it cannot be locked ({error})"
        try:
            self.files = _read(folder)  # as last read or written, by path on the device
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def keep_up(self, handheld: Handheld) -> None:
        """Write what the handheld has stored since the last call."""
        if handheld.runtime == "wasm":  # it has no flash, whose journal would tell of a change
            self.keep(handheld.files())
            handheld.live_heap()  # nothing else collects the garbage that listing the files leaves there
        elif handheld.flash.journal:
            handheld.flash.journal.clear()
            self.keep(handheld.files())

    def keep(self, files: dict[str, bytes]) -> None:
        """Write what has changed. Each file is replaced in one step."""
        if files != self.files and not self._lock.is_locked:
            raise OSError(f"nothing is written to {self._folder}, because {self._obstacle}")
        for name, data in files.items():
            if self.files.get(name) != data:
                path = self._folder / Path(name).name
                staged = path.with_name(f"{path.name}.{os.getpid()}.new")
                with staged.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                staged.replace(path)
                self.files[name] = data
        for name in self.files.keys() - files.keys():
            (self._folder / Path(name).name).unlink(missing_ok=True)
            del self.files[name]
