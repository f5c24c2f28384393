"""A whole handheld: the real firmware on one of three runtimes, driven through its button pins and its touch panel."""

import hashlib
import json
import random
import re
import weakref
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from PIL import Image

from steinreich.tools import build, runtimes
from steinreich.tools.boardfile import Board, load_board, with_touch
from steinreich.tools.errors import UserError
from steinreich.tools.sim import controls, protocol
from steinreich.tools.sim.camera import Camera
from steinreich.tools.sim.chip import Bus, Chip
from steinreich.tools.sim.controls import HOLD_MS, LIFT_REST_MS, PRESS_MS, REST_MS, SLIDE_MS, TAP_MS, Edge
from steinreich.tools.sim.cpython import CPython
from steinreich.tools.sim.flash import Flash
from steinreich.tools.sim.panel import Glass, fitted_glass
from steinreich.tools.sim.process import MicroPython, Wasm
from steinreich.tools.sim.protocol import Data, FirmwareError
from steinreich.tools.sim.runtime import Runtime
from steinreich.tools.sim.sheet import FIRM_OHMS, LEAVING_MS, Sheet, Unit, fitted_unit
from steinreich.tools.sim.xpt2046 import XPT2046

RUNTIMES = ("cpython", "micropython", "wasm")
_BLOCKS = 512  # a 4 MB chip
_SETTLE_MS = 3_600_000  # computers may play a whole game among themselves
_HEAPS = range(32 << 10, (1 << 30) + 1)
_RAPID_TAPS = range(1, 101)  # all of their edges wait on the device's heap
_RAPID_GAPS_MS = range(20, 10_001)  # a contact must stop bouncing before it moves again
_images: dict[Any, bytes] = {}

_FILL = """
import os
with open('/ballast', 'wb') as file:
    for _ in range((os.statvfs('/')[3] - 8) * 4):
        file.write(bytes(1020))
try:
    for number in range(99):
        with open('/ballast%d' % number, 'wb') as file:
            file.write(bytes(200))
except OSError:
    pass
"""
_LIST_DATA = """
import os
result = {}
for name in os.listdir('/data') if 'data' in os.listdir('/') else ():
    with open('/data/' + name, 'rb') as file:
        result['data/' + name] = list(file.read())
"""
# What the device half keeps of the hardware, and so must be carried over a soft reset.
_READ_STATE = """
import sim_driver, sim_machine
result = list(sim_machine.levels), sim_machine.edges, sim_driver.blind
"""
_WRITE_STATE = """
import sim_driver, sim_machine
sim_machine.now, sim_machine._micros, sim_machine._hz, sim_machine.edges[:], sim_driver.blind, result = %r
sim_machine.levels[:] = sim_machine.array('H', result)
sim_machine.stirred = sim_driver._ticked = sim_machine.now
"""


def heap_size(text: str | int) -> int:
    """The bytes in a size such as "160K"."""
    found = re.fullmatch(r"\s*(\d{1,10})\s*([km]?)i?b?\s*", str(text).lower(), re.ASCII)
    size = int(found[1]) << {"": 0, "k": 10, "m": 20}[found[2]] if found else 0
    if size not in _HEAPS:
        raise UserError(f"a heap is a size from 32K to 1024M, such as 160K, not {text!r}")
    return size


