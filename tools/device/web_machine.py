"""`machine`, `esp32` and `time` as the firmware sees them in the web page.

The clock stands still inside a tick, except that a sleep moves it on at once. The page then waits for the real time to
catch up. So nothing blocks, and a computer player never sees time pass and is never told to hurry.
"""

import struct

import framebuf
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TICKS_MASK = const(0x3FFFFFFF)
_TICKS_HALF = const(0x20000000)
_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C  # the panel's commands
_READ_Y, _READ_Z1, _READ_Z2, _READ_X = 1, 3, 4, 5  # the touch controller's channels
_FIRM = const(2000)

POWER_ON, SOFT_RESET = 1, 5

now = 0  # ms since power-on
cause = POWER_ON
levels = bytearray(b"\1" * 40)  # of the pins; a button is low while it is down
tones: "list[tuple[int, int]]" = []  # the speaker's changes that the page has yet to hear: ms, and Hz or 0
light = 0  # the backlight's duty
finger: "tuple[int, int] | None" = None  # the touch controller's X and Y
panel: "Panel"
_speaker = _command_pin = -1


class Panel:
    """The display's memory, in big-endian RGB565."""

    def __init__(self, width: int, height: int) -> None:
        self.pixels = bytearray(2 * width * height)
        self.changed: tuple[int, int] | None = None  # the first row that was written, and the one after the last
        self._frame = framebuf.FrameBuffer(self.pixels, width, height, framebuf.RGB565)
        self._command = self._left = self._width = self._row = 0

    def take(self, data: "Any", is_command: bool) -> None:
        if is_command:
            self._command = data[0]
        elif self._command == _COLUMNS:
            self._left, right = struct.unpack(">HH", data)
            self._width = right + 1 - self._left
        elif self._command == _ROWS:
            self._row = struct.unpack(">HH", data)[0]
        elif self._command == _PIXELS:  # the firmware always sends whole rows of its window
            strip = bytes(data)
            rows = len(strip) // (2 * self._width)
            self._frame.blit((strip, self._width, rows, framebuf.RGB565), self._left, self._row)  # pyright: ignore
            top, bottom = self.changed or (self._row, 0)
            self.changed = min(top, self._row), max(bottom, self._row + rows)
            self._row += rows


def wire(board: "Any") -> None:
    """Connect the panel and the speaker to the pins that a board file names."""
    global panel, _speaker, _command_pin
    panel = Panel(board.WIDTH, board.HEIGHT)
    _speaker, _command_pin = board.SOUND["pin"], board.SPI["dc"]


class Pin:
    IN, OUT = 1, 3
    PULL_DOWN, PULL_UP = 1, 2

    def __init__(
        self, number: int, mode: int = IN, pull: "Any" = None, value: "Any" = None, hold: bool = False
    ) -> None:
        self.number = number
        self(value)

    def __call__(self, level: "Any" = None) -> int:
        if level is not None:
            levels[self.number] = level
        return levels[self.number]


class SPI:
    def __init__(self, bus: int, **wires: "Any") -> None:
        pass

    def write(self, data: "Any") -> None:
        panel.take(data, not levels[_command_pin])

    def write_readinto(self, commands: bytes, answers: bytearray) -> None:
        """As an XPT2046, which answers each command in the two bytes after it."""
        readings = {_READ_X: finger[0], _READ_Y: finger[1], _READ_Z1: _FIRM, _READ_Z2: _FIRM} if finger else {}
        for at in range(0, len(commands) - 2, 2):
            struct.pack_into(">H", answers, at + 1, readings.get(commands[at] >> 4 & 7, 0) << 3)


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self._pin, self._hz = pin.number, freq
        self.duty_u16(duty_u16)

    def freq(self, hz: int) -> None:
        self._hz = hz

    def duty_u16(self, duty: int) -> None:
        global light
        if self._pin == _speaker:
            tones.append((now, self._hz if duty else 0))
        else:
            light = duty


class RTC:
    note = b""

    def memory(self, data: "bytes | None" = None) -> bytes:
        if data is not None:
            RTC.note = data
        return RTC.note


class Partition:
    """The files are not on a flash chip, so there is none to find."""

    TYPE_DATA = 1

    @staticmethod
    def find(kind: int, label: str) -> "list[Any]":
        return []


ADC = I2C = None  # the page's board has no battery


def reset_cause() -> int:
    return cause


def soft_reset() -> None:
    raise SystemExit


def freq(hz: int) -> None:
    pass


def ticks_ms() -> int:
    return now & _TICKS_MASK


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) & _TICKS_MASK


def ticks_diff(later: int, earlier: int) -> int:
    return ((later - earlier) & _TICKS_MASK ^ _TICKS_HALF) - _TICKS_HALF


def sleep_ms(ms: int) -> None:
    global now
    now += max(ms, 0)


def sleep_us(us: int) -> None:
    sleep_ms(us // 1000)
