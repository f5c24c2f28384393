"""Estimates of time on the device: the firmware's own time on the unix port, scaled, plus wire, flash and naps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from steinreich.tools import build, device
from steinreich.tools.bench.memory import check
from steinreich.tools.boardfile import load_board
from steinreich.tools.sim import autoplay, protocol
from steinreich.tools.sim.autoplay import Gesture
from steinreich.tools.sim.chip import SOFT_RESET_US
from steinreich.tools.sim.handheld import Handheld

SLOWER = 150  # an ESP32 against the reference host, which runs about 150,000 pystones a second
_REFERENCE_US = 770  # the calibration loop on that host
_HEAP = "240K"  # as much is free then as on the chip, once the stopwatch's names have doubled the table of names
_BLOCKS = 512
_BAR_HEIGHT = 30  # pixels; the tallest hint bar has fewer
_BUTTON_WIDTH = 120  # at most; by touch, one is darkened first
_READING_HZ = 1_000_000  # the touch controller's bus. The few bytes of a panel's id come faster
_FRAME_GAP_US = 100_000  # a repaint that nobody pressed for belongs to an animation if the next one comes this soon

Events = list[tuple[int, int, int, int]]


@cache
def _loops(arch: str | None) -> dict[str, bytes]:
    source = Path(device.__path__[0], "bench_loops.py").read_text(encoding="utf-8")
    return {"bench_loops.mpy": build.compile_module(source, "bench_loops.py", arch)}


def loop(call: str, repeats: int, runtime: str = "micropython", viper: bool = True) -> list[Any]:
    """The results of a call into tools/device/bench_loops.py."""
    arch = "host" if viper and runtime != "wasm" else None
    image = build.littlefs_image(build.device_files("devkit", arch=arch) | _loops(arch), _BLOCKS)
    with Handheld(runtime=runtime, heap="1M", image=image, on=False) as handheld:
        return [handheld.execute(f"from bench_loops import *; result = {call}") for _ in range(repeats)]


@cache
def _calibrations() -> list[int]:
    return sorted(loop("calibration()", 2000))


def factor() -> float:
    """How many times slower than this computer's MicroPython the device is taken to be."""
    return SLOWER * _REFERENCE_US / _calibrations()[0]


