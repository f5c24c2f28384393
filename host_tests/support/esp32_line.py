"""The USB serial line of a stand-in board: a pty, a thread that serves it, and the auto-reset circuit."""

import fcntl
import os
import select
import struct
import termios
import threading
import tty

POLL_S = 0.02
MACOS_SET_SPEED = 0x80045402  # for the fast rates; a pty does not take it
MODEM_REQUESTS = (termios.TIOCMGET, termios.TIOCMSET, termios.TIOCMBIS, termios.TIOCMBIC)


class Unplugged(Exception):
    """Raised in the board's thread, it pulls the cable."""


class StandIn:
    """A subclass gives `serve()`, and `reset(into_loader)`, which DTR and RTS trigger as they do on a board."""

    auto_reset = True

    def __init__(self):
        self.master, self.slave = os.openpty()
        tty.setraw(self.slave)
        self.port = os.ttyname(self.slave)
        self._device = os.fstat(self.slave).st_rdev
        self._lines = 0
        self._in_reset = False
        self._closing = False
        self._failure = None
        self._thread = threading.Thread(target=self._run, daemon=True)

    def plug_in(self, monkeypatch):
        """A pty has no modem lines, so their ioctls come here instead."""
        real = fcntl.ioctl

        def ioctl(fd, request, *args):
            if self._thread.is_alive() and isinstance(fd, int) and os.fstat(fd).st_rdev == self._device:
                if request in MODEM_REQUESTS:
                    return self._modem_lines(request, *struct.unpack("I", args[0]))
                if request == MACOS_SET_SPEED:
                    return 0
            return real(fd, request, *args)

        monkeypatch.setattr(fcntl, "ioctl", ioctl)
        self.switch_on()

    def switch_on(self):
        self._thread.start()

    def set_lines(self, dtr, rts):
        self._modem_lines(termios.TIOCMSET, termios.TIOCM_DTR * dtr | termios.TIOCM_RTS * rts)

    def unplug(self):
        self._closing = True
        self._thread.join()
        if self._failure:
            raise self._failure

    def readable(self, *others):
        if self._closing:
            raise Unplugged
        return select.select([self.master, *others], [], [], POLL_S)[0]

    def to_host(self, data):
        while data:
            data = data[os.write(self.master, data) :]

    def _modem_lines(self, request, bits):
        self._lines = (self._lines, bits, self._lines | bits, self._lines & ~bits)[MODEM_REQUESTS.index(request)]
        rts, dtr = self._lines & termios.TIOCM_RTS, self._lines & termios.TIOCM_DTR
        was_in_reset, self._in_reset = self._in_reset, self.auto_reset and rts and not dtr
        if was_in_reset and not self._in_reset:
            self.reset(into_loader=bool(dtr and not rts))
        return struct.pack("I", self._lines)

    def _run(self):
        try:
            self.serve()
        except Unplugged:
            pass
        except Exception as error:
            self._failure = error
        finally:
            os.close(self.master)
            os.close(self.slave)
