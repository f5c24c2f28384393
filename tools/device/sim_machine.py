"""`machine`, `esp32` and `time` as the firmware sees them in the simulator, on every runtime.

This half shares the firmware's heap, so it keeps only the clock and the pin levels, and nothing that a tick calls
allocates. All else goes over `sim_link` to tools/sim/chip.py, which knows what an ESP32 accepts.

MicroPython puts a call's frame on the heap if its variables and stack take more than eleven words. That counts towards
`gc.threshold`, so the calls that the chip does in C are kept within that size here.
"""

import builtins
import json
from array import array

import sim_link
from micropython import const
from sim_codes import CALL, CLOCK, DUTY, EXCHANGE, HIGH, LEVEL, TONE
from sim_codes import I2C as _I2C
from sim_codes import SPI as _SPI
from sim_link import post as _post

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_LEVEL_FLOOR_MV = const(142)  # as in tools/sim/parts.py
_LEVEL_SPAN_MV = const(3300)
_NO_CALIBRATION = const(-258)
_TICKS_MASK = const(0x3FFFFFFF)
_TICKS_HALF = const(0x20000000)
_WRAP_MS = const(3000)  # ticks wrap this soon after power-on, so that every run crosses the wrap
_NEVER = const(0x3FFFFFFF)
_SLEEP_STEP_US = const(10_000)

levels = array("H", bytes(80))
edges = []  # what is going to happen to the inputs, latest first: ms, pin, level for each change
now = 0  # ms since power-on
stirred = 0  # when an input last changed or the bus was last used
private: "Any" = None  # these two are sim_driver's: whose secret is showing, and what to do during a sleep
waiting: "Any" = None
_micros = 0
_hz = 160_000_000
_word = array("i", [0])


def post(event: int, slot: int, value: int, data: "Any" = None) -> int:
    return _post(event, slot, value, data, now, _micros)


def number() -> int:
    sim_link.receive(_word)
    return _word[0]


def text() -> "Any":
    data = bytearray(number())
    sim_link.receive(data)
    return json.loads(data)  # pyright: ignore[reportArgumentType]


def call(target: int, name: str, args: "Any" = (), options: "Any" = None) -> "Any":
    """Have the host's model do something that is rare enough to allocate."""
    post(CALL, target, 0, json.dumps((name, _plain(args), [(key, _plain(options[key])) for key in options or ()])))
    error, result, changes = text()
    for pin, level in changes:
        if pin not in edges[1::3]:  # the host knows only where a moving contact will end up
            levels[pin] = level
    if error:
        raise getattr(builtins, error)(result)
    return result


def _plain(value: "Any") -> "Any":
    if isinstance(value, (tuple, list)):
        return [_plain(item) for item in value]
    return {"part": value._id} if isinstance(value, _Part) else value


def spend(us: int) -> None:
    global now, _micros, stirred
    us += _micros
    now += us // 1000
    _micros = us % 1000
    while edges and edges[-1] <= now:
        stirred = edges.pop()
        pin = edges.pop()
        levels[pin] = edges.pop()


class _Part:
    def __init__(self, *args: "Any", **options: "Any") -> None:
        self._id, self._on = call(-1, type(self).__name__, args, options)

    def __getattr__(self, name: str) -> "Any":
        call(self._id, "require", (name,))
        return lambda *args, **options: call(self._id, name, args, options)


class Pin(_Part):
    IN, OUT, OPEN_DRAIN = 1, 3, 7
    PULL_DOWN, PULL_UP = 1, 2

    def value(self, level: "Any" = None) -> "Any":
        if level is None:
            return levels[self._id] >> 11
        levels[self._id] = HIGH if level else 0
        if self._on:  # DC and CS are only reported with the bytes that they apply to
            post(LEVEL, self._id, 1 if level else 0)

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)


