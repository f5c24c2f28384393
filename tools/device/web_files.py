"""`os` and `open` as the firmware sees them in the web page. They note when a file may have changed."""

import builtins
import os

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ENOENT = const(2)
_WASM_ENOENT = const(44)  # this port has a number of its own for a missing file
_open = builtins.open

changed = False


def _call(function: "Any", changes: bool, *arguments: str) -> "Any":
    global changed
    changed |= changes
    try:
        return function(*arguments)
    except OSError as error:
        raise OSError(_ENOENT) if error.errno == _WASM_ENOENT else error


def open(path: str, mode: str = "r") -> "Any":
    return _call(_open, mode not in ("r", "rb"), path, mode)


def stat(path: str) -> "Any":
    return _call(os.stat, False, path)


def remove(path: str) -> None:
    _call(os.remove, True, path)


def rename(path: str, target: str) -> None:
    _call(os.rename, True, path, target)


def urandom(size: int) -> bytes:
    js = __import__("js")
    return bytes(list(js.crypto.getRandomValues(js.Uint8Array.new(size))))


def __getattr__(name: str) -> "Any":
    return getattr(os, name)
