"""Makes imports about twice as quick, by finding each module's file once.

For `import a.b`, MicroPython asks the file system about `a/b`, `a/b.py` and `a/b.mpy`, and then opens the last. Each
time littlefs reads every folder on the way, which takes much longer than reading the module. The finder is mounted as
a file system of its own. It opens the file at the first question, and answers the others from that.

MicroPython also keeps each module's path as a name for good. So the finder's folders are only digits, each of which
stands for one of its `packages`.
"""

import os
from errno import ENOENT

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

_A_FILE = const((0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))  # as `os.stat` says it

before_import: "Callable[[], None] | None" = None


class Finder:
    def __init__(self) -> None:
        self.packages: list[str] = []
        self._path = ""  # of the module that is being imported, without the extension
        self._file: BinaryIO | None = None

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def ilistdir(self, path: str) -> "Iterator[object]":
        """To whoever lists the board's files, it is an empty folder."""
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        if "." not in path:
            if before_import:
                before_import()
            self._path = path
            try:
                self._file = open(self._on_flash(path) + ".mpy", "rb")  # noqa: SIM115 (the import closes it)
            except OSError:
                self._file = None
        if path.endswith("/__init__.py"):  # the build has compiled any that there are
            raise OSError(ENOENT)
        if not self._file or not path.startswith(self._path):
            return tuple(os.stat(self._on_flash(path)))
        if not path.endswith(".mpy"):
            raise OSError(ENOENT)
        return _A_FILE

    def open(self, path: str, mode: str) -> "BinaryIO":
        file, self._file = self._file, None
        return file or open(self._on_flash(path), "rb")

    def _on_flash(self, path: str) -> str:
        return "/" + self.packages[int(path[1:2])].replace(".", "/") + path[2:]