class SPI(_Part):
    def write(self, data: "Any") -> None:
        global stirred
        dc, cs = self._on[0], self._on[1]
        size = post(_SPI, self._id, levels[dc] >> 11 | levels[cs] >> 11 << 1 | private() << 2, data)
        spend(size * 80 // self._on[2])
        stirred = now

    def write_readinto(self, data: "Any", buffer: "Any") -> None:
        dc, cs, hundred_khz = self._on
        spend(post(EXCHANGE, self._id, levels[dc] >> 11 | levels[cs] >> 11 << 1, data) * 80 // hundred_khz)
        sim_link.receive(buffer)


class PWM(_Part):
    def duty_u16(self, duty: "Any" = None) -> "Any":
        if duty is None:
            return call(self._id, "duty_u16")
        post(DUTY, self._id, duty)

    def freq(self, hz: "Any" = None) -> "Any":
        if hz is None:
            return call(self._id, "freq")
        post(TONE, self._id, hz)


class ADC(_Part):
    ATTN_0DB, ATTN_2_5DB, ATTN_6DB, ATTN_11DB = 0, 1, 2, 3

    def read(self) -> int:
        pin, floor_mv, span_mv, _ = self._on
        return min(HIGH, (levels[pin] * _LEVEL_SPAN_MV + (_LEVEL_FLOOR_MV - floor_mv) * HIGH) // span_mv)

    def read_u16(self) -> int:
        reading = self.read()
        return reading << 4 | reading >> 8

    def read_uv(self) -> int:
        _, floor_mv, span_mv, calibrated = self._on
        if not calibrated:
            raise OSError(_NO_CALIBRATION)
        return (floor_mv + self.read() * span_mv // HIGH) * 1000


class I2C(_Part):
    def readfrom_mem_into(self, address: int, register: int, data: "Any") -> None:
        post(_I2C, self._id, address << 16 | register << 8 | len(data))
        error = number()
        if error:
            raise OSError(error)
        sim_link.receive(data)


class RTC:
    def memory(self, data: "Any" = None) -> "Any":
        return bytes.fromhex(call(-1, "read_rtc")) if data is None else call(-1, "write_rtc", (bytes(data).hex(),))


SOFT_RESET = 5


def reset_cause() -> int:
    return call(-1, "reset_cause")


def soft_reset() -> None:
    raise SystemExit


def freq(hz: "Any" = None) -> "Any":
    global _hz
    if hz is None:
        return _hz
    _hz = hz
    post(CLOCK, 0, hz)


def lightsleep(ms: "Any" = None) -> None:
    global stirred
    armed = call(-1, "lightsleep", (ms,))
    end = _NEVER if ms is None else now + ms
    while now < end and not any(levels[pin] >> 11 == level for pin, level in armed):
        waiting(True)
        spend(_SLEEP_STEP_US)
    stirred = now


class Partition:
    TYPE_DATA = 1
    flash: "Any" = None  # the block device, on the one runtime whose littlefs is MicroPython's own

    @staticmethod
    def find(type: int, label: str) -> "list[Any]":
        return [Partition.flash] if Partition.flash and (type, label) == (Partition.TYPE_DATA, "vfs") else []


WAKEUP_ALL_LOW, WAKEUP_ANY_HIGH = False, True


def wake_on_gpio(*args: "Any", **options: "Any") -> None:
    call(-1, "wake_on_gpio", args, options)


def ticks_ms() -> int:
    return (now - _WRAP_MS) & _TICKS_MASK


def ticks_us() -> int:
    return (now * 1000 + _micros) & _TICKS_MASK


# These two wrap at 2^30 without ever holding a number that large, which would allocate at 32 bits.
def ticks_add(ticks: int, delta: int) -> int:
    return (ticks - _TICKS_HALF + delta) & _TICKS_MASK ^ _TICKS_HALF


def ticks_diff(later: int, earlier: int) -> int:
    return ((later - earlier) & _TICKS_MASK ^ _TICKS_HALF) - _TICKS_HALF


def sleep_ms(ms: int) -> None:
    spend(max(ms, 0) * 1000)
    waiting(False)


sleep_us = spend
