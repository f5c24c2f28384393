"""The XPT2046 touch controller as its datasheet describes it, clock by clock on its serial lines.

A control byte is S, A2 to A0, MODE, SER/DFR, PD1 and PD0, and begins with the first high bit on DIN. One clock after
it, the result follows on DOUT with its highest bit first, and then zeros. The next control byte may begin while that
is still going out: every 15 clocks, or every 11 with 8-bit results.
"""

from steinreich.tools.sim.protocol import HardwareFault
from steinreich.tools.sim.sheet import FULL_SCALE, Readings, Sheet

MAX_HZ = 2_500_000
_CHANNELS = {0b101: "x", 0b001: "y", 0b011: "z1", 0b100: "z2"}  # by A2 to A0; the others are not the panel's
_EIGHT_BITS, _SINGLE_ENDED, _STAYS_POWERED = 0x08, 0x04, 0x01  # MODE, SER/DFR and PD0
_CONTROL_BITS = 8
_OVERLAP = 6  # the last bits of a result, during which a start bit is heard again


class XPT2046:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.transfers = 0
        self.armed = False  # PENIRQ works. Nothing promises that it does before the first command
        self._selected = False
        self._control: list[int] = []
        self._result: list[int] = []  # the bits that are still to go out
        self._driven = ""  # the channel whose plates the drivers have been left on

    def select(self, selected: bool) -> None:
        """CS has changed. Going high ends a conversion, and keeps the power-down bits."""
        if self._selected and not selected and self._driven:
            raise HardwareFault("the XPT2046 is left powered, so PENIRQ would never signal a touch; end with PD0 = 0")
        self._selected, self._control, self._result = selected, [], []

    def penirq_low(self, now: int) -> bool:
        return self.armed and self.sheet.touched(now)

    def transfer(self, data: bytes, now: int, hz: int) -> bytes:
        """What DOUT gives while `data` is clocked in from `now` on."""
        if hz > MAX_HZ:
            raise HardwareFault(f"the XPT2046 is clocked at {hz / 1e6:g} MHz, and takes 2.5 MHz at most")
        if not self._selected:
            raise HardwareFault("SPI bytes are sent while the touch controller is not selected")
        self.transfers += 1
        answer, sent = 0, int.from_bytes(data)
        clocks = 8 * len(data)
        for clock in range(clocks):
            bit = sent >> clocks - 1 - clock & 1
            listening = len(self._result) <= _OVERLAP
            answer = answer << 1 | (self._result.pop(0) if self._result else 0)
            if self._control or (bit and listening):
                self._control.append(bit)
            if len(self._control) == _CONTROL_BITS:
                self._convert(int("".join(map(str, self._control)), 2), now + clock * 1_000_000 // hz)
                self._control = []
        stuck = self.sheet.unit.silent
        return answer.to_bytes(len(data)) if stuck is None else bytes([stuck]) * len(data)

    def _convert(self, control: int, now: int) -> None:
        channel = _CHANNELS.get(control >> 4 & 7)
        if channel and control & _SINGLE_ENDED:
            raise HardwareFault("the touch panel is read single-ended, against a reference that the board does not set")
        readings: Readings = self.sheet.readings(now, settled=channel == self._driven)
        value = max(0, min(FULL_SCALE, getattr(readings, channel))) if channel else 0
        bits = [int(digit) for digit in f"{value:012b}"]
        self._result = [0, *bits[: 8 if control & _EIGHT_BITS else 12]]
        self.armed = not control & _STAYS_POWERED
        self._driven = "" if self.armed else channel or "another"
