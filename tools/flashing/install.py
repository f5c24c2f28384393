"""Flashing a board so that its saves survive, wherever the work is cut off.

The order is what makes that true:

1. The saves are copied to the host, and a note beside the copy says that a flash is under way.
2. MicroPython is written. The old file system is still whole.
3. The file system's superblocks are erased, its body is written, and the new superblocks go in last.
4. The note is removed.

So a file system that mounts is always a whole one, and its saves are the newest. If none does, the note finds the copy.
"""

import struct
import time
from dataclasses import dataclass
from pathlib import Path

from steinreich.tools import build
from steinreich.tools.errors import UserError
from steinreich.tools.flashing import backups, contents, folders, layout, loader
from steinreich.tools.flashing.console import confirm, need_yes, progress, say
from steinreich.tools.flashing.contents import Choices, Files
from steinreich.tools.flashing.loader import Chip, LinkError
from steinreich.tools.flashing.ports import driver_advice
from steinreich.tools.flashing.survey import Survey, survey
from steinreich.tools.typed import counted

DEFAULT_BAUD = 460_800

_SLOWER_BAUDS = (230_400, 115_200, 57_600)
_TRIES = 3
_PAUSE_S = 2  # for a port that dropped out to come back
_UNFINISHED = "unfinished.txt"  # holds the name of the copy, or nothing if there was nothing to copy


@dataclass
class _Plan:
    mac: str
    volume: bytes
    copy: Path | None


@dataclass
class Installation:
    """One run of `flash`, over as many connections as it takes."""

    choices: Choices
    firmware: bytes
    yes: bool = False
    save_flash: Path | None = None
    _plan: _Plan | None = None
    _agreed_for: str | None = None

    def run(self, port: str, baud: int) -> None:
        bauds = [baud, *(slower for slower in _SLOWER_BAUDS if slower < baud)][:_TRIES]
        fault = None
        for rate in bauds:
            if fault:
                say(f"That failed ({fault}). Trying again at {rate} baud.")
                time.sleep(_PAUSE_S)
            connected = False
            try:
                with loader.connect(port, rate) as chip:
                    connected = True
                    self._install(chip, port)
                return
            except LinkError as error:
                fault = str(error)
            except UserError as error:
                if connected or not fault:
                    raise
                raise UserError(f"flashing was cut off ({fault}). {self._state()}\nOn trying again, {error}") from None
            except KeyboardInterrupt:
                say(self._state())
                raise
        advice = driver_advice(port) or "Try a shorter cable, or another USB socket without a hub."
        raise UserError(f"flashing failed even at {bauds[-1]} baud ({fault}).\n{advice} {self._state()}")

    def _state(self) -> str:
        if self._plan is None:
            return "Nothing was written to the board."
        if self._plan.copy is None:
            return "Run the same command again to finish."
        return f"Run the same command again to finish; it will put back the saves, which are safe in {self._plan.copy}"

    def _install(self, chip: Chip, port: str) -> None:
        if self._plan is None:
            say(f"Found {chip.description} with {chip.flash_size / layout.MB:g} MB of flash on {port}, MAC {chip.mac}.")
            layout.check_flash_size(self.choices.board, chip.flash_size, "this chip has")
            self._plan = self._make_plan(chip)
        elif chip.mac != self._plan.mac:
            raise UserError(f"another board is on {port} now; plug the first one in again. {self._state()}")
        _write(chip, self.firmware, self._plan.volume)
        (folders.board_copies(chip.mac) / _UNFINISHED).unlink(missing_ok=True)
        chip.reset()

    def _make_plan(self, chip: Chip) -> _Plan:
        """Settles what to write, and secures all that writing it would destroy."""
        note = folders.board_copies(chip.mac) / _UNFINISHED
        say("Looking at what the board holds.")
        found = survey(chip)
        self._get_consent(chip, found, interrupted=note.exists())
        owned = {path: data for path, data in found.files.items() if contents.is_owned(path)}
        if note.exists():
            owned = _with_earlier_copy(note, owned, found)
        data = {path: data for path, data in owned.items() if path.startswith(contents.DATA)}
        volume = build.littlefs_image(self.choices.files(owned) | data, layout.block_count(chip.flash_size))
        strangers = contents.strangers(found.files)
        copy = backups.keep_copy(owned | strangers, chip.mac) if owned or strangers else None
        folders.write_whole(note, copy.name.encode() if copy else b"")
        self._announce(found, owned, strangers, copy)
        return _Plan(chip.mac, volume, copy)

    def _announce(self, found: Survey, owned: Files, strangers: Files, copy: Path | None) -> None:
        earlier = contents.board_id(found.files.get(contents.MAIN, b""))
        if earlier and earlier != self.choices.board.id:
            say(f"This board was flashed as {earlier} and now becomes {self.choices.board.id}.")
        if contents.saves(owned):
            say(f"Keeping the saves ({contents.describe(owned)}). There is a copy in {copy}")
        if strangers:
            say(f"Moving {counted(len(strangers), 'other file')} off the board, into {copy}")
        for line in self.choices.kept(owned):
            say(line)

    def _get_consent(self, chip: Chip, found: Survey, *, interrupted: bool) -> None:
        if not self.yes and self._agreed_for != chip.mac:
            if at_risk := found.at_risk(interrupted=interrupted):
                advice = ", and --save-flash FILE to keep a copy of its flash first"
                need_yes(f"the board holds {at_risk}", "overwrite it", advice)
                if not self.save_flash and confirm("Keep a copy of its whole flash first?", default=True):
                    self.save_flash = folders.dated(folders.board_copies(chip.mac), "flash", ".bin")
            contents.confirm_board(self.choices.board, found.files)
            self._agreed_for = chip.mac  # a retry does not ask again
        if self.save_flash:
            with progress("Copying the flash", chip.flash_size) as advance:
                folders.write_whole(self.save_flash, chip.read(0, chip.flash_size, advance))
            say(f'Copied the flash. To put it back: esptool write-flash 0 "{self.save_flash}"')
            self.save_flash = None


