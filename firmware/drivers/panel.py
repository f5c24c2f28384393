"""Starts and adjusts an ILI9341, ILI9342C or ST7789. Needed only at boot and by the test card.

Only commands that the three have in common are sent, and voltages and gamma keep their reset values, so naming the
wrong controller gives a wrong picture but does no harm. An ST7789's register 0xC0 keeps its reset value as well,
which reverses the colour order, so it takes MADCTL 0x60 where drivers that write 0x0C there use 0x68.
"""

from time import sleep_ms

from steinreich.core.compat import const
from steinreich.firmware.drivers.madctl import MEMORY_HEIGHT, MEMORY_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Board, Display, PanelEntry, PanelFields


RESET_MS = 120  # from a reset until the panel may leave sleep
_WAKE_MS = const(5)  # from leaving sleep until the next command
_POWER_UP_MS = const(140)  # from leaving sleep until the picture may be switched on


class Setup:
    """How a panel is driven. `x` and `y` say where its glass starts in the controller's memory."""

    def __init__(self, controller: str, madctl: int, invert: bool, x: int, y: int) -> None:
        self.controller = controller
        self.madctl = madctl
        self.invert = invert
        self.x = x
        self.y = y

    def fields(self) -> "PanelFields":
        return self.controller, self.madctl, self.invert, self.x, self.y


def setup_of(entry: "PanelEntry", sensed: bool) -> Setup:
    """The set-up for an entry of a board's PANELS."""
    invert = entry.get("invert", False)
    x, y = entry.get("offset", (0, 0))
    return Setup(entry["controller"], entry["madctl"], sensed if invert == "sense" else invert, x, y)


def owner(board: "Board", flashed: Setup) -> str:
    """What a correction is for. It must not follow a backup to another board, nor outlive another `--panel`."""
    return board.NAME + "/" + flashed.controller


def correction(board: "Board", flashed: Setup, setup: Setup) -> list[object]:
    """The `panel` setting that stands for a corrected set-up: its owner, then its fields."""
    stored: list[object] = [owner(board, flashed)]
    stored.extend(setup.fields())
    return stored


def current_setup(board: "Board", flashed: Setup, corrected: object) -> Setup:
    """A copy of the set-up to use. `corrected` is the `panel` setting."""
    if isinstance(corrected, list) and len(corrected) >= 6 and corrected[0] == owner(board, flashed):
        setup = Setup(*corrected[1:6])
        limits = (setup.madctl, 255), (setup.x, MEMORY_WIDTH - board.WIDTH), (setup.y, MEMORY_HEIGHT - board.HEIGHT)
        if all(isinstance(value, int) and 0 <= value <= most for value, most in limits):
            return setup
    return Setup(*flashed.fields())


def reset(display: "Display") -> None:
    display.command(b"\x01")
    display.hold_off(RESET_MS)


def start(display: "Display", board: "Board", setup: Setup, blacken: bool = True) -> None:
    """Wakes a panel that was just reset, and blackens it. Its memory outlives a reset and may still hold a secret.

    The picture stays off until the next light, so a caller that paints all of it before then need not `blacken`.
    """
    display.wait()
    display.command(b"\x11")  # leave sleep
    display.switch_on_after(_POWER_UP_MS)
    sleep_ms(_WAKE_MS)
    display.command(b"\x3a")  # pixel format
    display.write(b"\x55")  # 16 bits
    for entry in board.PANELS:
        if entry["controller"] == setup.controller:
            for command in entry.get("commands", ()):
                display.command(bytes(command[:1]))
                if command[1:]:
                    display.write(bytes(command[1:]))
    adjust(display, setup)
    if blacken:
        clear(display)


def adjust(display: "Display", setup: Setup) -> None:
    display.x, display.y = setup.x, setup.y
    display.fields = setup.fields()
    display.command(b"\x36")  # memory access: mirroring, axes and colour order
    display.write(bytes((setup.madctl,)))
    display.command(b"\x21" if setup.invert else b"\x20")


def clear(display: "Display") -> None:
    black = bytes(display.width * 2)  # one row, since the test card may be opened when the heap is in pieces
    display.window(0, 0, display.width, display.height)
    for _ in range(display.height):
        display.write(black)
