"""Tells from the device's events alone when the panel has a finished picture.

Virtual time charges nothing for computing, so a repaint leaves the display bus idle only for the 0.3 ms in which a
button's edge is confirmed, while a busy tick costs 2 ms after it. A picture is therefore finished when the bus has
rested for longer than the former, or when the device stops for the host's next order. A touch that lands during
a repaint holds it up for longer, but its readings give that away.
"""

from collections.abc import Callable

from PIL import Image

from steinreich.tools.sim import protocol
from steinreich.tools.sim.chip import Chip

_REST_US = 1000
_TOUCH_US = 3500  # between two readings of a touch that is settling


class Camera:
    """Gives `take` each finished picture with its time, in µs since the camera was made and across power cycles."""

    def __init__(self, chip: Chip, take: Callable[[Image.Image, int], None]) -> None:
        self.now = 0  # when the latest event was over
        self._take = take
        self._chip = chip
        self._power_on = -chip.now  # on the camera's clock
        self._changed: int | None = None  # when the bus or the light last did something that has not been looked at
        self._touch_until = 0
        self._windows, self._lit, self._picture = chip.panel.windows, bool(chip.light), chip.image()

    def hear(self, chip: Chip, event: int, slot: int, size: int) -> None:
        """Note an event that the chip has not handled yet."""
        if chip is not self._chip:
            self._chip, self._power_on, self._windows = chip, self.now, 0
            self._look(self.now)
        if self._lit != bool(chip.light):
            self._lit, self._changed = bool(chip.light), self.now
        now = self._power_on + chip.now
        if self._changed is not None and (
            now >= max(self._changed + _REST_US, self._touch_until) or event == protocol.DONE
        ):
            self._look(self._changed)
        self.now = max(self.now, now)  # after a soft reset, the device's clock reads 0 until the host has set it
        if event == protocol.SPI:
            self._changed = self.now = self.now + chip.wire_us(slot, size)
            self._touch_until = 0
        elif event == protocol.EXCHANGE and self._changed is not None:
            self._touch_until = now + _TOUCH_US

    def _look(self, at_us: int) -> None:
        """Take a repaint that can be seen even if it changed nothing, and anything else only if it did."""
        chip = self._chip
        picture = chip.image()
        if (chip.light and chip.panel.windows != self._windows) or picture != self._picture:
            self._take(picture, at_us)
        self._changed = None
        self._windows, self._lit, self._picture = chip.panel.windows, bool(chip.light), picture
