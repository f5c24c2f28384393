"""The chip in download mode, through esptool."""

import hashlib
import struct
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from esptool import cmds
from esptool.logger import log
from esptool.util import FatalError, flash_size_bytes

from steinreich.tools.errors import UserError
from steinreich.tools.flashing import layout
from steinreich.tools.flashing.ports import PORT_ERRORS, ROM_BAUD, driver_advice, open_port

Loader = Any  # esptool declares a base class that lacks the methods of the chips

# A garbled or vanished line shows up in esptool as any of these.
_LINK_FAULTS = (FatalError, StopIteration, struct.error, IndexError, *PORT_ERRORS)
_CONNECT_ATTEMPTS = 7
_PIECE = 64 * 1024
_WRONG_BOOT_MODE = (
    'The chip did reset, but into its program ("Wrong boot mode"), as a Cheap Yellow Display does on some computers. '
    "Keep BOOT held until flashing begins. A capacitor of 1 to 10 uF from EN to ground mends it for good."
)


class LinkError(Exception):
    """The loader answered at first and then failed. Another try, more slowly, may work."""


class NoLoaderError(UserError):
    """Nothing on the port answers as an ESP32's loader."""


@contextmanager
def _talking() -> Iterator[None]:
    try:
        yield
    except _LINK_FAULTS as error:
        raise LinkError(str(error).strip().partition("\n")[0].rstrip(".") or "the board fell silent") from None


class Chip:
    """A classic ESP32 that runs esptool's stub."""

    def __init__(self, esp: Loader) -> None:
        self._esp = esp
        self.description = esp.get_chip_description()
        self.mac = bytes(esp.read_mac()).hex(":")
        size = cmds.detect_flash_size(esp)
        if size is None:
            raise UserError(
                "the ESP32 answers but its flash chip does not. Take off any wire on pins 6 to 12 and try again."
            )
        self.flash_size: int = flash_size_bytes(size) or 0
        esp.flash_set_parameters(self.flash_size)

    @_talking()
    def read(self, address: int, size: int, advance: Callable[[int], None] | None = None) -> bytes:
        """Erased stretches are recognised by their hash and not sent."""
        data = bytearray()
        for start in range(address, address + size, _PIECE):
            erased = layout.ERASED * min(_PIECE, address + size - start)
            data += erased if self.holds(start, erased) else self._esp.read_flash(start, len(erased))
            if advance:
                advance(len(data))
        return bytes(data)

    @_talking()
    def holds(self, address: int, data: bytes) -> bool:
        return self._esp.flash_md5sum(address, len(data)) == hashlib.md5(data, usedforsecurity=False).hexdigest()

    @_talking()
    def write(self, address: int, data: bytes, advance: Callable[[int], None] | None = None) -> None:
        """Writes the pieces that differ, so that a reflash is quick and a retry goes on where it stopped."""
        done = 0
        while done < len(data):
            start = address + done
            piece = data[done : done + _PIECE - start % _PIECE]
            if not self.holds(start, piece):
                # Unforced, esptool vets any piece that begins like a program, as one in 256 does by chance.
                cmds.write_flash(self._esp, [(start, piece)], no_progress=True, force=start != layout.BOOTLOADER)
            done += len(piece)
            if advance:
                advance(done)

    @_talking()
    def erase(self, address: int, size: int) -> None:
        self._esp.erase_region(address, size)

    def reset(self) -> None:
        _reset(self._esp)


@contextmanager
def connect(port: str, baud: int) -> Iterator[Chip]:
    """Resets the chip into its loader. If the line fails after that, this and the chip raise LinkError."""
    log.set_verbosity("silent")  # it would break up the progress bars; `driver_advice` passes on its advice
    with closing(open_port(port)) as line:
        try:
            esp = cmds.detect_chip(line, connect_attempts=_CONNECT_ATTEMPTS)  # pyright: ignore[reportArgumentType]
        except _LINK_FAULTS as error:
            if "autodetect" in str(error):
                raise UserError(f"the chip on {port} is not an ESP32 that esptool knows") from None
            driver = driver_advice(port)
            raise NoLoaderError(
                f"the board on {port} is not in download mode.\n"
                "  - Hold its BOOT button (pin 0), press and release EN or RST, let go of BOOT, and try again.\n"
                "  - Switch the board on, try another cable, and take off any wire on pins 0, 2 and 12.\n"
                "  - If this port is another device, name the board's with --port."
                + (f"\n  - {_WRONG_BOOT_MODE}" if "Wrong boot mode" in str(error) else "")
                + (f"\n  - {driver}" if driver else "")
            ) from None
        try:
            yield _prepare(esp, port, baud)
        except UserError:
            _reset(esp)  # after a refusal, let the board run what it holds
            raise


def _reset(esp: Loader) -> None:
    with suppress(*_LINK_FAULTS):  # then the reset button does it
        cmds.reset_chip(esp, "hard-reset")


@_talking()
def _prepare(esp: Loader, port: str, baud: int) -> Chip:
    if esp.CHIP_NAME != "ESP32":
        raise UserError(f"the chip on {port} is an {esp.CHIP_NAME}; Steinreich runs only on the classic ESP32")
    if esp.get_secure_boot_enabled() or esp.get_flash_encryption_enabled():
        raise UserError(f"the chip on {port} is locked by secure boot or flash encryption and cannot run MicroPython")
    esp = cmds.run_stub(esp)
    if baud != ROM_BAUD:
        esp.change_baud(baud)
    esp.WRITE_FLASH_ATTEMPTS = 1  # its own retry would write to whichever board is on the port by then
    cmds.attach_flash(esp)
    return Chip(esp)