def rapid_length(name: str, held: bool, count: int, gap_ms: int) -> int:
    """How long each press of `Handheld.rapid` lasts. Raises `UserError` for taps that cannot be made."""
    if count not in _RAPID_TAPS:
        raise UserError(f"rapid takes from {_RAPID_TAPS[0]} to {_RAPID_TAPS[-1]} taps")
    if gap_ms not in _RAPID_GAPS_MS:
        raise UserError(f"rapid takes a gap from {_RAPID_GAPS_MS[0]} to {_RAPID_GAPS_MS[-1]} ms")
    if held and gap_ms < HOLD_MS + REST_MS:
        raise UserError(f"{name} is a long press on this board, so rapid needs a gap of {HOLD_MS + REST_MS} ms or more")
    return HOLD_MS if held else min(PRESS_MS, gap_ms // 2)


def _factory_image(board: Board, runtime: str, panel: str | None, edition: bytes | None) -> bytes:
    key = board.module_name, board.source, runtime, panel, edition
    if key not in _images:
        if runtime == "cpython":
            files = build.plain_files(board, panel=panel, edition=edition)
        else:
            files = build.device_files(board, arch=None if runtime == "wasm" else "host", panel=panel, edition=edition)
        _images[key] = build.littlefs_image(files, _BLOCKS)
    return _images[key]


@cache
def _settings_files(lang: str) -> dict[str, bytes]:
    """What the firmware's own code stores for a choice of language."""
    board = load_board("devkit")
    flash = Flash(build.littlefs_image({}, 16))
    runtime = CPython(board, flash, lambda *_: None)
    runtime.interpreter.load("steinreich.firmware.settings").Settings().set("lang", lang)
    runtime.close()
    return flash.files()


class _Listener:
    """Takes the device's events. It must not refer to the Handheld, or a forgotten one could never be collected."""

    def __init__(self, chip: Chip, flash: Flash, cameras: list[Camera]) -> None:
        self.chip, self.flash, self.cameras = chip, flash, cameras
        self.flags = self.errors = self.number = 0
        self.screen = self.answer = b""
        self.trace: list[tuple[int, int, int, int]] | None = None
        self.cut_short: tuple[int, int] | None = None  # the end and the limit, in ms, of a run that a soft reset ended

    def __call__(self, event: int, slot: int, value: int, data: Data, now: int) -> bytes | None:
        self.chip.now = now
        for camera in self.cameras:
            camera.hear(self.chip, event, slot, len(data))
        if self.trace is not None:
            self.trace.append((event, slot, value, len(data)))
        if event < protocol.DONE:
            return self.chip.handle(event, slot, value, data)
        if event == protocol.DONE:
            self.flags, self.errors, self.screen = slot, value, bytes(data)
        elif event == protocol.ANSWER:
            self.answer, self.number = bytes(data), value
        elif event == protocol.PROGRAM:
            self.flash.program(slot, value, data)
        elif event == protocol.ERASE:
            self.flash.erase(slot)
        elif event == protocol.RESET:
            self.cut_short = slot, value
        return None


class Handheld:
    """Switches on and runs until the firmware waits for a button. Time passes only inside its methods.

    `image` is a file system to boot instead of a fresh one, and `files` are added to either. On a fresh one without
    settings, `lang` is stored as the chosen language. `panel` names the controller, as when flashing;
    `glass` is the panel that is really fitted. Without `draw` nothing is rasterised. Without `on` it stays off.
    `version` is the unix port's. `touch` fits a touch panel to a board without one; a `Unit` says which, on any board.

    A soft reset replaces the interpreter, and with it `app` and every module. The functions in `after_reset` are then
    given the handheld, before main.py runs again.
    """

    def __init__(
        self,
        board: Board | str | Path = "devkit",
        runtime: str = "cpython",
        heap: str | int = "200K",
        seed: int = 0,
        lang: str | None = "en",
        files: dict[str, bytes] | None = None,
        draw: bool = True,
        *,
        panel: str | None = None,
        glass: Glass | None = None,
        touch: Unit | bool = False,
        edition: bytes | None = None,
        image: bytes | None = None,
        held: Iterable[str] = (),
        battery_mv: int | None = 4000,
        on: bool = True,
        version: str = runtimes.VERSION,
    ) -> None:
        if runtime not in RUNTIMES:
            raise UserError(f"no runtime {runtime!r}; choose {', '.join(RUNTIMES)}")
        self.board = board if isinstance(board, Board) else load_board(board)
        if touch:
            self.board = with_touch(self.board)
        self.unit = (
            touch if isinstance(touch, Unit) else fitted_unit(self.board) if self.board.spec.TOUCHSCREEN else None
        )
        self.runtime, self.heap, self.seed, self.draw = runtime, heap_size(heap), seed, draw
        self.glass = glass or fitted_glass(self.board, panel)
        self.controls = controls.controls(self.board)
        self.presses = self.taps = 0
        self.flash = Flash(image or _factory_image(self.board, runtime, panel, edition))
        added = {name.lstrip("/"): data for name, data in (files or {}).items()}
        if lang and image is None and not any(name.startswith("data/settings.") for name in added):
            added |= _settings_files(lang)
        if added:
            self.flash.add(added)
        self._bus, self._entropy, self._bounce = Bus(), random.Random(seed), random.Random(seed)
        self._battery_mv, self._version = battery_mv, version
        self._earlier_errors = 0
        self._earlier_tracebacks: list[str] = []
        self.after_reset: list[Callable[[Handheld], object]] = []
        self.cameras: list[Camera] = []
        self._prepare()
        if on:
            self.start(held)

    def _prepare(self) -> None:
        spec = self.board.spec
        touch = XPT2046(Sheet(self.unit, spec.WIDTH, spec.HEIGHT, self.seed)) if self.unit else None
        self.chip = Chip(self.board, self.glass, self._bus, self._entropy, touch)
        self.chip.battery_mv = self._battery_mv
        self._heard = _Listener(self.chip, self.flash, self.cameras)
        self._flash_fails = False
        self._earlier_console = ""
        self._new_interpreter()
        self.own_heap = 0  # what the runtime and the simulator's device half take
        self.own_heap = self.live_heap()

    def _new_interpreter(self) -> None:
        if self.runtime == "cpython":
            self._device: Runtime = CPython(self.board, self.flash, self._heard)
        elif self.runtime == "micropython":
            self._device = MicroPython(self.flash, self._heard, self.heap, self._version)
        else:
            self._device = Wasm(self.flash, self._heard)
        self._switch_off = weakref.finalize(self, self._device.close)

    def start(self, held: Iterable[str] = (), settle: bool = True) -> None:
        """Run main.py on a handheld that is not `on` yet, perhaps with buttons down, or a finger on the "screen"."""
        for name in held:
            if name == "screen":
                self._sheet().finger = self._sheet().land(
                    -1_000_000, self.board.spec.WIDTH / 2, self.board.spec.HEIGHT / 2
                )
            else:
                self.chip.pressed.append(self._control(name).button)
        if not self.draw:
            self.execute("import sim_driver; sim_driver.blind = True")
        self._run(1, settle)

    def power_cycle(self, held: Iterable[str] = (), on: bool = True) -> None:
        self._end_interpreter()
        self._prepare()
        if on:
            self.start(held)

    def _end_interpreter(self) -> None:
        stored = self.files("/data") if self.runtime == "wasm" and self._switch_off.alive else None
        self._earlier_errors, self._earlier_tracebacks = self.errors, self.tracebacks
        self.close()
        if stored:
            self.flash.add(stored)

    def _soft_reset(self, until: int, limit: int) -> None:
        """Run main.py on a new interpreter with the same hardware, and finish the run that was under way."""
        levels, edges, blind = self.execute(_READ_STATE)
        self._earlier_console = self.console() + "MPY: soft reboot\n"
        self._end_interpreter()
        self.chip.soft_reset()
        ms, us = divmod(self.chip.now, 1000)
        self._new_interpreter()
        self.execute(_WRITE_STATE % ((ms, us, self.chip.hz, edges, blind, levels),))
        if self._flash_fails:
            self.fail_flash()
        for hook in self.after_reset:
            hook(self)
        self._heard.answer = b"[null, null]"  # for an `execute` that the reset has ended
        self._order(protocol.words(protocol.RUN, max(1, until - ms), limit - until, 0))

    def close(self) -> None:
        self._switch_off()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Buttons and time

    def press(self, *names: str, ms: int | None = None, settle: bool = True) -> None:
        """Press and release the button for each action or label, for as long as that action needs or for `ms`."""
        for name in names:
            button, held = self._control(name)
            length = ms or (HOLD_MS if held else PRESS_MS)
            edges = self._move(button, True, 0)
            edges = [edge for edge in edges if edge[0] < length] + self._move(button, False, length)
            self._run(length + REST_MS, settle, edges)

    def rapid(self, name: str, count: int, gap_ms: int) -> None:
        """Tap `count` times, `gap_ms` from press to press whatever the firmware is doing, and settle after the last."""
        button, held = self._control(name)
        length = rapid_length(name, held, count, gap_ms)
        edges: list[Edge] = []
        for at in range(0, count * gap_ms, gap_ms):
            edges += self._move(button, True, at) + self._move(button, False, at + length)
        self._run((count - 1) * gap_ms + length + REST_MS, True, edges)

    def down(self, name: str, settle: bool = True) -> None:
        self._run(REST_MS, settle, self._move(self._control(name).button, True, 0))

    def up(self, name: str, settle: bool = True) -> None:
        self._run(REST_MS, settle, self._move(self._control(name).button, False, 0))

    def set_button(self, button: dict[str, Any], down: bool) -> None:
        """Close or open a contact cleanly, without letting time pass."""
        self._run(0, False, self._move(button, down, 0)[:1])

    def tap(self, x: float, y: float, ms: int = TAP_MS, settle: bool = True, ohms: int = FIRM_OHMS) -> None:
        """Touch a pixel for `ms`. A lighter touch has more `ohms` between the panel's plates."""
        self._land(x, y, ohms)
        self._leave(ms)
        self._run(ms + LIFT_REST_MS, settle)

    def touch(self, x: float, y: float, settle: bool = True, ms: int = TAP_MS) -> None:
        """Put a finger down, leave it there, and let `ms` pass."""
        self._land(x, y, FIRM_OHMS)
        self._run(ms, settle)

    def slide(self, x: float, y: float, settle: bool = True, ms: int = SLIDE_MS) -> None:
        """Move the finger that is down in a straight line, which takes `ms`. With 0 it jumps, and no time passes."""
        finger, now = self._sheet().finger, self.now * 1000
        if not finger:
            raise UserError("no finger is on the screen to slide")
        finger.path = [(now, *finger.pixel(now)), (now + ms * 1000, x, y)]
        self._run(ms and ms + REST_MS, settle)

    def lift(self, settle: bool = True, ms: int = LIFT_REST_MS) -> None:
        """Take the finger off, if one is down, and let `ms` pass."""
        self._leave(LEAVING_MS)
        self._run(LEAVING_MS + ms, settle)

    def _sheet(self) -> Sheet:
        if not self.chip.touch:
            raise UserError(f"the board {self.board.id} has no touch panel")
        return self.chip.touch.sheet

    def _land(self, x: float, y: float, ohms: int) -> None:
        sheet = self._sheet()
        if sheet.finger:
            raise UserError("a finger is on the screen already, and the panel feels only one")
        sheet.finger = sheet.land(self.now * 1000, x, y, ohms)
        self.taps += 1

    def _leave(self, after_ms: int) -> None:
        sheet = self._sheet()
        if sheet.finger:
            sheet.finger.end, sheet.finger = (self.now + after_ms) * 1000, None

    def set_level(self, pin: int, level: int | None) -> None:
        """Hold a pin at an ADC reading from 0 (low) to 4095 (high), or let go of it with None. No time passes."""
        if level is None:
            self.chip.forced.pop(pin, None)
        else:
            self.chip.forced[pin] = level
        self._run(0, False, [(0, pin, self.chip.level(pin))])

    def set_battery(self, millivolts: int | None) -> None:
        self.chip.battery_mv = self._battery_mv = millivolts
        if (pin := (self.board.spec.BATTERY or {}).get("adc")) is not None:
            self.set_level(pin, None)

    def wait(self, ms: int, settle: bool = False) -> None:
        self._run(ms, settle)

    def settle(self) -> None:
        """Run until the app has nothing left to do."""
        self._run(1, True)

    def _control(self, name: str) -> controls.Control:
        return controls.find(self.board, self.controls, name)

    def _move(self, button: dict[str, Any], down: bool, at: int) -> list[Edge]:
        pin, pressed = button["pin"], self.chip.pressed
        before = self.chip.level(pin)
        if down and button not in pressed:
            pressed.insert(0, button)
            self.presses += 1
        elif not down and button in pressed:
            pressed.remove(button)
        return controls.bouncing(at, pin, before, self.chip.level(pin), self._bounce)

    def _run(self, ms: int, settle: bool, edges: list[Edge] | None = None) -> None:
        edges = sorted([*(edges or []), *self.chip.touch_edges(ms)], key=lambda edge: edge[0])
        latest_first = [word for at, pin, level in reversed(edges) for word in (level, pin, at)]
        self._order(protocol.words(protocol.RUN, ms, _SETTLE_MS * settle, len(edges), *latest_first))
        if settle and self.busy:
            raise FirmwareError(f"the firmware is still busy on {self.screen} after an hour")

    def _order(self, order: bytes) -> None:
        if not self._switch_off.alive:
            raise FirmwareError("the handheld is switched off")
        try:
            self._device.order(order)
        except BaseException:
            self.close()
            raise
        if cut_short := self._heard.cut_short:
            self._heard.cut_short = None
            self._soft_reset(*cut_short)

    # What can be seen from outside

    def image(self) -> Image.Image:
        """The screen, black while the backlight is off. Dimming shows only in `chip.light`."""
        return self.chip.image()

    def shot(self, path: str | Path, scale: int = 2) -> None:
        image = self.image()
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST).save(path)

    @property
    def now(self) -> int:
        """Milliseconds since power-on."""
        return self.chip.now // 1000

    @property
    def bus_bytes(self) -> int:
        return self._bus.size

    def public_digest(self, seat: int | None = None) -> str:
        """A hash of the display bus, less the writes that showed `seat`'s secrets, or anybody's without a seat."""
        seats, writes = np.array(self._bus.seats), np.array(self._bus.writes)
        return hashlib.sha256(writes[seats == -1 if seat is None else seats != seat].tobytes()).hexdigest()

    def files(self, folder: str = "/data") -> dict[str, bytes]:
        """What is stored, by path without the leading slash. `files("/")` includes the firmware."""
        if self.runtime != "wasm":
            return self.flash.files(folder)
        stored = {name: bytes(data) for name, data in self.execute(_LIST_DATA).items()}
        return {k: v for k, v in (self.flash.files(folder) | stored).items() if k.startswith(folder.lstrip("/"))}

    def flash_image(self) -> bytes:
        """The file system as it is now, fit for `image`."""
        return bytes(self.flash.image)

    def fail_flash(self, failing: bool = True) -> None:
        """Make every write and erase fail, until the next power-on."""
        self._device.fail_flash(failing)
        self._flash_fails = failing

    def fill_flash(self) -> None:
        """Take all free blocks with files named /ballast*."""
        self.execute(_FILL)

    # What the app says of itself

    @property
    def busy(self) -> bool:
        return bool(self._heard.flags & 1)

    @property
    def asleep(self) -> bool:
        return bool(self._heard.flags & 2)

    @property
    def finished(self) -> bool:
        """Whether a finished game's result is on the screen."""
        return self.screen == "results"

    @property
    def private(self) -> int:
        return (self._heard.flags >> 2) - 1

    @property
    def screen(self) -> str:
        """The top screen's module, such as "title" or "play", or "" when no app runs."""
        return self._heard.screen.decode().rpartition(".")[2]

    @property
    def errors(self) -> int:
        """The exceptions that the firmware caught, across power cycles and soft resets."""
        return self._earlier_errors + self._heard.errors

    @property
    def tracebacks(self) -> list[str]:
        """On CPython, those exceptions in full."""
        return self._earlier_tracebacks + (self._device.tracebacks if isinstance(self._device, CPython) else [])

    def error_report(self) -> str:
        log = self.files().get("data/crash.log", b"").decode(errors="replace")
        return "\n".join(self.tracebacks[:3]) or log

    def console(self) -> str:
        return self._earlier_console + self._device.console()

    # Inside the runtime

    def execute(self, source: str) -> Any:
        """Run statements between two ticks, with `app` defined. Returns what they put in `result`, through JSON."""
        self._order(protocol.words(protocol.EXECUTE) + protocol.text(source))
        error, result = json.loads(self._heard.answer)
        if error:
            raise FirmwareError(f"{error} from {source!r}")
        return result

    def turns(self) -> int | None:
        """The open game's completed turns, if one is open. Unlike `execute`, this needs no room on the heap."""
        self._order(protocol.words(protocol.TURNS))
        return None if self._heard.number < 0 else self._heard.number

    def used_heap(self) -> int:
        """The firmware's bytes on the heap, garbage included. Wasm collects only in `live_heap`."""
        self._order(protocol.words(protocol.WEIGH))
        return self._heard.number - self.own_heap

    def live_heap(self) -> int:
        """The firmware's bytes on the heap after a collection."""
        self._order(protocol.words(protocol.COLLECT))
        return self.used_heap()

    def record(self) -> list[tuple[int, int, int, int]]:
        """A list that gets every event from now on: its kind, slot, value and size."""
        self._heard.trace = []
        return self._heard.trace

    def _cpython(self) -> CPython:
        if not isinstance(self._device, CPython):
            raise TypeError("only the CPython runtime's objects can be reached; use execute()")
        return self._device

    @property
    def app(self) -> Any:
        return self._cpython().driver.app

    def module(self, name: str) -> Any:
        """This handheld's own copy of a module, such as "steinreich.firmware.keys" or "machine"."""
        return self._cpython().interpreter.load(name)

    def imported(self) -> list[str]:
        """The firmware's modules each time they have run on this interpreter, after those that they import."""
        return [name for name in self._cpython().imported if name.startswith("steinreich")]
