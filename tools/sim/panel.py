"""An SPI panel: its controller's command stream decoded into what the glass shows."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from PIL import Image

from steinreich.tools.boardfile import Board
from steinreich.tools.sim.protocol import Data, HardwareFault

_RESET, _SLEEP, _WAKE, _INVERT_OFF, _INVERT_ON, _OFF, _ON = 0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
_COLUMNS, _ROWS, _WRITE, _MADCTL, _FORMAT, _SCAN = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0xB6
_READ_ID, _READ_POWER_MODE = 0x04, 0x0A
_IDS = {"st7789": 0x858552}  # the ILI controllers leave theirs to the module's maker, who leaves it at zero
_BOOSTER_AND_AWAKE, _NORMAL_MODE, _DISPLAY_ON = 0x90, 0x08, 0x04  # the bits of the power mode
_MAX_READ_HZ = 6_666_667  # a read cycle takes 150 ns
_LCM_CONTROL = 0xC0  # on an ST7789; the ILI controllers set a voltage with this command
_PARAMETERS = {_COLUMNS: 4, _ROWS: 4, _MADCTL: 1, _FORMAT: 1}
MIRROR_Y, MIRROR_X, EXCHANGE, BGR = 0x80, 0x40, 0x20, 0x08  # the bits of MADCTL
_GATE_SCAN, _SOURCE_SCAN = 0x40, 0x20  # in the second parameter of _SCAN, on ILI controllers
_SIXTEEN_BITS = 5

# Each bit of an ST7789's _LCM_CONTROL reverses the meaning of a bit of MADCTL, or of the inversion commands.
_LCM_AFTER_RESET = 0x2C
_LCM_REVERSES = {0x40: MIRROR_Y, 0x20: BGR, 0x08: MIRROR_X, 0x02: EXCHANGE}
_LCM_INVERTS = 0x10

_MEMORY = {"ili9341": (320, 240), "st7789": (320, 240), "ili9342c": (240, 320)}  # rows, columns
_PULSE_US, _COMMAND_US, _SLEEP_US = 10, 5_000, 120_000  # the datasheets' shortest waits


@dataclass(frozen=True)
class Glass:
    """A physical panel, described by the settings that make its picture right while register 0xC0 is left alone."""

    controller: str
    madctl: int
    invert: bool
    offset: tuple[int, int] = (0, 0)
    scan: int = 0
    silent: int | None = None  # the byte that its data output reads as, if that is not wired to the board's MISO

    def but(self, **changes: Any) -> "Glass":
        return replace(self, **changes)


# What the makers fit. This is kept apart from boards/, so that a mistake in a board file shows as a wrong picture.
_FITTED = {
    ("devkit", "ili9341"): Glass("ili9341", 0x28, False),
    ("devkit", "st7789"): Glass("st7789", 0x60, True),
    ("cyd", "ili9341"): Glass("ili9341", 0x28, False),
    ("cyd", "st7789"): Glass("st7789", 0x60, False),
    ("odroid_go", "ili9341"): Glass("ili9341", 0xA8, False, scan=_SOURCE_SCAN),
    ("m5stack_basic", "ili9342c"): Glass("ili9342c", 0x08, True),
    ("t_display", "st7789"): Glass("st7789", 0x60, True, (40, 53)),
}


def _in_effect(madctl: int, invert: bool, lcm_control: int) -> tuple[int, bool]:
    """The MADCTL and the inversion that would give the same picture with _LCM_CONTROL as it is after a reset."""
    changed = lcm_control ^ _LCM_AFTER_RESET
    reversed_bits = sum(madctl_bit for bit, madctl_bit in _LCM_REVERSES.items() if changed & bit)
    return madctl ^ reversed_bits, invert != bool(changed & _LCM_INVERTS)


def fitted_glass(board: Board, controller: str | None = None) -> Glass:
    """The panel on a board. One that we know only from its board file is taken to be as the file says."""
    panel = board.panel(controller)
    scans = [command[2] for command in panel["commands"] if command[0] == _SCAN and len(command) > 2]
    lcm_control = _LCM_AFTER_RESET
    for code, *parameters in panel["commands"]:
        if code == _LCM_CONTROL and parameters and panel["controller"] == "st7789":
            lcm_control = parameters[0]
    madctl, invert = _in_effect(panel["madctl"], bool(panel["invert"]), lcm_control)
    described = Glass(panel["controller"], madctl, invert, panel["offset"], *scans[-1:])
    return _FITTED.get((board.module_name, panel["controller"]), described)


@cache
def _noise(shape: tuple[int, int]) -> np.ndarray:
    return np.random.default_rng(0).integers(0, 1 << 16, shape, np.uint16).astype(">u2")


@cache
def _colours(swapped: bool) -> np.ndarray:
    value = np.arange(1 << 16)
    red, green, blue = value >> 11, value >> 5 & 63, value & 31
    channels = [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2]
    return np.stack(channels[::-1] if swapped else channels, axis=1).astype(np.uint8)


class Panel:
    def __init__(self, glass: Glass, width: int, height: int) -> None:
        self.glass, self.width, self.height = glass, width, height
        self.windows = 0  # memory writes begun
        self._memory = _noise(_MEMORY[glass.controller]).copy()  # it holds garbage at power-on
        self._pixels: list[Data] = []
        self._reset_since: int | None = None
        self._commands_from = self._sleep_from = 0
        self._restart()

    def _restart(self) -> None:
        self.awake = self.on = self._inverted = False
        self._command, self._parameters = 0, b""
        self._madctl = self._scan = self._format = 0
        self._lcm_control = _LCM_AFTER_RESET
        self._view = self._memory
        self._columns, self._rows = (0, self._memory.shape[1] - 1), (0, self._memory.shape[0] - 1)

    def _oriented(self, madctl: int, scan: int) -> np.ndarray:
        """The memory as addressed under these settings."""
        view = self._memory
        if bool(madctl & MIRROR_Y) != bool(scan & _GATE_SCAN):
            view = view[::-1]
        if bool(madctl & MIRROR_X) != bool(scan & _SOURCE_SCAN):
            view = view[:, ::-1]
        return view.T if madctl & EXCHANGE else view

    def _reorient(self) -> None:
        madctl, _ = _in_effect(self._madctl, self._inverted, self._lcm_control)
        self._view = self._oriented(madctl, self._scan)

    def reset_line(self, high: bool, now: int) -> None:
        if not high and self._reset_since is None:
            self._store()
            self._restart()
            self._reset_since = now
        elif high and self._reset_since is not None:
            if now - self._reset_since < _PULSE_US:
                raise HardwareFault(f"the panel's reset pulse is shorter than {_PULSE_US} µs")
            self._reset_since = None
            self._pause(now)

    def _pause(self, now: int) -> None:
        self._commands_from, self._sleep_from = now + _COMMAND_US, now + _SLEEP_US

    def command(self, code: int, now: int) -> None:
        if self._pixels:
            self._store()
        if self._reset_since is not None:
            raise HardwareFault(f"panel command {code:#04x} while the panel is held in reset")
        if now < self._commands_from:
            raise HardwareFault(f"panel command {code:#04x} less than 5 ms after a reset or a change of sleep")
        if len(self._parameters) < _PARAMETERS.get(self._command, 0):
            raise HardwareFault(f"panel command {self._command:#04x} lacks parameters")
        self._command, self._parameters = code, b""
        if code == _WRITE:
            self.windows += 1
            if self._format & 7 != _SIXTEEN_BITS:
                raise HardwareFault("pixels are sent before the panel is set to 16 bits a pixel")
        elif code == _RESET:
            self._restart()
            self._pause(now)
        elif code in (_SLEEP, _WAKE) and self.awake != (code == _WAKE):
            if now < self._sleep_from:
                raise HardwareFault(f"panel command {code:#04x} less than 120 ms after a reset or a change of sleep")
            self.awake = code == _WAKE
            self._pause(now)
        elif code in (_OFF, _ON):
            self.on = code == _ON
        elif code in (_INVERT_OFF, _INVERT_ON):
            self._inverted = code == _INVERT_ON

    def data(self, data: Data) -> None:
        command = self._command
        if command == _WRITE:
            self._pixels.append(data)
            return
        given = self._parameters = self._parameters + data
        if len(given) > _PARAMETERS.get(command, len(given)):
            raise HardwareFault(f"panel command {command:#04x} has too many parameters")
        if command in (_COLUMNS, _ROWS) and len(given) == 4:
            span = given[0] << 8 | given[1], given[2] << 8 | given[3]
            if span[0] > span[1]:
                raise HardwareFault(f"the panel's window runs backwards, from {span[0]} to {span[1]}")
            if command == _COLUMNS:
                self._columns = span
            else:
                self._rows = span
        elif command == _FORMAT and given:
            self._format = given[0]
        elif command == _MADCTL and given:
            self._madctl = given[0]
            self._reorient()
        elif command == _LCM_CONTROL and given and self.glass.controller == "st7789":
            self._lcm_control = given[0]
            self._reorient()
        elif command == _SCAN and len(given) > 1 and self.glass.controller != "st7789":
            self._scan = given[1]
            self._reorient()

    def read(self, size: int, hz: int) -> bytes:
        """The answer to the last command. One of more than a byte comes after an idle clock."""
        if hz > _MAX_READ_HZ:
            raise HardwareFault(f"the panel is read at {hz / 1e6:g} MHz, and answers at 6.67 MHz at most")
        if self._command == _READ_ID:
            answer = (_IDS.get(self.glass.controller, 0) << 7).to_bytes(4)
        elif self._command == _READ_POWER_MODE:
            answer = bytes([_NORMAL_MODE | _BOOSTER_AND_AWAKE * self.awake | _DISPLAY_ON * self.on])
        else:
            raise HardwareFault(f"the panel is read after command {self._command:#04x}, which has no answer")
        return answer.ljust(size, b"\0")[:size] if self.glass.silent is None else bytes([self.glass.silent]) * size

    def _store(self) -> None:
        self._apply()
        self._pixels.clear()

    def _apply(self) -> None:
        """Put the current write into memory. What lies outside is dropped, and a full window starts over."""
        data = self._pixels[0] if len(self._pixels) == 1 else b"".join(self._pixels)
        pixels = np.frombuffer(data, ">u2", len(data) // 2)
        (left, right), (top, bottom) = self._columns, self._rows
        width, height = right + 1 - left, bottom + 1 - top
        window = self._view[top : bottom + 1, left : right + 1]
        if pixels.size == window.size == width * height:
            window[:] = pixels.reshape(height, width)
            return
        for row in range(-(-pixels.size // width)):
            if row % height < len(window):
                line = pixels[row * width : (row + 1) * width][: window.shape[1]]
                window[row % height, : len(line)] = line

    def image(self) -> Image.Image:
        """What the glass would show with the backlight on."""
        if not (self.awake and self.on):
            return Image.new("RGB", (self.width, self.height))
        if self._pixels:
            self._apply()
        x, y = self.glass.offset
        seen = self._oriented(self.glass.madctl, self.glass.scan)[y : y + self.height, x : x + self.width]
        madctl, inverted = _in_effect(self._madctl, self._inverted, self._lcm_control)
        if inverted != self.glass.invert:
            seen = ~seen
        picture = Image.fromarray(_colours(bool((madctl ^ self.glass.madctl) & BGR)).take(seen, axis=0))
        return picture.crop((0, 0, self.width, self.height))
