"""A stand-in for a board that runs MicroPython: the real unix port on a pty, with real littlefs as its root.

The unix port ends where a chip would reset, so this starts it again, and it turns Ctrl-C into a signal.
"""

import os
import signal
import subprocess
import time
import tty
from pathlib import Path

from steinreich.tools import runtimes
from support.esp32_images import files_in
from support.esp32_line import StandIn, Unplugged

BOOT = Path(__file__).with_name("repl_board_boot.py")
RUNNING, RESET, POWER_CUT = b"<running>", b"<reset>", b"<power cut>"
RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"
PATIENCE_S = 60


class ReplBoard(StandIn):
    def __init__(self, image, *, heap="160K", deaf_to=0, asleep=False, cut_after_bytes=None, cut_after_writes=-1):
        super().__init__()
        self.image = image
        self.heap = heap
        self.deaf_to = deaf_to  # how many Ctrl-Cs it misses
        self.asleep = asleep  # until it is reset
        self.cut_after_bytes = cut_after_bytes  # the cable comes out
        self.cut_after_writes = cut_after_writes  # the power fails
        self.garble = lambda data: data  # on the way to the board
        self.received = b""
        self.restarts = 0
        self._process = None

    def files(self):
        return files_in(self.image.read_bytes())

    def wait_for_restart(self, number=1):
        deadline = time.monotonic() + PATIENCE_S
        while self.restarts < number:
            assert time.monotonic() < deadline, "the board was left at its prompt"
            time.sleep(0.01)

    def reset(self, into_loader):
        self.asleep = False

    def serve(self):
        try:
            self._boot(run_main=True)
            while True:
                ready = self.readable(self._console)
                if self._console in ready:
                    self._from_board()
                elif ready:
                    self._from_host(os.read(self.master, 256))
        finally:
            self._halt()

    def _from_host(self, data):
        self.received += data
        if self.cut_after_bytes is not None and len(self.received) > self.cut_after_bytes:
            raise Unplugged
        if self._running and b"\x03" in data and not self.asleep:
            self.deaf_to -= 1
            if self.deaf_to < 0:
                self._process.send_signal(signal.SIGINT)
                self._until(b">>> ")
                self._running = False
        if not self._running:
            os.write(self._console, self.garble(data))

    def _from_board(self):
        data = self._read()
        if POWER_CUT in data:
            raise Unplugged
        if RESET in data:
            self.to_host(data.partition(RESET)[0])
            self._boot(run_main=True)
            self.restarts += 1
        elif data:
            self.to_host(data)
        else:
            self._boot(run_main=False)
            os.write(self._console, b"\x01")
            self._until(RAW_BANNER + b">")
            self.to_host(b"MPY: soft reboot\r\n" + RAW_BANNER + b">")

    def _boot(self, run_main):
        self._halt()
        self._console, terminal = os.openpty()
        tty.setraw(terminal)
        command = [runtimes.micropython(), "-X", f"heapsize={self.heap}", "-i", BOOT, self.image]
        command += [str(self.cut_after_writes), "main" if run_main else ""]
        self._process = subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal)
        os.close(terminal)
        self._until(RUNNING if run_main else b">>> ")
        self._running = run_main

    def _halt(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            os.close(self._console)
            self._process = None

    def _read(self):
        try:
            return os.read(self._console, 4096)
        except OSError:  # how Linux says that the process has gone
            return b""

    def _until(self, ending):
        heard = b""
        while ending not in heard:
            data = self._read()
            assert data and b"Traceback" not in heard, heard + data
            heard += data