def unsteadiness() -> float:
    """By what share the slowest tenth of the calibration's runs exceeds the quickest."""
    times = _calibrations()
    return times[len(times) * 9 // 10] / times[0] - 1


@dataclass
class Span:
    """A stretch of the firmware's life."""

    own_us: int = 0  # on this computer
    waits_us: float = 0  # wire, flash and naps, on the device
    display_bytes: int = 0
    saves: bool = False
    phases_us: tuple[int, ...] = ()  # of a response: before the items are listed, before the first byte, after that
    first_pixel_ms: float = field(default=0, compare=False)  # of a response: until its first strip has been sent

    @property
    def ms(self) -> float:
        return (self.own_us * factor() + self.waits_us) / 1000

    def __sub__(self, earlier: "Span") -> "Span":
        return Span(
            self.own_us - earlier.own_us, self.waits_us - earlier.waits_us, self.display_bytes - earlier.display_bytes
        )


def _marks(events: Events, spi_hz: int) -> Iterator[tuple[int, Span, int]]:
    """Each mark's kind, the totals up to it, and the flash writes up to it."""
    waits, sent, writes = 0.0, 0, 0
    own = before_reset = 0  # the stopwatch starts again after a soft reset
    for event, slot, value, size in events:
        if event == protocol.SPI:
            waits, sent = waits + size * 8e6 / spi_hz, sent + size
        elif event == protocol.EXCHANGE:
            waits += size * 8e6 / _READING_HZ
        elif event in (protocol.PROGRAM, protocol.ERASE):
            waits, writes = waits + (protocol.ERASE_US if event == protocol.ERASE else protocol.PROGRAM_US), writes + 1
        elif event == protocol.MARK and slot & 15 == protocol.READS:
            waits += protocol.READ_US * (slot >> 4)
        elif event == protocol.RESET:
            waits, before_reset = waits + SOFT_RESET_US, own
        elif event == protocol.MARK:
            own = before_reset + value
            yield slot & 15, Span(own, waits, sent), writes
            waits += (slot >> 4) * (1 if slot & 15 == protocol.WAIT else 1000)


def response(events: Events, spi_hz: int) -> Span | None:
    """From the nap before a key is taken to the end of the first frame after it."""
    start = pressed = None
    drawing = painting = writes_before = 0
    first_pixel_ms = 0.0
    strip_bytes = max((size for event, _, _, size in events if event == protocol.SPI), default=0)
    previous, earlier = protocol.TICK, Span()
    for kind, total, writes in _marks(events, spi_hz):
        if pressed is None:
            if kind == protocol.NAP or (kind == protocol.TICK and previous != protocol.NAP):
                start, writes_before = total, writes
            elif kind == protocol.KEY:
                pressed = total
        elif start and total.display_bytes > pressed.display_bytes:
            if not first_pixel_ms:  # the first strip is taken to cost what the others before the next mark do
                strips = total - earlier
                first_pixel_ms = (earlier - start).ms + strips.ms * min(1, strip_bytes / strips.display_bytes)
            if kind == protocol.TICKED:
                span = total - start
                span.saves, span.first_pixel_ms = writes > writes_before, first_pixel_ms
                span.phases_us = drawing - start.own_us, painting - drawing, total.own_us - painting
                return span
        elif kind in (protocol.TICK, protocol.LIST):
            drawing = total.own_us
        elif kind == protocol.PAINT:
            painting = total.own_us
        previous, earlier = kind, total
    return None


def whole_response(board: str, events: Events, spi_hz: int) -> Span | None:
    """The same, but past the frames that have sent no more than a hint bar, such as a press's acknowledgement."""
    spec = load_board(board).spec
    bar_bytes = 2 * (spec.WIDTH + _BUTTON_WIDTH * bool(spec.TOUCHSCREEN)) * _BAR_HEIGHT
    sent = accumulate(size * (event == protocol.SPI) for event, _, _, size in events)
    ticked = protocol.MARK, protocol.TICKED
    pairs = zip(events, sent, strict=True)
    return response([event for event, so_far in pairs if so_far > bar_bytes or event[:2] != ticked], spi_hz)


def frames(events: Events, spi_hz: int) -> list[Span]:
    """The repaints that an animation made, each with the tick before it, in which its task prepared the frame."""
    ticks: list[Span] = []
    repaints: list[tuple[Span, Span]] = []  # where each starts and ends
    pressed = False
    for kind, total, _ in _marks(events, spi_hz):
        if kind == protocol.TICK:
            ticks.append(total)
        elif kind == protocol.KEY:
            pressed = True
        elif kind == protocol.TICKED and len(ticks) > 1 and total.display_bytes > ticks[-1].display_bytes:
            if not pressed:
                repaints.append((ticks[-2], total))
            pressed = False
    followed = pairwise(repaints)
    return [end - start for (start, end), (later, _) in followed if later.waits_us - end.waits_us < _FRAME_GAP_US]


def poll_gaps(events: Events, spi_hz: int) -> list[Span]:
    polls = [total for kind, total, _ in _marks(events, spi_hz) if kind == protocol.POLL]
    return [later - earlier for earlier, later in zip(polls, polls[1:], strict=False)]


def watched(board: str, **options: Any) -> tuple[Handheld, Events]:
    """A handheld with the stopwatch running, just switched on, and the list that its events go to."""
    handheld = Handheld(board, "micropython", _HEAP, on=False, **options)
    handheld.execute("import sim_stopwatch")
    handheld.after_reset.append(lambda again: again.execute("import sim_stopwatch"))
    events = handheld.record()
    handheld.start()
    return handheld, events


@dataclass
class Run:
    responses: list[Span | None]  # one for each gesture
    wholes: list[Span | None]  # the same, past an acknowledgement
    gaps: list[list[Span]]  # between polls, for each gesture
    frames: list[list[Span]]  # of animations, for each gesture
    resume: Span  # from power-on to the lit board, where the gestures left off


def _traces(board: str, gestures: list[Gesture]) -> tuple[list[Events], int]:
    """The events of each gesture, and last those of the next power-on. Also the clock of the display's bus."""
    handheld, events = watched(board)
    with handheld:
        traces = []
        events.clear()
        for _ in autoplay.follow(handheld, gestures):
            traces.append(events[:])
            events.clear()
        check(handheld)
        image, hz = handheld.flash_image(), handheld.chip.spi_hz
    resumed, events = watched(board, image=image)
    with resumed:
        return [*traces, events[:]], hz


def _is_timed(event: tuple[int, int, int, int]) -> bool:
    return event[0] == protocol.MARK and event[1] & 15 != protocol.READS


def least_disturbed(runs: Sequence[Events]) -> Events:
    """The events that all these runs share, with the least time that any took from each mark to the next."""
    events: Events = []
    before, own = [0] * len(runs), 0
    for same in zip(*runs, strict=True):
        event, slot, value, size = same[0]
        if event == protocol.RESET:
            before, own = [0] * len(runs), 0
        elif _is_timed(same[0]):
            times = [time for _, _, time, _ in same]
            value = own = own + min(time - earlier for time, earlier in zip(times, before, strict=True))
            before = times
        events.append((event, slot, value, size))
    return events


def power_on(events: Events, spi_hz: int) -> Span:
    """Up to the end of the tick that lights the panel."""
    lit = next(i for i, (event, _, value, _) in enumerate(events) if event == protocol.DUTY and value)
    ticks = [total for kind, total, _ in _marks(events, spi_hz) if kind == protocol.TICKED]
    return ticks[sum(event[:2] == (protocol.MARK, protocol.TICKED) for event in events[:lit])]


def run(board: str, gestures: list[Gesture], repeats: int) -> Run:
    runs, clocks = zip(*(_traces(board, gestures) for _ in range(repeats)), strict=True)
    *traces, resuming = map(least_disturbed, zip(*runs, strict=True))
    hz = clocks[0]
    return Run(
        [response(events, hz) for events in traces],
        [whole_response(board, events, hz) for events in traces],
        [poll_gaps(events, hz) for events in traces],
        [frames(events, hz) for events in traces],
        power_on(resuming, hz),
    )


def computer_turns(
    game: str, seats: int, level: int, turns: int, repeats: int, viper: bool = True
) -> list[list[float]]:
    """For each turn, the estimated ms of the whole and of its longest slice."""
    runs = loop(f"computer_turns({game!r}, {seats}, {level}, {turns})", repeats, viper=viper)
    turns_us = [[min(times) for times in zip(*same, strict=True)] for same in zip(*runs, strict=True)]
    return [[us * factor() / 1000 for us in (sum(slices), max(slices))] for slices in turns_us]
