"""Marks what the firmware does with its own real time: the clock stands while the simulator works."""

import sys

import sim_driver
import sim_link
import sim_machine as chip
import sim_unix
import vfs
from micropython import const
from sim_codes import KEY, LIST, MARK, NAP, PAINT, POLL, READ_US, READS, TICK, TICKED, WAIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_OK = const(7)
_RELEASE = const(8)
_LIFT = const(15)

_clock: "Any" = __import__("utime").ticks_us  # the real `time`
_post = sim_link.post
_write = chip.SPI.write
_exchange = chip.SPI.write_readinto
_serve = sim_driver._serve
_sleep = chip.sleep_ms
_ticks = chip.ticks_ms
_call = chip.call
_copy = sim_unix.flash._copy
_reads = 0  # since the last mark
_charged = 0  # how many of them the chip's clock has been moved on by
_origin = _clock()  # moves forward by the length of every pause
_lifting = False  # the key that is being handled is a LIFT
_admits: "Any" = None
_poll: "Any" = None
_get: "Any" = None
_tick: "Any" = None
_flush: "Any" = None
_paint: "Any" = None


def _charge_reads() -> None:
    """Reading takes the chip's time too, so a wait that the firmware fills with loading is over sooner."""
    global _charged
    chip.spend((_reads - _charged) * READ_US)
    chip.stirred, _charged = chip.now, _reads


def _ticks_after_reads() -> int:
    if _reads != _charged:
        _charge_reads()
    return _ticks()


def _mark(kind: int, detail: int = 0) -> None:
    global _origin, _reads, _charged
    own = _clock() - _origin
    if _reads:  # too many and too short to stop the clock for each
        own -= _reads * _read_ns // 1000
        _post(MARK, READS | _reads << 4, 0, None, chip.now, chip._micros)
        _charge_reads()
        _reads = _charged = 0
    _post(MARK, kind | detail << 4, own & 0x3FFFFFFF, None, chip.now, chip._micros)
    _origin = _clock() - own


def _paused_post(event: int, slot: int, value: int, data: "Any", ms: int, us: int) -> int:
    global _origin
    own = _clock() - _origin
    size = _post(event, slot, value, data, ms, us)
    _origin = _clock() - own
    return size


def _paused_write(self: "Any", data: "Any") -> None:
    global _origin
    own = _clock() - _origin
    _write(self, data)
    _origin = _clock() - own


def _paused_exchange(self: "Any", data: "Any", buffer: "Any") -> None:
    global _origin
    own = _clock() - _origin
    _exchange(self, data, buffer)
    _origin = _clock() - own


def _paused_call(target: int, name: str, args: "Any" = (), options: "Any" = None) -> "Any":
    global _origin
    own = _clock() - _origin
    try:
        return _call(target, name, args, options)
    finally:
        _origin = _clock() - own


def _paused_serve(busy: bool, asleep: bool = False) -> None:
    global _origin, _admits, _poll, _get, _tick, _flush, _paint
    own = _clock() - _origin
    app = sim_driver.app
    if app and not _tick:
        _poll, app.buttons.poll = app.buttons.poll, _marked_poll
        _get, app.buttons.get = app.buttons.get, _marked_get
        if app.buttons.finger:
            _admits, app.guard.admits = app.guard.admits, _marked_admits
        _flush, app.canvas.flush = app.canvas.flush, _marked_flush
        _paint, app.painter.paint = app.painter.paint, _marked_paint
        _tick, sim_driver._tick = sim_driver._tick, _marked_tick
    _serve(busy, asleep)
    _origin = _clock() - own


def _marked_sleep(ms: int) -> None:
    _mark(NAP, ms)
    _sleep(ms)


def _marked_wait(us: int) -> None:
    _mark(WAIT, us)
    chip.spend(us)


def _marked_poll() -> None:
    _mark(POLL)
    _poll()


def _marked_get() -> int:
    """Letting go counts when it wipes a secret. Lifting a finger counts once it turns out to do something."""
    global _lifting
    key = _get()
    _lifting = key == _LIFT
    if key and not _lifting and (key != _RELEASE or sim_driver.app.painter.private >= 0):
        _mark(KEY)
    return key


def _marked_admits(key: int, screen: "Any") -> bool:
    if _lifting and key == _OK:
        _mark(KEY)
    return _admits(key, screen)


def _marked_paint(screen: "Any") -> None:
    _mark(LIST)
    _paint(screen)


def _marked_flush(buttons: "Any") -> None:
    _mark(PAINT)
    _flush(buttons)


def _marked_tick() -> bool:
    global _lifting
    _mark(TICK)
    busy = _tick()
    if _lifting:
        _lifting = False
        if sim_driver.app.painter.stale:
            _mark(KEY)
    _mark(TICKED)
    return busy


def _counted_copy(target: "Any", source: "Any", size: int) -> None:
    global _reads
    _reads += 1
    _copy(target, source, size)


def _time_a_read() -> int:
    read, data = sim_unix.flash.readblocks, bytearray(128)
    started = _clock()
    for _ in range(200):
        read(0, data, 0)
    return (_clock() - started) * 5


class _UndatedVfs:
    """Stands in for `vfs`. Files' times come from the host's clock, and through littlefs's checksums they would decide
    where it looks for free blocks after the next mount, so that no two runs were alike.
    """

    mount, umount = vfs.mount, vfs.umount

    @staticmethod
    def VfsLfs2(device: "Any") -> "Any":
        return vfs.VfsLfs2(device, mtime=False)


sys.modules["vfs"] = _UndatedVfs  # pyright: ignore[reportArgumentType]
vfs.umount("/")
vfs.mount(_UndatedVfs.VfsLfs2(sim_unix.flash), "/")
sim_unix.flash._copy = _counted_copy
_read_ns = min(_time_a_read() for _ in range(20))
_reads = 0
_origin = _clock()
chip._post = _paused_post
chip.SPI.write = _paused_write
chip.SPI.write_readinto = _paused_exchange
chip.call = _paused_call
chip.sleep_ms = _marked_sleep
chip.sleep_us = _marked_wait
chip.ticks_ms = _ticks_after_reads
sim_driver._serve = _paused_serve
