"""Builds the touch driver from a board file. Needed only at boot."""

from machine import SPI, Pin

from steinreich.core.compat import const
from steinreich.firmware.drivers.touch import Finger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Board, TouchWires

_HZ = const(1_000_000)  # the chip allows 2.5 MHz
_POWER_DOWN = b"\x90\0\0"  # a conversion that ends so, without which PENIRQ may never signal a touch


def make_finger(board: "Board", wires: "TouchWires") -> Finger:
    cs = Pin(wires["cs"], Pin.OUT, value=1)
    spi = SPI(wires["id"], baudrate=_HZ, sck=Pin(wires["sck"]), mosi=Pin(wires["mosi"]), miso=Pin(wires["miso"]))
    cs(0)
    spi.write_readinto(_POWER_DOWN, bytearray(len(_POWER_DOWN)))
    cs(1)
    # The chip has the pull-up for PENIRQ. A reset during sleep leaves the pin held, and the stubs lack `hold`.
    irq = Pin(wires["irq"], Pin.IN, hold=False)  # pyright: ignore[reportCallIssue]
    finger = Finger(spi, cs, irq, wires["pressure"])
    finger.axes = (wires["swap"],) + wires["x"] + wires["y"] + (board.WIDTH, board.HEIGHT)
    return finger
