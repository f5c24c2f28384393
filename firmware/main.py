"""Boot, and the loop that never ends. Nothing imports `network` or `bluetooth`, so the radio is never powered."""

import gc

from machine import freq

from steinreich.core.compat import const
from steinreich.firmware import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.app import App

_FAST_HZ = const(240_000_000)


def start(board: "Any") -> "App | None":
    """The firmware, ready for its first tick, or None in safe mode."""
    freq(_FAST_HZ)
    try:
        return modules.load("firmware.drivers.boot").start(board)
    finally:
        for name in "boot", "panel", "rescue":
            modules.release("firmware.drivers." + name)
        gc.collect()


def run(board: "Any") -> None:
    """Returns to the REPL in safe mode. Ctrl-C gets there too, since nothing catches KeyboardInterrupt."""
    app = start(board)
    if app:
        power = app.power
        try:
            while True:
                power.rest(app.tick())
        finally:
            if app.buttons.sound:
                app.buttons.sound.stop()
