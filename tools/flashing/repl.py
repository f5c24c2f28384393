"""A board that runs MicroPython, through mpremote's raw REPL."""

import ast
import hashlib
import io
import re
import struct
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from importlib import resources
from typing import Any, cast

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport
from serial import SerialBase

from steinreich.tools.errors import UserError
from steinreich.tools.flashing import contents
from steinreich.tools.flashing.console import progress
from steinreich.tools.flashing.contents import Files
from steinreich.tools.flashing.ports import PORT_ERRORS, open_port
from steinreich.tools.flashing.stock import OLDEST_VERSION

_KNOCKS = (1, 2, 4, 4)  # seconds to wait for the raw REPL; a board that has just been reset misses the first
_RESET_BEFORE_KNOCK = 2  # a sleeping board does not listen at all
_RESET_PULSE_S = 0.1
_SILENCE_S = 30  # for this long without a byte, the board is gone
_CHUNK = 1024
# A board with a battery keeps the scratch folder of a `doctor` that was cut off mounted over /data.
_HAS_PLAYED = "print('steinreich.firmware.loop' in sys.modules)"
_UNCOVER_SAVES = "import vfs\ntry:\n vfs.umount('/data')\nexcept OSError:\n pass"
# The raw REPL discards ESP-IDF's log. A line of it that gets past all the same must not be taken for an answer.
_CHIP_LOG = re.compile(r"(?:\x1b\[[0-9;]*m)?[EWI] \(\d+\) [^\r\n\x1b]*(?:\x1b\[0m)?\r*\n")


class NoReplError(UserError):
    """Nothing on the port answers as MicroPython."""


class BoardFault(UserError):
    """Code raised an exception on the board."""

    def __init__(self, traceback: str) -> None:
        self.summary = traceback.strip().rpartition("\n")[2]
        if re.match(r"OSError: (.*ENOSPC|28\b)", self.summary):
            super().__init__("the board's flash is full. `steinreich flash` clears out all but games and saves.")
        else:
            super().__init__(f"the board reports {self.summary}. `steinreich flash` renews it and keeps the saves.")


@dataclass(frozen=True)
class Facts:
    platform: str
    version: tuple[int, int, int]
    machine: str
    mpy: int  # sys.implementation._mpy
    mac: str
    free_heap: int
    files_size: int
    files_free: int


def digest(data: bytes) -> str:
    """As tools/device/inventory.py reports it."""
    return hashlib.sha256(data).hexdigest()[:16]


