"""Builds the touch driver, and lines it up with the picture. Needed only at boot, by the test card and to calibrate.

The setting `touch` holds a calibration: its version; its owner, as for the test card's corrections; the panel's
MADCTL at the time; whether the chip's Y runs across the picture; and the readings at the picture's left, right, top and
bottom edge.
"""

from time import sleep_ms

from machine import SPI, Pin

from steinreich.core.compat import const
from steinreich.firmware.drivers import panel
from steinreich.firmware.drivers.madctl import FLIP_COLUMNS, FLIP_ROWS, SWAP_AXES
from steinreich.firmware.drivers.touch import Finger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.firmware import protocols
    from steinreich.firmware.protocols import Board, Display

_VERSION = const(1)
_LEAST_SPAN = const(1000)  # counts between two opposite edges; a panel that gives half of the usual range has more
_HZ = const(1_000_000)  # the chip allows 2.5 MHz
_POWER_DOWN = const(b"\x90\0\0")  # a conversion that ends so, without which PENIRQ may never signal a touch
_FARTHEST = const(8191)  # an edge of the picture may lie a little outside what the chip can read


def make_finger(board: "Board") -> Finger:
    wires = board.TOUCHSCREEN
    cs = Pin(wires["cs"], Pin.OUT, value=1)
    spi = SPI(wires["id"], baudrate=_HZ, sck=Pin(wires["sck"]), mosi=Pin(wires["mosi"]), miso=Pin(wires["miso"]))
    cs(0)
    spi.write_readinto(_POWER_DOWN, bytearray(len(_POWER_DOWN)))
    cs(1)
    sleep_ms(1)  # the chip's pull-up for PENIRQ needs a moment to charge the panel
    # A reset during sleep leaves the pin held. The stubs lack `hold`.
    irq = Pin(wires["irq"], Pin.IN, hold=False)  # pyright: ignore[reportCallIssue]
    return Finger(spi, cs, irq, wires["pressure"], board.WIDTH, board.HEIGHT)


def adjust(finger: "protocols.Finger", display: "Display", board: "Board", stored: object) -> None:
    """Gives the driver the `stored` calibration, or else the board file's.

    The touch panel is fixed to the glass, so its axes are mirrored as far as the test card has mirrored the picture.
    """
    setup = panel.Setup(*display.fields)
    values = stored[2:] if isinstance(stored, list) and stored[:2] == setting(finger, display, board)[:2] else []
    if len(values) == 6 and all([isinstance(value, int) for value in values]) and are_usable(values[2:]):
        before, swap, left, right, top, bottom = values
    else:
        wires, before = board.TOUCHSCREEN, setup.madctl
        swap, (left, right), (top, bottom) = wires["swap"], wires["x"], wires["y"]
        for entry in board.PANELS:
            if entry["controller"] == setup.controller:
                before = entry["madctl"]
    across, down = (FLIP_ROWS, FLIP_COLUMNS) if setup.madctl & SWAP_AXES else (FLIP_COLUMNS, FLIP_ROWS)
    if (setup.madctl ^ before) & across:
        left, right = right, left
    if (setup.madctl ^ before) & down:
        top, bottom = bottom, top
    finger.axes = swap, left, right, top, bottom


def setting(finger: "protocols.Finger", display: "Display", board: "Board") -> list[object]:
    """The `touch` setting that stands for the calibration in use."""
    stored: list[object] = [_VERSION, panel.owner(board, panel.Setup(*display.flashed)), display.fields[1]]
    stored.extend(map(int, finger.axes))
    return stored


def are_usable(edges: "Sequence[int]") -> bool:
    """Whether a panel could read so at the left, right, top and bottom."""
    left, right, top, bottom = edges
    return min(abs(right - left), abs(bottom - top)) >= _LEAST_SPAN and max(map(abs, edges)) <= _FARTHEST
