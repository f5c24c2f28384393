"""The two real MicroPython runtimes, each a child process on a pair of pipes."""

import os
import select
import struct
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from mpremote.romfs import VfsRomWriter

from steinreich.tools import device, folding, runtimes
from steinreich.tools.build import compile_module
from steinreich.tools.errors import UserError
from steinreich.tools.sim import protocol
from steinreich.tools.sim.flash import Flash
from steinreich.tools.sim.protocol import FirmwareError
from steinreich.tools.sim.runtime import PATIENCE_SECONDS, Handler, Runtime

_SIZES = struct.Struct("2i")
# The device half is imported from a ROM image outside the heap, where its bytecode and names can stay.
_START = """
exec('''
import ffi, os, uctypes, vfs
rom = uctypes.bytearray_at(ffi.open(None).func("L", "malloc", "L")(os.stat("rom")[6]), os.stat("rom")[6])
open("rom", "rb").readinto(rom)
vfs.mount(vfs.VfsRom(rom), "/sim")
import sim_unix
sim_unix.install()
''', {})
__import__("sim_driver").boot()
"""


@cache
def _device_half() -> dict[str, bytes]:
    paths = sorted(Path(device.__path__[0]).glob("sim_*.py"))
    sources = folding.fold_constants({path.stem: path.read_text(encoding="utf-8") for path in paths})
    del sources["sim_codes"]  # its numbers now stand in the other modules
    return {f"{name}.mpy": compile_module(source, name, None) for name, source in sources.items()}


def _rom(files: dict[str, bytes]) -> bytes:
    writer = VfsRomWriter()
    for name, data in files.items():
        writer.mkfile(name, data)
    return bytes(writer.finalise())


class _Process(Runtime):
    def __init__(self, handle: Handler, files: dict[str, bytes]) -> None:
        if os.name == "nt":
            raise UserError("the real MicroPython runtimes need Linux or macOS; on Windows use WSL")
        self._handle = handle
        self._scratch = tempfile.TemporaryDirectory(prefix="steinreich-")
        self._root = Path(self._scratch.name, "root")
        self._log = Path(self._scratch.name, "console")
        for name, data in files.items():
            (self._root / name).parent.mkdir(parents=True, exist_ok=True)
            (self._root / name).write_bytes(data)
        (their_orders, self._orders), (self._reports, their_reports) = os.pipe(), os.pipe()
        with self._log.open("wb") as log:
            self._child = subprocess.Popen(
                self._command(str(their_orders), str(their_reports)),
                cwd=self._root,
                env=os.environ | {"MICROPYPATH": "/sim"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=(their_orders, their_reports),
                start_new_session=True,  # Ctrl-C is for the host
            )
        os.close(their_orders)
        os.close(their_reports)
        self._poll = select.poll()
        self._poll.register(self._reports, select.POLLIN)
        self._unread = bytearray()
        try:
            self._serve()
        except BaseException:
            self.close()
            raise

    def _command(self, orders: str, reports: str) -> list[str | Path]:
        raise NotImplementedError

    def _read(self, size: int) -> bytes:
        while len(self._unread) < size:
            if not self._poll.poll(PATIENCE_SECONDS * 1000):
                raise FirmwareError("the firmware hangs")
            more = os.read(self._reports, 1 << 16)
            if not more:
                raise FirmwareError(f"MicroPython ended with status {self._child.wait()}:\n{self.console()[-4000:]}")
            self._unread += more
        data = bytes(self._unread[:size])
        del self._unread[:size]
        return data

    def _send(self, data: bytes) -> None:
        while data:
            data = data[os.write(self._orders, data) :]

    def _serve(self) -> None:
        handle, event = self._handle, None
        while event != protocol.DONE:
            at, data_size = _SIZES.unpack(self._read(_SIZES.size))
            batch = memoryview(self._read(at + data_size))
            for event, slot, value, size, ms, us in protocol.EVENT.iter_unpack(batch[:at]):
                reply = handle(event, slot, value, batch[at : at + size], ms * 1000 + us)
                at += size
                if reply:
                    self._send(reply)

    def order(self, order: bytes) -> None:
        self._send(order)
        self._serve()

    def console(self) -> str:
        return self._log.read_text(errors="replace")

    def close(self) -> None:
        self._child.kill()
        self._child.wait()
        os.close(self._orders)
        os.close(self._reports)
        self._scratch.cleanup()


class MicroPython(_Process):
    """The unix port under a heap cap, with the flash mounted by its own littlefs."""

    def __init__(self, flash: Flash, handle: Handler, heap: int, version: str) -> None:
        self._heap, self._program = heap, runtimes.micropython(version)
        super().__init__(handle, {"flash": bytes(flash.image), "rom": _rom(_device_half())})

    def _command(self, orders: str, reports: str) -> list[str | Path]:
        return [self._program, "-X", f"heapsize={self._heap}", "-c", _START, orders, reports, "flash"]


class Wasm(_Process):
    """The 32-bit port. It has no littlefs, so it works on a copy of the files, and writing them takes no time."""

    def __init__(self, flash: Flash, handle: Handler) -> None:
        self._program = [runtimes.node(), Path(__file__).with_name("wasm.mjs"), runtimes.wasm()]
        super().__init__(handle, flash.files() | _device_half())

    def _command(self, orders: str, reports: str) -> list[str | Path]:
        return [*self._program, orders, reports, self._root]

    def fail_flash(self, failing: bool) -> None:
        raise NotImplementedError("the wasm runtime has no flash to fail")