def device_script(name: str) -> str:
    """A script in tools/device without its docstrings and comments, which would only take time on the wire."""
    tree = ast.parse((resources.files("steinreich.tools") / "device" / f"{name}.py").read_text("utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body = node.body[1:]
    return ast.unparse(tree)


class Repl:
    """The files of a board whose program has been stopped."""

    def __init__(self, transport: SerialTransport, if_cut_off: str) -> None:
        self._transport = transport
        self._if_cut_off = if_cut_off
        self.facts = self._take_stock()
        if self.values(_HAS_PLAYED)[0]:  # the firmware mounts the flash in its own way, and Ctrl-C may have locked that
            self.soft_reset()

    def _take_stock(self) -> Facts:
        self.run(device_script("inventory"))
        facts = Facts(**self.values("facts()")[0])
        if facts.version >= OLDEST_VERSION:  # an older one may lack `vfs`, and has never run the games
            self.run(_UNCOVER_SAVES)
        return facts

    @contextmanager
    def _talking(self) -> Iterator[None]:
        """Turns whatever goes wrong on the board or on the line into advice."""
        try:
            yield
        except TransportExecError as error:
            raise BoardFault(error.error_output) from None
        except (TransportError, SyntaxError, ValueError, struct.error, *PORT_ERRORS) as error:
            if isinstance(error.__context__, TransportExecError):  # mpremote makes a board's file errors the host's
                raise BoardFault(error.__context__.error_output) from None
            self._transport.in_raw_repl = False
            raise UserError(
                f"the connection to the board on {self._transport.device_name} was lost or garbled. {self._if_cut_off}"
            ) from None

    def run(self, code: str) -> str:
        with self._talking():
            output, error = self._transport.exec_raw(code, timeout=_SILENCE_S)
        if error:
            raise BoardFault(error.decode(errors="replace"))
        return _CHIP_LOG.sub("", output.decode(errors="replace"))

    def values(self, code: str) -> list[Any]:
        """The literals that the code prints, one a line."""
        with self._talking():
            return [ast.literal_eval(line) for line in self.run(code).splitlines()]

    def hashes(self) -> dict[str, str | None]:
        """The digest of each file; None for one that cannot be read."""
        return dict(self.values("hashes()"))

    def read(self, paths: Iterable[str], hashes: dict[str, str | None], label: str | None = None) -> Files:
        """The readable files among the paths, each checked against its hash."""
        paths = [path for path in sorted(paths) if hashes.get(path)]
        files = {}
        with progress(label if paths else None, len(paths)) as advance, self._talking():
            for path in paths:
                files[path] = bytes(self._transport.fs_readfile(path, _CHUNK))
                if digest(files[path]) != hashes[path]:
                    raise TransportError(f"{path} arrived garbled")
                advance(len(files))
        return files

    def stage(self, files: Files, hashes: dict[str, str | None], label: str | None) -> None:
        """Sends files to the staging folder and checks them there. What an earlier try left whole is not sent again."""
        wanted = {_staged(path): data for path, data in files.items()}
        for path in hashes:
            if path.startswith(f"{contents.STAGING}/") and path not in wanted:
                self.remove(path)
        if not wanted:
            return
        missing = {path: data for path, data in wanted.items() if hashes.get(path) != digest(data)}
        self.run(f"make_folders('{contents.STAGING}/')")
        sent = 0
        with progress(label, sum(map(len, missing.values()))) as advance, self._talking():
            for path, data in missing.items():
                self._transport.fs_writefile(path, data, _CHUNK, lambda done, _, before=sent: advance(before + done))
                sent += len(data)
            arrived = dict(self.values(f"hashes({contents.STAGING!r})"))
            if any(arrived.get(path) != digest(data) for path, data in wanted.items()):
                raise TransportError("a file arrived garbled")

    def commit(self, path: str, target: str | None = None) -> None:
        """Moves a staged file into place, all at once."""
        self.run(f"move({_staged(path)!r}, {target or path!r})")

    def remove(self, path: str) -> None:
        self.run(f"remove({path!r})")

    def soft_reset(self) -> None:
        """Empties the heap, without starting main.py."""
        with self._talking(), redirect_stdout(io.StringIO()):
            self._transport.enter_raw_repl(soft_reset=True, timeout_overall=_SILENCE_S)
        self.facts = self._take_stock()


def _staged(path: str) -> str:
    """The staging folder is flat: in littlefs every folder costs two blocks, and time."""
    return f"{contents.STAGING}/{digest(path.encode())}"


@contextmanager
def connect(port: str, if_cut_off: str) -> Iterator[Repl]:
    """Stops the board's program, and starts it again afterwards. `if_cut_off` is the advice for a pulled cable."""
    transport = _open(port)
    try:
        _enter_raw_repl(transport, port)
        yield Repl(transport, if_cut_off)
    finally:
        with suppress(TransportError, *PORT_ERRORS), redirect_stdout(io.StringIO()):
            if transport.in_raw_repl:
                _restart(transport)
        with suppress(*PORT_ERRORS):
            transport.close()
        transport.serial.close()


def _line(transport: SerialTransport) -> SerialBase:
    return cast(SerialBase, transport.serial)


def _open(port: str) -> SerialTransport:
    try:
        transport = SerialTransport(port, timeout=_SILENCE_S)
    except (TransportError, ValueError):
        open_port(port).close()  # mpremote hides the cause, and this raises it
        raise UserError(f"{port} would not open just now; try again") from None
    with suppress(NotImplementedError):
        _line(transport).write_timeout = _SILENCE_S
    return transport


def _enter_raw_repl(transport: SerialTransport, port: str) -> None:
    for knock, seconds in enumerate(_KNOCKS):
        if knock == _RESET_BEFORE_KNOCK:
            _pulse_reset(transport)
        # mpremote prints what it heard instead of the prompt.
        with suppress(TransportError, *PORT_ERRORS), redirect_stdout(io.StringIO()):
            _line(transport).timeout = seconds
            transport.enter_raw_repl(soft_reset=False, timeout_overall=seconds)
            _line(transport).timeout = _SILENCE_S
            return
    raise NoReplError(
        f"the board on {port} does not open MicroPython's raw REPL.\n"
        "  - Wake it with a button, or press its reset button, and try again.\n"
        "  - Or start it in safe mode: hold OK for five seconds while you switch it on.\n"
        "  - Close any serial monitor. If the board is new or was cut off while flashing, run `steinreich flash`."
    )


def _pulse_reset(transport: SerialTransport) -> None:
    """With DTR off, RTS holds the chip in reset. No game is lost: each is saved after every turn."""
    with suppress(*PORT_ERRORS):
        for holding in (True, False):
            _line(transport).rts = holding
            _line(transport).dtr = False  # after RTS, which some Windows drivers send only along with DTR
            time.sleep(_RESET_PULSE_S)


def _restart(transport: SerialTransport) -> None:
    transport.enter_raw_repl(soft_reset=False, timeout_overall=_KNOCKS[-1])  # stops what Ctrl-C left running
    transport.exec_raw_no_follow("import machine\nmachine.reset()")
