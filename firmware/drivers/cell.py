"""The charge of a lithium cell, estimated from its voltage behind a divider."""

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import ADC

_ABSENT_MV = const(2500)  # no working cell is this low
_BASE_MV = const(3000)
# A typical cell under a light load at 10%, 20% ... 100%, in 10 mV above the base.
_CURVE = bytes((55, 65, 70, 74, 78, 83, 89, 95, 102, 110))
# What the ADC's range is at 11 dB on a chip whose reference has the nominal 1.1 V.
_FLOOR_MV = const(142)
_SPAN_MV = const(3300)


def _voltmeter(adc: "ADC") -> "Callable[[], int]":
    """A function that reads the pin in microvolts. It is rougher on a chip that has no calibration in its eFuses."""
    try:
        adc.read_uv()
    except OSError:
        return lambda: (_FLOOR_MV + (adc.read_u16() * _SPAN_MV >> 16)) * 1000
    return adc.read_uv


def gauge(adc: "ADC", divider: int) -> "Callable[[], int]":
    microvolts = _voltmeter(adc)

    def read() -> int:
        # The middle of three readings, because single ones spike.
        a, b, c = microvolts(), microvolts(), microvolts()
        millivolts = max(min(a, b), min(max(a, b), c)) // 1000 * divider
        if millivolts < _ABSENT_MV:
            return -1
        percent = 0
        for step in _CURVE:
            if millivolts >= _BASE_MV + step * 10:
                percent += 10
        return percent

    return read
