"""Keeps control characters off the terminal, where they could recolour, reorder or overwrite what it shows."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

# The C0 and C1 controls, Unicode's line separators, and the marks that change the direction of writing.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def printable(value: object) -> str:
    """The value on one line, with each control character spelled out as Python would write it."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], str(value))


class _Guard:
    """A text stream that spells out every control character except the ends of lines."""

    def __init__(self, stream: TextIO, broken_names: list[str]) -> None:
        self._stream, self._broken_names = stream, broken_names
        self.rich_proxied_file = stream  # rich looks for this name, and draws its progress bars there

    def write(self, text: str) -> int:
        shown = text
        for name in self._broken_names:
            shown = shown.replace(name, printable(name))
        self._stream.write("\n".join(map(printable, re.split("\r?\n", shown))))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def guarded(arguments: Iterable[str]) -> Iterator[None]:
    """Guards stdout and stderr. A line break is spelled out only within a file's name from `arguments`."""
    names = [name for argument in arguments for name in re.split(r"[/\\=]", argument) if "\n" in name and name.strip()]
    out: Any = sys.stdout and _Guard(sys.stdout, names)  # a program without a console has no streams
    err: Any = sys.stderr and _Guard(sys.stderr, names)
    with redirect_stdout(out), redirect_stderr(err):
        yield
