"""The pipes to the host. Events are batched, and the batch is kept outside the heap where the port allows it."""

import sys
from array import array

import micropython
import uctypes
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ROOM = const(0xFFFF)  # the largest ring there is
_BATCH = const(0x6000)

_event = array("i", bytes(24))
_sizes = array("i", bytes(8))
_held = 0

try:
    libc = __import__("ffi").open(None)
except ImportError:
    libc = None  # WebAssembly, whose heap has no cap


def outside(size: int) -> "Any":
    return uctypes.bytearray_at(libc.func("L", "malloc", "L")(size), size) if libc else bytearray(size)


_ring: "Any" = micropython.RingIO  # pyright: ignore[reportAttributeAccessIssue]
_events, _data, _scratch = _ring(outside(_ROOM)), _ring(outside(_ROOM)), outside(_ROOM)
_orders: "Any" = open(int(sys.argv[1]) if libc else "/dev/link", "rb")  # noqa: SIM115
_reports: "Any" = open(int(sys.argv[2]) if libc else "/dev/link", "wb")  # noqa: SIM115


def post(event: int, slot: int, value: int, data: "Any", ms: int, us: int) -> int:
    """Queue an event. Returns the size of `data` in bytes."""
    global _held
    size = 0 if data is None else _data.write(data)
    _event[0] = event
    _event[1] = slot
    _event[2] = value
    _event[3] = size
    _event[4] = ms
    _event[5] = us
    _held += _events.write(_event) + size
    if _held > _BATCH:
        if _data.any() == _ROOM - 1:
            raise SystemExit("too large a write for the simulator")
        flush()
    return size


def flush() -> None:
    global _held
    if _held:
        _held = 0
        _sizes[0] = _events.any()
        _sizes[1] = _data.any()
        _reports.write(_sizes)
        _reports.write(_scratch, _events.readinto(_scratch))
        _reports.write(_scratch, _data.readinto(_scratch))


def receive(buffer: "Any") -> None:
    flush()
    if _orders.readinto(buffer) == 0 and len(buffer):
        raise SystemExit("the host is gone")
