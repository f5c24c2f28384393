"""Keeps a simulated handheld's /data in a folder of this computer."""

import os
import re
from pathlib import Path

import platformdirs

from steinreich.tools.boardfile import Board

_STORED = re.compile(r"[a-z0-9_-]+\.[01]|crash\.log")  # anything else in the folder is not ours
_MAX_BYTES = 40_000  # more than the firmware reads, so that a longer file still counts as damaged


def default_folder(board: Board) -> Path:
    """Each board is a handheld of its own, since the settings include its panel's."""
    return platformdirs.user_data_path("steinreich", appauthor=False) / "play" / board.id


class Saves:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self.files: dict[str, bytes] = {}  # as last read or written, by path on the device
        for path in folder.iterdir():
            if _STORED.fullmatch(path.name) and path.is_file():
                with path.open("rb") as file:
                    self.files[f"data/{path.name}"] = file.read(_MAX_BYTES)

    def keep(self, files: dict[str, bytes]) -> None:
        """Write what has changed. Each file is replaced in one step."""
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
