"""What the simulator needs on the WebAssembly port only, which has neither a heap cap nor a collector of its own."""

import builtins
import gc
import os
import sys

import sim_boot
import sim_driver
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ENOENT = const(2)
_WASM_ENOENT = const(44)


class ChipHeap:
    """Stands in for `gc` on WebAssembly, whose heap has no end. The host may say how much the chip would have free."""

    free = 1 << 20
    collect, threshold, mem_alloc = gc.collect, gc.threshold, gc.mem_alloc

    @staticmethod
    def mem_free() -> int:
        return ChipHeap.free


def _with_usual_errors(call: "Any") -> "Any":
    """This port has a number of its own for a missing file."""

    def mended(*arguments: "Any") -> "Any":
        try:
            return call(*arguments)
        except OSError as error:
            raise OSError(_ENOENT) if error.errno == _WASM_ENOENT else error

    return mended


def install() -> None:
    sim_boot.install()
    sim_boot.stat = _with_usual_errors(os.stat)  # pyright: ignore[reportAttributeAccessIssue] (it stands in for `os`)
    builtins.open = _with_usual_errors(open)
    sys.modules["gc"] = ChipHeap  # pyright: ignore[reportArgumentType]
    sim_driver.collect = _collect_in_javascript


def _collect_in_javascript() -> None:
    gc.collect()
    raise KeyboardInterrupt  # this port only collects once no Python code is running; JavaScript then calls `resume`


def resume() -> None:
    app = sim_driver.app
    if not app:
        sim_driver.boot()
    try:
        while True:
            app.power.rest(app.loop.tick())
    except SystemExit as cause:
        sim_driver.await_reset(cause)
