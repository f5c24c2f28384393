"""The ESP32 on its board: what the pins are wired to, and what the firmware's events do to it."""

import json
import random
import zlib
from array import array
from typing import Any

from PIL import Image

from steinreich.tools.boardfile import Board
from steinreich.tools.sim import parts, protocol
from steinreich.tools.sim.controls import Edge
from steinreich.tools.sim.panel import Glass, Panel
from steinreich.tools.sim.protocol import HIGH, Data, HardwareFault
from steinreich.tools.sim.xpt2046 import XPT2046

_CLOCKS = (20_000_000, 40_000_000, 80_000_000, 160_000_000, 240_000_000)
_PARTS = {"SPI": parts.SPI, "PWM": parts.PWM, "ADC": parts.ADC, "I2C": parts.I2C}
_REFUSALS = (ValueError, TypeError, AttributeError, RuntimeError)
_IP5306, _IP5306_LEVEL = 0x75, 0x78
_IP5306_QUARTERS = ((3900, 0x00), (3750, 0x80), (3600, 0xC0), (3450, 0xE0), (0, 0xF0))
_ENODEV = 19
_PWRON_RESET, _SOFT_RESET = 1, 5
_RTC_BYTES = 2048
SOFT_RESET_US = 45_000  # until main.py runs again


class Bus:
    """A record of the display bus, across power cycles."""

    def __init__(self) -> None:
        self.size = 0
        self.writes = array("Q")  # each write's checksum, length and DC level
        self.seats = array("b")  # whose secret was showing at each write, or -1


