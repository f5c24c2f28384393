"""Asks a panel for its controller, on a board that has the line for that. Needed only at boot."""

from machine import SPI, Pin

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import BusWires

_HZ = const(5_000_000)  # the controllers are read much more slowly than they are written
_READ_ID = const(b"\x04")  # answered by an idle bit and three bytes
_READ_POWER_MODE = const(b"\x0a")
_ST7789_ID = const(0x858552)


def read(wires: "BusWires", cs: Pin, dc: Pin) -> bytes:
    """How the controller's name begins, or nothing if the panel is silent or unknown. The bus is left slow."""
    spi = SPI(wires["id"], baudrate=_HZ, sck=Pin(wires["sck"]), mosi=Pin(wires["mosi"]), miso=Pin(wires.get("miso")))

    def send(command: bytes) -> bytearray:
        data = bytearray(4)
        cs(0)
        dc(0)
        spi.write(command)
        dc(1)
        spi.write_readinto(bytes(4), data)
        cs(1)
        return data

    data = send(_READ_ID)
    number = (data[0] & 0x7F) << 17 | data[1] << 9 | data[2] << 1 | data[3] >> 7
    if number == _ST7789_ID:
        return b"st7789"
    # An ILI controller's id is zeros, and so is all that a dead line says. But its power mode is never zero.
    return b"ili" if not number and send(_READ_POWER_MODE)[0] else b""
