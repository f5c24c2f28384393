"""Boot, and the loop that never ends. Nothing imports `network` or `bluetooth`, so the radio is never powered."""

import gc

from machine import freq

from steinreich.core.compat import const
from steinreich.firmware.clock import FAST_HZ

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Board

_ROOMY_HEAP = const(150_000)  # the chip has more. With less, the firmware does without what only makes it quicker


def start(board: "Board") -> "App | None":
    """The firmware, ready for its first tick, or None in safe mode."""
    freq(FAST_HZ)
    roomy = gc.mem_free() > _ROOMY_HEAP
    if roomy:
        from steinreich.firmware import mounts

        mounts.mount_finder()
    from steinreich.firmware.drivers import boot

    app = boot.start(board, roomy)
    # The collector takes any stale word on the stack for a pointer. One into boot's code would keep all of it for ever.
    boot.__dict__.clear()
    return app


def run(board: "Board") -> None:
    """Returns to the REPL in safe mode. Ctrl-C gets there too, since nothing catches KeyboardInterrupt."""
    app = start(board)
    if app:
        power = app.power
        try:
            while True:
                power.rest(app.loop.tick())
        finally:
            if app.buttons.sound:
                app.buttons.sound.stop()
