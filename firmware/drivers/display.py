"""Sends pixels to the panel. Starting and adjusting it is in `panel`."""

from struct import pack_into
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import PWM, SPI, Pin

    from steinreich.firmware.protocols import PanelFields


class Display:
    def __init__(self, spi: "SPI", cs: "Pin", dc: "Pin", lamp: "PWM | None", width: int, height: int) -> None:
        self.write = spi.write  # big-endian RGB565, after `window`
        self.width = width
        self.height = height
        self.x = self.y = 0  # where the glass starts in the controller's memory
        self.flashed: PanelFields = ("", 0, False, 0, 0)  # boot fills it in
        self.fields: PanelFields = self.flashed  # the set-up that is in use
        self._cs = cs
        self._dc = dc
        self._lamp = lamp
        self._span = bytearray(4)
        self._off = False
        self._ready = ticks_ms()

    def command(self, code: bytes) -> None:
        """Sends a command. Its parameters follow through `write`."""
        self._cs(1)  # a pulse here puts the panel's bit counter back in step after noise on the clock
        self._cs(0)
        self._dc(0)
        self.write(code)
        self._dc(1)

    def window(self, x: int, y: int, w: int, h: int) -> None:
        # Both spans are always sent: skipping an unchanged one would make public bytes depend on a secret's drawing.
        write = self.write
        dc = self._dc
        span = self._span
        x += self.x
        y += self.y
        self.command(b"\x2a")  # columns
        pack_into(">HH", span, 0, x, x + w - 1)
        write(span)
        dc(0)
        write(b"\x2b")  # rows
        dc(1)
        pack_into(">HH", span, 0, y, y + h - 1)
        write(span)
        dc(0)
        write(b"\x2c")  # pixels follow
        dc(1)

    def hold_off(self, ms: int) -> None:
        """Note that the panel needs this long. The firmware can load meanwhile, and `wait` for the rest."""
        self._ready = ticks_add(ticks_ms(), ms + 1)  # the present millisecond may be almost over

    def wait(self) -> None:
        sleep_ms(max(0, ticks_diff(self._ready, ticks_ms())))

    def switch_on_after(self, ms: int) -> None:
        """The picture comes on with the next light, but no sooner than this."""
        self._off = True
        self.hold_off(ms)

    def light(self, percent: int) -> None:
        if self._off and percent:
            self._off = False
            self.wait()
            self.command(b"\x29")  # display on
        if self._lamp:
            # Squared, because the eye is far from linear.
            self._lamp.duty_u16(percent * percent * 65535 // 10000)
