"""A whole stand-in board behind the fake Web Serial port: the loader, and real MicroPython if the flash holds it."""

import os
import select
import termios
import threading
from contextlib import suppress

from steinreich.tools import build
from steinreich.tools.web import packages
from support.esp32_images import FILES, files_in, firmware
from support.esp32_loader import Esp32, read_stubs
from support.repl_board import ReplBoard

MICROPYTHONS = {version: firmware(version, size=150_000) for version in ("1.28.0", "1.29.0")}


class Cable:
    """`options` are those of `Esp32`. `repl` has those of `ReplBoard`, for each time that MicroPython starts."""

    def __init__(self, image, flash=None, repl=None, **options):
        self.chip = Esp32(flash, **options)
        self.chip.stubs = read_stubs([packages.shipped() / "esptool-js/lib/targets/stub_flasher/esp32.json"])
        self.chip.switch_on()
        self.busy = False  # another program has the port
        self.is_open = False
        self.sent_to_repl = 0
        self.garble = lambda data: data
        self._image, self._repl_options = image, repl or {}
        self._repl = None
        self._ends = {self.chip: os.open(self.chip.port, os.O_RDWR | os.O_NOCTTY)}
        self._lines = {"dtr": False, "rts": False}
        self._lock = threading.RLock()
        self._opening = 0

    @property
    def flash(self):
        self._stop_micropython()
        return self.chip.flash

    @property
    def files(self):
        return files_in(self.flash[FILES:])

    @property
    def mute(self):
        program = self.chip.flash[0x10000:FILES]
        return self.chip.mode == "app" and not any(program.startswith(each[0xF000:]) for each in MICROPYTHONS.values())

    def open(self, baud):
        """Returns what the board sends, piece by piece, until the port is closed or the cable comes out."""
        if self.busy or self.is_open:
            raise OSError("Failed to open serial port.")
        with suppress(termios.error):
            settings = termios.tcgetattr(self._ends[self.chip])
            settings[4] = settings[5] = getattr(termios, f"B{baud}", settings[5])
            termios.tcsetattr(self._ends[self.chip], termios.TCSAFLUSH, settings)
        self.is_open = True
        self._opening += 1
        return self._incoming(self._opening)

    def _incoming(self, opening):
        while True:
            with suppress(OSError):
                select.select(list(self._ends.values()), [], [], 0.01)
            with self._lock:
                if not self.is_open or opening != self._opening:
                    return
                try:
                    pieces = [os.read(end, 65536) for end in select.select(list(self._ends.values()), [], [], 0)[0]]
                except OSError:
                    return
            if not all(pieces):
                return
            yield from pieces

    def close(self):
        self.is_open = False

    def write(self, data):
        if self.chip.mode != "app":
            end = self._ends[self.chip]
        elif self.mute:
            return
        else:
            end = self._start_micropython()
            self.sent_to_repl += len(data)
        while data:
            data = data[os.write(end, data) :]

    def signals(self, lines):
        self._lines |= lines
        if self._lines == {"dtr": False, "rts": True}:
            self._stop_micropython()
        self.chip.set_lines(**self._lines)

    def _start_micropython(self):
        """It starts when it is first spoken to. Like the real one, it formats a flash that has no file system."""
        with self._lock:
            if not self._repl:
                volume = self.chip.flash[FILES:]
                if b"littlefs" not in volume[:8192]:
                    volume = build.littlefs_image({"boot.py": b"# boot"}, len(volume) // 4096)
                self._image.write_bytes(volume)
                self._repl = ReplBoard(self._image, **self._repl_options)
                self._repl.garble = self.garble
                self._ends[self._repl] = os.open(self._repl.port, os.O_RDWR | os.O_NOCTTY)
                self._repl.switch_on()
            return self._ends[self._repl]

    def _stop_micropython(self):
        with self._lock:
            if self._repl:
                os.close(self._ends.pop(self._repl))
                self._repl.unplug()
                self._repl = None
                self.chip.flash[FILES:] = self._image.read_bytes()

    def unplug(self):
        self.close()
        self._stop_micropython()
        self.chip.unplug()
        with self._lock:
            os.close(self._ends.pop(self.chip))