def _with_earlier_copy(note: Path, on_board: Files, found: Survey) -> Files:
    """The owner's files after a flash that was cut off. The board may have been played since, so its saves win."""
    name = note.read_text("utf-8", "replace").strip()
    if not name:
        return on_board
    try:
        copy = backups.read_backup(note.with_name(name))
    except (UserError, OSError) as error:
        if found.has_steinreich and not found.damaged:
            return on_board
        raise UserError(
            f"the last flash of this board was cut off, and the copy of its saves cannot be read: {error}\n"
            f"To flash without them, delete {note}"
        ) from None
    owned = contents.overlay(copy, on_board)
    if owned != on_board:
        say("The last flash of this board was cut off. Taking the saves from the copy that it made.")
    return owned


def _write(chip: Chip, firmware: bytes, volume: bytes) -> None:
    program = firmware.ljust(layout.FILES - layout.BOOTLOADER, layout.ERASED)
    with progress("Writing MicroPython", len(program)) as advance:
        chip.write(layout.BOOTLOADER, program, advance)
    body = volume[layout.SUPERBLOCKS :]
    with progress("Writing the games", len(body)) as advance:
        _erase_superblocks(chip)
        chip.write(layout.FILES + layout.SUPERBLOCKS, body, advance)
        chip.write(layout.FILES, volume[: layout.SUPERBLOCKS])
    image = program + volume
    with progress("Verifying", len(image)) as advance:
        for start in range(0, len(image), layout.MB):
            if not chip.holds(layout.BOOTLOADER + start, image[start : start + layout.MB]):
                raise LinkError("the flash does not hold what was written")
            advance(min(start + layout.MB, len(image)))


def _erase_superblocks(chip: Chip) -> None:
    """The older one goes first: left alone, it would mount as an earlier state of the saves."""
    pair = (layout.FILES, layout.FILES + layout.BLOCK)
    for address in sorted(pair, key=lambda block: struct.unpack("<I", chip.read(block, 4))):  # its revision count
        chip.erase(address, layout.BLOCK)
