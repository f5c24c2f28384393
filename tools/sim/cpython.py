"""The CPython runtime. The firmware's endless loop gets a thread, which runs only while the host waits for it."""

import queue
import threading
import traceback
from types import ModuleType
from typing import Any

from steinreich.tools.boardfile import Board
from steinreich.tools.sim import protocol
from steinreich.tools.sim.flash import Flash
from steinreich.tools.sim.interpreter import Interpreter, stand_in
from steinreich.tools.sim.protocol import FirmwareError, HardwareFault
from steinreich.tools.sim.runtime import PATIENCE_SECONDS, Handler, Runtime
from steinreich.tools.sim.volume import ChargedBlocks, Volume

_HARDWARE = {
    "machine": (
        "Pin",
        "SPI",
        "PWM",
        "ADC",
        "I2C",
        "RTC",
        "freq",
        "lightsleep",
        "soft_reset",
        "reset_cause",
        "SOFT_RESET",
    ),
    "esp32": ("Partition", "wake_on_gpio", "WAKEUP_ALL_LOW", "WAKEUP_ANY_HIGH"),
    "time": ("ticks_ms", "ticks_us", "ticks_add", "ticks_diff", "sleep_ms", "sleep_us"),
}
_FILE_CALLS = ("stat", "statvfs", "listdir", "mkdir", "remove", "rename")


class _Halt(BaseException):
    """Unwinds the firmware past its own handlers."""


class CPython(Runtime):
    def __init__(self, board: Board, flash: Flash, handle: Handler) -> None:
        self.tracebacks: list[str] = []
        self.imported: list[str] = []
        self.interpreter = python = Interpreter(board, self._loaded)
        self._handle = handle
        self._unread = bytearray()
        self._orders: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._reports: queue.SimpleQueue[BaseException | None] = queue.SimpleQueue()

        python.built_in["sim_link"] = stand_in("sim_link", post=self._post, receive=self._receive)
        chip = python.load("sim_machine")
        for name, members in _HARDWARE.items():
            python.built_in[name] = stand_in(name, **{member: getattr(chip, member) for member in members})
        self._blocks = ChargedBlocks(flash, chip.spend)
        volume = Volume(self._blocks)
        python.builtins["open"] = volume.open
        python.built_in["os"] = stand_in(
            "os",
            urandom=lambda size: bytes(chip.call(-1, "urandom", (size,))),
            **{name: getattr(volume, name) for name in _FILE_CALLS},
        )
        self.driver: Any = python.load("sim_driver")
        self._thread = threading.Thread(target=self._run, name="firmware", daemon=True)
        serve = self.driver._serve
        # Firmware that a test calls directly runs on the test's thread, which must not wait for the test's orders.
        self.driver._serve = lambda *state: serve(*state) if self._on_own_thread() else None
        self._thread.start()
        self._wait()

    def _on_own_thread(self) -> bool:
        return threading.current_thread() is self._thread

    def _loaded(self, module: ModuleType) -> None:
        self.imported.append(module.__name__)
        if module.__name__ == "steinreich.firmware.crash":  # its log leaves values out, so keep whole tracebacks
            log = module.log

            def kept(error: BaseException) -> Any:
                self.tracebacks.append("".join(traceback.format_exception(error)))
                return log(error)

            vars(module)["log"] = kept

    def _run(self) -> None:
        try:
            self.driver.boot()
        except _Halt as halt:
            self._reports.put(halt.__cause__)
        except BaseException as error:
            self._reports.put(error)

    def _post(self, event: int, slot: int, value: int, data: Any, ms: int, us: int) -> int:
        payload = b"" if data is None else data.encode() if isinstance(data, str) else memoryview(data).tobytes()
        try:
            self._unread += self._handle(event, slot, value, payload, ms * 1000 + us) or b""
        except Exception as error:
            if self._on_own_thread():
                raise _Halt from error
            raise
        if event == protocol.DONE:
            self._reports.put(None)
            order = self._orders.get()
            if order is None:
                self._blocks.failing = True  # nothing that runs while the stack unwinds may reach the flash
                self._handle = _unplugged
                raise _Halt
            self._unread += order
        return len(payload)

    def _receive(self, buffer: Any) -> None:
        target = memoryview(buffer).cast("B")
        target[:] = self._unread[: len(target)]
        del self._unread[: len(target)]

    def _wait(self) -> None:
        try:
            error = self._reports.get(timeout=PATIENCE_SECONDS)
        except queue.Empty:
            raise FirmwareError("the firmware hangs") from None
        if isinstance(error, HardwareFault):
            raise error
        if error:
            raise FirmwareError("".join(traceback.format_exception(error))) from error

    def order(self, order: bytes) -> None:
        self._orders.put(order)
        self._wait()

    def console(self) -> str:
        return self.interpreter.console.getvalue()

    def fail_flash(self, failing: bool) -> None:
        self._blocks.failing = failing

    def close(self) -> None:
        self._orders.put(None)


def _unplugged(*_: object) -> None:
    raise FirmwareError("the power is off")
