"""Turns an XPT2046's readings of a resistive touch panel into TOUCH, SLIDE and LIFT.

While nobody touches, a poll looks at one pin. Readings drift while a contact forms and while it breaks, so a touch
counts once it has settled, and a later reading only when another has followed it.
"""

from time import sleep_us, ticks_add, ticks_diff, ticks_ms

from steinreich.core.compat import const, micropython, ptr8
from steinreich.firmware.keys import LIFT, SLIDE, TOUCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import SPI, Pin

    from steinreich.firmware.protocols import TouchAxes

# One transfer converts Z1, Z2, four times X, four times Y, and Z1 and Z2 again. Each command overlaps the end of the
# answer before it. Only the last one powers the chip down, which lets it signal touches on PENIRQ again.
_BURST = const(b"\xb1\0\xc1\0\xd1\0\xd1\0\xd1\0\xd1\0\x91\0\x91\0\x91\0\x91\0\xb1\0\xc0\0\0")
# Where the answers begin. Each takes two bytes: an idle bit, twelve bits, and some zeros.
_Z_BEFORE = const(1)
_X_READINGS = const(7)  # the first X and the first Y are left out, for the plates are still charging
_Y_READINGS = const(15)
_Z_AFTER = const(21)
_PADDING = const(3)  # those zeros

_FULL_SCALE = const(4095)
_MARGIN = const(32)  # no touch reads this near to either end of the scale, but a silent bus does
_STILL_WITHIN = const(20)  # counts, which is about two pixels
_SETTLE_STEP_US = const(2500)
_SETTLE_STEPS = const(9)  # a finger that is still moving then is sliding
_SAMPLE_MS = const(10)
_GAP_MS = const(50)  # a shorter break in the contact is no lift
_SHIFT = const(12)  # a place is the chip's X << _SHIFT | Y, which as a small integer allocates nothing
_NOWHERE = const(0)  # no place on the glass reads so


class Finger:
    """`x` and `y` are the pixel of the last touch key that was taken from the buttons' queue.

    `axes` says how readings become pixels, and drivers/touch_setup.py sets it.
    """

    def __init__(self, spi: "SPI", cs: "Pin", irq: "Pin", pressure: int, width: int, height: int) -> None:
        self.x = self.y = 0
        self.place = 0  # the reading that they were worked out from
        self.width = width
        self.height = height
        self.down = False
        self.irq = irq  # PENIRQ, which is low during a touch
        self.axes: TouchAxes = (False, 0, _FULL_SCALE, 0, _FULL_SCALE)
        self._spi = spi
        self._cs = cs
        self._pressure = pressure
        self._buffer = bytearray(len(_BURST))
        self._queue: list[int] = []  # the place of each touch key that is waiting
        self._place = _NOWHERE  # of the last key
        self._good = _NOWHERE  # the latest reading that counts
        self._last = _NOWHERE  # the latest of all
        self._since = ticks_add(ticks_ms(), -_SAMPLE_MS)  # of that reading, or of the first without a contact

    def poll(self) -> int:
        """The key that is due, or 0."""
        if not self.down and self.irq():
            return 0
        waited = ticks_diff(ticks_ms(), self._since)
        if 0 <= waited < _SAMPLE_MS:  # below 0, the ticks have wrapped since
            return 0
        if not self.down:
            self._good = self._last = self._settle()
            self._since = ticks_ms()
            self.down = bool(self._last)
            return self._put(TOUCH, self._last) if self.down else 0
        last = self._last
        if not last and waited >= _GAP_MS:
            self.down = False
            return self._put(LIFT, self._good)
        place = self._last = _NOWHERE if self.irq() else self.sample()
        if last or place:
            self._since = ticks_ms()
        if not (last and place):
            return 0
        self._good = last
        return self._put(SLIDE, last) if self._place and not self._queue and _are_apart(last, self._place) else 0

    def _put(self, key: int, place: int) -> int:
        self._place = place
        self._queue.append(place)
        return key

    def get(self) -> None:
        """The oldest touch key has been taken."""
        place = self.place = self._queue.pop(0)
        swap, left, right, top, bottom = self.axes
        x, y = place >> _SHIFT, place & _FULL_SCALE
        if swap:
            x, y = y, x
        self.x = max(0, min(self.width - 1, (x - left) * self.width // (right - left)))
        self.y = max(0, min(self.height - 1, (y - top) * self.height // (bottom - top)))

    def forget(self) -> None:
        """The waiting keys are gone, and a finger that is down gives only its LIFT."""
        self._queue.clear()
        self._place = _NOWHERE

    def _settle(self) -> int:
        """Waits for a new contact to stop drifting. A ghost touch is over before that, and gives _NOWHERE."""
        place = self.sample()
        for step in range(_SETTLE_STEPS):
            if not place:
                break
            sleep_us(_SETTLE_STEP_US)
            last, place = place, self.sample()
            if step and not _are_apart(place, last):
                break
        return place

    def sample(self) -> int:
        """The chip's X and Y as a place, or 0 if nothing presses on the glass."""
        self._cs(0)
        self._spi.write_readinto(_BURST, self._buffer)
        self._cs(1)
        return _place_in(self._buffer, self._pressure)


@micropython.viper
def _place_in(answers: ptr8, pressure: int) -> int:
    """What a burst has read, unless the panel was not pressed both before and after, or a reading is off the glass."""
    for at in range(_Z_BEFORE, _Z_AFTER + 1, _Z_AFTER - _Z_BEFORE):
        gap = (answers[at + 2] << 8 | answers[at + 3]) - (answers[at] << 8 | answers[at + 1])
        if gap >> _PADDING > _FULL_SCALE - pressure:  # Z2 comes closer to Z1 as the finger presses harder
            return _NOWHERE
    place = 0
    for at in range(_X_READINGS, _Y_READINGS + 1, _Y_READINGS - _X_READINGS):
        total = lowest = highest = answers[at] << 8 | answers[at + 1]
        for later in range(at + 2, at + 6, 2):
            answer = answers[later] << 8 | answers[later + 1]
            total += answer
            if answer < lowest:
                lowest = answer
            if answer > highest:
                highest = answer
        median = (total - lowest - highest) >> _PADDING & _FULL_SCALE
        if median <= _MARGIN or median >= _FULL_SCALE - _MARGIN:
            return _NOWHERE
        place = place << _SHIFT | median
    return place


def _are_apart(a: int, b: int) -> bool:
    """Whether two places differ by more than noise, along either axis."""
    across, down = (a >> _SHIFT) - (b >> _SHIFT), (a & _FULL_SCALE) - (b & _FULL_SCALE)
    return not (-_STILL_WITHIN <= across <= _STILL_WITHIN and -_STILL_WITHIN <= down <= _STILL_WITHIN)
