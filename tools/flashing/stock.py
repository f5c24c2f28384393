"""The official MicroPython build: downloading the pinned one, and checking one that the user brings."""

import hashlib
import http.client
import io
import re
import ssl
import struct
import urllib.error
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from esptool.bin_image import ESP32FirmwareImage
from esptool.targets import ROM_LIST
from esptool.util import FatalError

from steinreich.tools.boardfile import Board
from steinreich.tools.errors import UserError
from steinreich.tools.flashing import folders, layout
from steinreich.tools.flashing.console import progress

OLDEST_VERSION = (1, 28)

_TIMEOUT_S = 30
_CHUNK = 32 * 1024
_IMAGE_MAGIC = b"\xe9"
_SPIRAM_BUILD = b"module with SPIRAM"  # in its name for the machine
_SPIRAM_PINS = {16, 17}
_CHIP_ID = slice(12, 14)  # in an image's header


@dataclass(frozen=True)
class Release:
    url: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]

    def matches(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256


PINNED = Release(
    "https://micropython.org/resources/firmware/ESP32_GENERIC-20260824-v1.29.0.bin",
    1_790_544,
    "e67ad6015a0a504c1fec9aa9bbf589d0432ed28e62546f4f8dd8a147f8bd95f6",
)


def load_firmware(path: Path | None) -> bytes:
    """The bytes to write at `layout.BOOTLOADER`: the user's file, or else the pinned release."""
    if path is None:
        return _cached_or_downloaded(PINNED)
    with path.open("rb") as file:
        data = file.read(layout.FILES)
    if fault := _fault(data):
        raise UserError(f"{path} {fault}. The right file is {PINNED.url}")
    return data


def check_pins(board: Board, firmware: bytes) -> None:
    """Refuses a MicroPython, given as its file or its name for the machine, that lacks a pin of the board."""
    if _SPIRAM_BUILD in firmware and (taken := board.pins & _SPIRAM_PINS):
        raise UserError(
            f"the board {board.id} needs pin {min(taken)}, which MicroPython's SPIRAM build keeps for itself. "
            "`steinreich flash` without --firmware installs the plain build."
        )


def _cached_or_downloaded(release: Release) -> bytes:
    cached = folders.downloads() / release.name
    if cached.is_file() and release.matches(data := cached.read_bytes()):
        return data
    try:
        data = _download(release)
    except urllib.error.HTTPError as error:
        fault = f"the server answered {error.code} {error.reason}"
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        if isinstance(reason, ssl.SSLCertVerificationError):
            fault = "the server's certificate could not be checked (on macOS, run Python's Install Certificates)"
        else:
            fault = f"no network connection to the server ({reason})"
    else:
        if release.matches(data):
            folders.write_whole(cached, data)
            return data
        if len(data) < release.size:
            fault = f"the download was truncated after {len(data):,} of {release.size:,} bytes"
        else:
            fault = "the download has the wrong SHA-256 hash, so it is not the official file"
    raise UserError(
        f"cannot fetch MicroPython: {fault}.\n"
        f"Check the network and try again, or get {release.url} another way and pass it with --firmware FILE."
    )


def _download(release: Release) -> bytes:
    data = b""
    with (
        urllib.request.urlopen(release.url, timeout=_TIMEOUT_S) as response,
        progress("Downloading MicroPython", release.size) as advance,
    ):
        while len(data) <= release.size and (chunk := response.read(_CHUNK)):
            data += chunk
            advance(len(data))
    return data


def _fault(data: bytes) -> str | None:
    """What is wrong with a firmware file, worded to follow its name."""
    if not data:
        return "is empty"
    if layout.is_erased(data[: layout.BOOTLOADER]) and data[layout.BOOTLOADER :].startswith(_IMAGE_MAGIC):
        return "is an image of a whole flash, not MicroPython's .bin file"
    if not data.startswith(_IMAGE_MAGIC):
        return "is not ESP32 firmware"
    if chip_id := int.from_bytes(data[_CHIP_ID], "little"):
        chip = next((f"the {rom.CHIP_NAME}" for rom in ROM_LIST if getattr(rom, "IMAGE_CHIP_ID", 0) == chip_id), None)
        return f"is for another chip ({chip or 'not an ESP32 at all'}); these boards have the classic ESP32"
    if len(data) > layout.FILES - layout.BOOTLOADER:
        return "is too large: it would run into the file system"
    version = re.search(rb"MicroPython v(\d{1,3})\.(\d{1,3})", data)
    if version and (int(version[1]), int(version[2])) < OLDEST_VERSION:
        return f"is {version[0].decode()}, and the games need {'.'.join(map(str, OLDEST_VERSION))} or later"
    app = data[layout.APP - layout.BOOTLOADER :]
    if not app:
        return "is truncated"
    table = layout.partitions(data[layout.PARTITION_TABLE - layout.BOOTLOADER :][: layout.BLOCK])
    if not table:
        return "has no partition table (MicroPython's .bin file has one, its .app-bin has not)"
    if not layout.is_stock(table):
        return "divides the flash in another way than the plain ESP32_GENERIC build of MicroPython"
    return _program_fault(data) or _program_fault(app)


def _program_fault(data: bytes) -> str | None:
    """Checks the bootloader or the app against the checksum and the hash at its end."""
    try:
        image = ESP32FirmwareImage(io.BytesIO(data))
    except (FatalError, struct.error, TypeError, RuntimeError):
        return "is truncated or damaged"
    if image.append_digest and len(image.stored_digest) < len(image.calc_digest):
        return "is truncated"
    if image.checksum != image.calculate_checksum() or (
        image.append_digest and image.stored_digest != image.calc_digest
    ):
        return "is damaged: its checksum does not match"
    return None