class Chip:
    """The hardware from one power-on to the next."""

    def __init__(
        self, board: Board, glass: Glass, record: Bus, entropy: random.Random, touch: XPT2046 | None = None
    ) -> None:
        spec = self._spec = board.spec
        self.bus: dict[str, Any] = spec.SPI
        self.panel = Panel(glass, spec.WIDTH, spec.HEIGHT)
        self.touch = touch
        self.now = 0  # µs since power-on
        self.hz = 160_000_000
        self.spi_hz = 0
        self.light = 1.0 if spec.BACKLIGHT is None else 0.0
        self.first_lit: Image.Image | None = None  # the picture when the backlight first came on
        self.tone = 0
        self.sounds: list[tuple[int, int]] = []  # every change of the tone: ms, Hz (0 is silence)
        self.battery_mv: int | None = 4000  # None: no battery, or no gauge that answers
        self.adc_calibrated = True  # whether the eFuses hold what `read_uv` needs; set it before the start
        self.sleeps = 0  # light sleeps begun
        self.soft_resets = 0
        self.rtc_memory = b""
        self.pressed: list[dict[str, Any]] = []
        self.forced: dict[int, int] = {}  # levels that a test holds pins at
        self.wired = {self.bus["cs"], self.bus["dc"], self.bus["rst"], spec.BACKLIGHT, *spec.KEEP_HIGH} - {None}
        self.wired |= {button["pin"] for button in spec.BUTTONS}
        self.wired |= {spec.TOUCHSCREEN["cs"], spec.TOUCHSCREEN["irq"]} if spec.TOUCHSCREEN else set()
        self._record, self._entropy = record, entropy
        self._pins = [parts.Pin(self, number) for number in range(parts.PIN_COUNT)]
        self._parts: list[Any] = list(self._pins)
        self._changed: list[tuple[int, int]] = []
        self._to_arm: dict[int, int] = {}  # the pins of the latest `wake_on_gpio`, each with its level
        self._armed: dict[int, int] = {}
        self._checked_bus: parts.SPI | None = None  # until a pin changes

    def pin(self, given: Any) -> parts.Pin:
        if isinstance(given, parts.Pin):
            return given
        if not parts.is_pin(given):
            raise ValueError("invalid pin")
        return self._pins[given]

    def _output(self, number: int | None) -> float:
        """The share of the time that a pin is driven high. One that the board does not have counts as high."""
        if number is None:
            return 1.0
        pin = self._pins[number]
        return pin.pwm.duty / 65535 if pin.pwm else float(pin.drives and pin.latch)

    def level(self, number: int) -> int:
        pin, battery = self._pins[number], self._spec.BATTERY or {}
        if number in self.forced:
            return self.forced[number]
        if pin.drives:
            return HIGH * pin.latch
        if self.touch and number == self._spec.TOUCHSCREEN["irq"]:
            return 0 if self.touch.penirq_low(self.now) else HIGH
        for button in self.pressed:
            if button["pin"] == number:
                return sum(button["adc"]) // 2 if button["adc"] else 0
        if any(b["pin"] == number and not b["adc"] and not b["pull"] for b in self._spec.BUTTONS):
            return HIGH
        if number == battery.get("adc") and self._output(battery["enable"]):
            above_floor = (self.battery_mv or 0) / battery["divider"] - parts.ADC_FLOOR_MV[parts.ATTN_11DB]
            return max(0, min(HIGH, round(above_floor * HIGH / parts.ADC_SPAN_MV[parts.ATTN_11DB])))
        if number == self.bus["rst"] and self.panel.glass.controller == "ili9342c":
            return HIGH * self.panel.glass.invert
        return HIGH if pin.pull == parts.PULL_UP else 0  # a floating button reads as stuck down

    def touch_edges(self, ms: int) -> list[Edge]:
        """What PENIRQ is going to do in the next `ms`."""
        if not self.touch or (pin := self._spec.TOUCHSCREEN["irq"]) in self.forced:
            return []
        start = self.now // 1000 * 1000
        moments = self.touch.sheet.plan(start, start + ms * 1000)
        return [((at - start) // 1000, pin, 0 if self.touch.penirq_low(at) else HIGH) for at in moments]

    def pin_changed(self, pin: parts.Pin) -> None:
        spec, number = self._spec, pin.number
        self._checked_bus = None
        self._changed.append((number, self.level(number)))
        if number == self.bus["rst"]:
            self.panel.reset_line(not pin.drives or bool(pin.latch), self.now)
        elif self.touch and number == spec.TOUCHSCREEN["cs"]:
            self.touch.select(pin.drives and not pin.latch)
        elif number == spec.BACKLIGHT:
            self.light = min(1.0, self._output(number))
            if self.light and self.first_lit is None:
                self.first_lit = self.panel.image()
        elif spec.BATTERY and number == spec.BATTERY.get("enable"):
            self._changed.append((spec.BATTERY["adc"], self.level(spec.BATTERY["adc"])))
        elif spec.SOUND and number in (spec.SOUND["pin"], spec.SOUND["enable"]):
            pwm = self._pins[spec.SOUND["pin"]].pwm
            tone = pwm.hz if pwm and 0 < pwm.duty < 65535 and self._output(spec.SOUND["enable"]) else 0
            if tone != self.tone:
                self.tone = tone
                self.sounds.append((self.now // 1000, tone))

    def image(self) -> Image.Image:
        """The screen, black while the backlight is off."""
        return self.panel.image() if self.light else Image.new("RGB", (self.panel.width, self.panel.height))

    def wire_us(self, slot: int, size: int) -> int:
        """What the device half charges for `size` bytes on the SPI bus in `slot`."""
        _, _, hundred_khz = self._parts[slot].for_device
        return size * 80 // hundred_khz

    def soft_reset(self) -> None:
        """The port stops each PWM low and releases the buses. Plain pins, the clock and the RTC's memory stay."""
        self.soft_resets += 1
        for pin in self._pins:
            if pin.pwm:
                pin.init(parts.OUT, value=0)
        self._parts = list(self._pins)
        self._checked_bus = None
        self.now += SOFT_RESET_US

    def handle(self, event: int, slot: int, value: int, data: Data) -> bytes | None:
        """Apply one event. Returns the reply, where the device waits for one."""
        if event == protocol.SPI:
            self._spi(self._parts[slot], value, data)
        elif event == protocol.EXCHANGE:
            return self._exchange(self._parts[slot], value, bytes(data))
        elif event == protocol.CALL:
            return protocol.text(self._call(slot, *json.loads(bytes(data))))
        elif event == protocol.I2C:
            return self._i2c(self._parts[slot], value >> 16, value >> 8 & 0xFF, value & 0xFF)
        elif event == protocol.CLOCK:
            if value not in _CLOCKS:
                raise HardwareFault(f"the ESP32 has no clock of {value} Hz")
            self.hz = value
        else:
            self._set(event, self._parts[slot], value)
        return None

    def _set(self, event: int, part: Any, value: int) -> None:
        try:
            if event == protocol.LEVEL:
                if not part.drives or part.held:
                    raise HardwareFault(f"pin {part.number} is written, but it is held or not an output")
                part.init(value=value)
            elif event == protocol.DUTY:
                part.change(part.hz, value)
            else:
                part.change(value, part.duty)
        except _REFUSALS as error:
            raise HardwareFault(f"MicroPython would raise {error!r}") from error
        self._changed.clear()

    def _spi(self, spi: parts.SPI, lines: int, data: Data) -> None:
        if self._checked_bus is not spi:
            self._check_bus(spi)
        record = self._record
        record.size += len(data)
        record.writes.append(zlib.crc32(data) << 32 | len(data) << 1 | lines & 1)
        record.seats.append((lines >> 2) - 1)
        if lines & 2:
            raise HardwareFault("SPI bytes are sent while the panel is not selected")
        if lines & 1:
            self.panel.data(data)
        else:
            for code in data:
                self.panel.command(code, self.now)

    def _exchange(self, spi: parts.SPI, lines: int, data: bytes) -> bytes:
        if spi.reaches_panel:
            if spi.pins[2] is None or spi.pins[2] != self.bus["miso"] or lines != 1:
                raise HardwareFault("the panel is read without its MISO pin, or without CS low and DC high")
            return self.panel.read(len(data), spi.hz)
        wires = self._spec.TOUCHSCREEN
        if not self.touch or spi.pins != [wires["sck"], wires["mosi"], wires["miso"]] or spi.mode != (0, 0):
            raise HardwareFault("SPI is read on pins or in a mode that no part of the board has")
        return self.touch.transfer(data, self.now, spi.hz)

    def _check_bus(self, spi: parts.SPI) -> None:
        if not spi.reaches_panel:
            raise HardwareFault("SPI is set to pins or a mode that the panel does not have")
        for line in "dc", "cs":
            if not self._pins[self.bus[line]].drives:
                raise HardwareFault(f"the panel's {line.upper()} pin is not an output")
        for number in self._spec.KEEP_HIGH:
            if not self._output(number):
                raise HardwareFault(f"pin {number} selects another device on the bus, and is not held high")
        self.spi_hz, self._checked_bus = spi.hz, spi

    def _i2c(self, bus: parts.I2C, address: int, register: int, size: int) -> bytes:
        gauge = self._spec.BATTERY or {}
        wired = (bus.sda.number, bus.scl.number) == (gauge.get("sda"), gauge.get("scl"))
        if not wired or address != _IP5306 or self.battery_mv is None:
            return protocol.words(_ENODEV)
        level = next(bits for least, bits in _IP5306_QUARTERS if self.battery_mv >= least)
        return protocol.words(0) + bytes([level if register == _IP5306_LEVEL else 0] * size)

    def _call(self, target: int, name: str, args: list[Any], options: list[tuple[str, Any]]) -> Any:
        error = None
        try:
            method = getattr(self._parts[target], name) if target >= 0 else getattr(self, f"_do_{name}", None)
            given, named = self._with_parts(args), {key: self._with_parts(value) for key, value in options}
            result = method(*given, **named) if method else self._new(_PARTS[name](self, *given, **named))
        except _REFUSALS as refusal:
            error, result = type(refusal).__name__, str(refusal)
        changed, self._changed = self._changed, []
        return error, result, changed

    def _with_parts(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._with_parts(item) for item in value]
        return self._parts[value["part"]] if isinstance(value, dict) else value

    def _new(self, part: parts.Part) -> tuple[int, Any]:
        if isinstance(part, parts.ADC):
            self.pin_changed(self._pins[part.for_device[0]])
        self._parts.append(part)
        return len(self._parts) - 1, part.for_device

    def _do_Pin(self, number: Any, *args: Any, **options: Any) -> tuple[int, Any]:
        pin = self.pin(number)
        if args or options:
            pin.init(*args, **options)
        return pin.number, pin.for_device

    def _do_urandom(self, size: int) -> list[int]:
        return list(self._entropy.randbytes(size))

    def _do_reset_cause(self) -> int:
        return _SOFT_RESET if self.soft_resets else _PWRON_RESET

    def _do_read_rtc(self) -> str:
        """It travels as hexadecimal digits, since a list would need a large hole in the firmware's heap."""
        return self.rtc_memory.hex()

    def _do_write_rtc(self, digits: str) -> None:
        data = bytes.fromhex(digits)
        if len(data) > _RTC_BYTES:
            raise ValueError("buffer too long")
        self.rtc_memory = data

    def _do_wake_on_gpio(self, pins: list[Any] | None, level: bool) -> None:
        self._to_arm = {self.pin(pin).number: int(level) for pin in pins or ()}

    def _do_lightsleep(self, ms: int | None) -> list[tuple[int, int]]:
        """The pins that end this sleep, each with the level at which it does.

        The port arms the pins of the latest `wake_on_gpio` here, and never disarms one. If that call named any pin,
        those of earlier sleeps therefore wake the chip too, at the level for which each was last armed.
        """
        if ms is None and not self._to_arm:
            raise HardwareFault("a light sleep with nothing to wake it")
        self.sleeps += 1
        self._armed |= self._to_arm
        return list(self._armed.items()) if self._to_arm else []
