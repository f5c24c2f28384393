"""Puts the simulated hardware in place on real MicroPython. It also stands in for `os`, to seed `urandom`."""

import os
import sys

import sim_machine as chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def urandom(size: int) -> bytes:
    return bytes(chip.call(-1, "urandom", (size,)))


def __getattr__(name: str) -> "Any":
    return getattr(os, name)


def install() -> None:
    os.chdir("/")
    sys.path[:] = ["", "/sim"]
    for name in "machine", "esp32", "time":
        sys.modules[name] = chip
    sys.modules["os"] = sys.modules[__name__]
