"""The charge as the IP5306 charger tells it, in quarters."""

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import I2C

_ADDRESS = const(0x75)
_LEVEL = const(0x78)  # one of the top four bits is set for each quarter that is gone


def gauge(bus: "I2C") -> "Callable[[], int]":
    level = bytearray(1)

    def read() -> int:
        try:
            bus.readfrom_mem_into(_ADDRESS, _LEVEL, level)
        except OSError:
            return -1
        percent = 100
        for bit in b"\x80\x40\x20\x10":
            if level[0] & bit:
                percent -= 25
        return percent

    return read
