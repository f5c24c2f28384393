"""Heap and allocations at 32 bits, from the wasm runtime."""

from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from steinreich.core.games import GAME_IDS
from steinreich.tools import limits
from steinreich.tools.bench import machinecode, plans
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.autoplay import Gesture
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.protocol import FirmwareError

_SAMPLE_MS = 100
_IDLE_MS = 25_000  # long enough for the clock to drop and the battery to be read
_STEPS = 15
_PADDINGS = (90_000, 155_000)  # bytes, for a first run and for a repeated one
# The modules that a game never meets, by the first word of their names. They cannot be reached from within it, or only
# once it is over, or the way back from them is a reset.
_ASIDES = (
    "tutorial lessons script victory results review tally coach analysis verdict puzzles puzzle players people person "
    "standings achievements keypad naming numbering renaming who rivals title lobby setup default names marks "
    "preferences language testcard buttontest"
)
_VISIT = """
import gc, sys
gc.collect()
__import__(%r)
app.memory.tidy()
"""
_FLASH_DRIVER = """
from steinreich.firmware.drivers.flash import Flash
app.flash = Flash(None, None)  # on the chip the file system holds it
"""
_UNLOAD = "app.memory._unload(app.memory._standby)"  # as the next `tidy` would, before it looks at what is free
_HOLDS_A_STANDBY = "import sys; result = any('steinreich.' + name in sys.modules for name in app.memory._standby)"
_HOLDS_THE_MENU = """
import sys
menu = [name for name in app.screens.top.standby if name.endswith(("rows", "pause", "menu"))]
result = all("steinreich." + name in sys.modules for name in menu)
"""
_FORGET = "del sys.modules[name]; package, _, leaf = name.rpartition('.'); delattr(sys.modules[package], leaf)"
_ASSETS = """
from steinreich.firmware import packs
result = {
    "(fonts)": sum(2 * len(font) for font in packs.fonts if font),
    "(sprites)": sum(len(part) for sprite in packs.sprites for part in sprite),
}
"""


def check(handheld: Handheld) -> None:
    if handheld.errors:
        raise FirmwareError(handheld.error_report())


def _never_loaded(handheld: Handheld) -> list[str]:
    """Words in the names of the modules for hardware that this board lacks, and of those that only tools import."""
    spec = handheld.board.spec
    words = ["amethyst.sample", "firmware.keys"]
    words += [] if handheld.unit else ["touch", "targets", "calibration", "panel_id"]
    words += [] if spec.SOUND or spec.BATTERY else ["drivers.extras"]
    words += [] if spec.SOUND else ["drivers.sound"]
    words += [] if (spec.BATTERY or {}).get("adc") else ["drivers.cell"]
    return words if (spec.BATTERY or {}).get("chip") else [*words, "ip5306"]


def meet_every_name(handheld: Handheld, game: str, asides: bool = False) -> None:
    """Load and release all shared modules and all of one game's, as hours of play would.

    MicroPython keeps each name that it has seen. A game starts by a reset, so it meets neither another game's names nor
    those of the `asides`.
    """
    left_out = {"boards", *GAME_IDS} - {game}
    never_loaded = _never_loaded(handheld)
    files = handheld.flash.files("/steinreich")
    for path in files:
        name = path.removesuffix(".mpy").replace("/", ".")
        is_aside = name.rpartition(".")[2].partition("_")[0] in _ASIDES.split()
        if any(word in name for word in never_loaded):
            continue
        if left_out.isdisjoint(path.split("/")[1:-1]) and (asides or not is_aside):
            handheld.execute(_VISIT % name)
            handheld.live_heap()  # wasm collects only now, and in a heap grown large, data is mistaken for pointers


class Peak(NamedTuple):
    net: int  # less the bytecode that stands in for viper, which on the chip is machine code outside the heap
    raw: int
    gesture: int  # the number of the one that led there


def _sample(handheld: Handheld, gesture: int) -> Peak:
    """The firmware is then told what the chip would have free, and decides on its standby by that."""
    raw = handheld.live_heap()
    stand_ins = machinecode.stand_ins()
    net = raw - sum(stand_ins.get(name, 0) for name in handheld.execute("import sys; result = list(sys.modules)"))
    handheld.execute(f"import gc; gc.free = {limits.CHIP_HEAP - net}")
    return Peak(net, raw, gesture)


def _higher(peak: Peak, handheld: Handheld, gesture: int) -> Peak:
    """Here the firmware learns late how little is free. The standby that it then lets go, the chip never kept."""
    sample = _sample(handheld, gesture)
    while sample.net > limits.HEAP and handheld.execute(_HOLDS_A_STANDBY):
        handheld.execute("app.memory.tidy(); " + _UNLOAD)
        sample = _sample(handheld, gesture)
    return max(peak, sample)


def peak_heap(board: str, gestures: list[Gesture], lang: str = "en", visited: str | None = None, **start: Any) -> Peak:
    """The most live heap between any two ticks that were sampled.

    `start` may have the `files` at power-on, and the number of the `first` gesture that counts.

    `visited` names the gestures' game if everything that can be reached without a reset has been visited first.
    The collector takes some data for pointers, so a run can only overstate, by up to several KB. A run that is over its
    budget is therefore repeated at other addresses and with more collections, and the lower one counts.
    """
    peak = _run(board, gestures, lang, visited, collect_always=False, **start)
    if peak.net > (limits.SEASONED_HEAP if visited else limits.HEAP):
        return min(peak, _run(board, gestures, lang, visited, collect_always=True, **start))
    return peak


def _shift_addresses(own_heap: int, padding: int, handheld: Handheld) -> None:
    before = handheld.live_heap()
    handheld.execute(f"import gc; gc.padding = bytearray({padding})")
    handheld.own_heap = own_heap + handheld.live_heap() - before


def _padded(board: str, lang: str, padding: int, files: dict[str, bytes] | None = None) -> Handheld:
    """A handheld whose heap begins with a block that is not the firmware's.

    This port's heap starts so low that much data looks like pointers into it, such as the head of each module's table
    of names. The chip's lies above 0x3F000000.
    """
    handheld = Handheld(board, "wasm", lang=lang, files=files, draw=False, on=False)
    shift = partial(_shift_addresses, handheld.own_heap, padding)
    shift(handheld)
    handheld.after_reset.append(shift)
    handheld.start()
    return handheld


def _run(
    board: str,
    gestures: list[Gesture],
    lang: str,
    visited: str | None,
    collect_always: bool,
    files: dict[str, bytes] | None = None,
    first: int = 0,
) -> Peak:
    with _padded(board, lang, _PADDINGS[collect_always], files) as handheld:
        peak, prepared_after = Peak(0, 0, 0), -1
        for number, gesture in enumerate(gestures):
            if number == first:
                peak = Peak(0, 0, 0)
            if handheld.chip.soft_resets != prepared_after:  # a game may start by a reset
                if number and gestures[number - 1].turns > 0:
                    raise FirmwareError("a soft reset has emptied the heap that was being measured")
                prepared_after = handheld.chip.soft_resets
                handheld.execute(_FLASH_DRIVER)
                if visited:
                    meet_every_name(handheld, visited)
                    _higher(peak, handheld, number)  # only to tell the firmware how little is free now
                    handheld.execute("app.memory.make_room()")
            gesture.make(handheld, settle=False)
            while handheld.busy:  # animations and the computer's thinking hold memory of their own
                peak = _higher(peak, handheld, number)
                handheld.wait(_SAMPLE_MS)
            if gesture.last or collect_always:
                peak = _higher(peak, handheld, number)
            check(handheld)
        return peak


def menu_on_standby(board: str, gestures: list[Gesture]) -> float:
    """The percentage of the decisions on a game's screen before which the chip has room to load the whole menu.

    As in `peak_heap`, a run that falls short is repeated at other addresses.
    """
    share = _share_on_standby(board, gestures, _PADDINGS[0])
    return share if share == 100 else max(share, _share_on_standby(board, gestures, _PADDINGS[1]))


def _share_on_standby(board: str, gestures: list[Gesture], padding: int) -> float:
    ready: list[bool] = []
    with _padded(board, "de", padding) as handheld:
        for number, gesture in enumerate(autoplay.follow(handheld, gestures)):
            _sample(handheld, number)
            if gesture.last and gesture.screen == "play":
                if not ready:
                    handheld.execute(_FLASH_DRIVER)
                handheld.execute("app.memory.plan(app.screens.stack, app.session)")
                while handheld.execute("result = app.memory.use_pause()"):  # each chore is decided on a fresh sample
                    handheld.execute(_UNLOAD)
                    _sample(handheld, number)
                ready.append(handheld.execute(_HOLDS_THE_MENU))
        check(handheld)
    return 100 * sum(ready) / len(ready)


def idle_allocation(handheld: Handheld) -> int:
    before = handheld.used_heap()
    handheld.wait(_IDLE_MS)
    return handheld.used_heap() - before


def allocations(board: str, gestures: list[Gesture]) -> tuple[list[int], int]:
    """The bytes that each of a game's first cursor steps allocates, and that idling then does."""
    steps: list[int] = []
    with Handheld(board, "wasm", draw=False) as handheld:
        gestures[0].make(handheld)
        for before, gesture in pairwise(gestures):
            counts = plans.is_cursor_step(before, gesture)
            handheld.execute(f"import sim_driver; sim_driver.set_blind({not counts})")  # painting is slow here
            used = handheld.used_heap()
            gesture.make(handheld)
            if counts:
                steps.append(handheld.used_heap() - used)
            if len(steps) == _STEPS:
                break
        check(handheld)
        return steps, idle_allocation(handheld)


def heap_by_module(board: str, gestures: list[Gesture]) -> dict[str, int]:
    """Where the live heap is after some gestures. Names are kept in pools that double, so single figures jump."""
    with Handheld(board, draw=False) as twin, Handheld(board, "wasm", draw=False) as played:
        for gesture in autoplay.follow(played, gestures):
            gesture.make(twin)
        total = played.live_heap()
        resident: Any = played.execute("import sys; result = list(sys.modules)")
        assets = played.execute(_ASSETS)
        ever = list(dict.fromkeys(twin.imported()))
    shares: dict[str, int] = {}
    with Handheld(board, "wasm", on=False) as fresh:
        used = fresh.live_heap()
        on_device = {name.removesuffix(".mpy").replace("/", ".") for name in fresh.flash.files()}
        ever = [name for name in ever if name in on_device]
        for name in sorted(ever, key=lambda name: name not in resident):
            fresh.execute(f"import {name}")
            shares[name], used = (after := fresh.live_heap()) - used, after
        released = [name for name in ever if name not in resident]
        fresh.execute(f"import sys\nfor name in {released!r}: " + _FORGET)
        kept = {name.partition(".")[2] or name: size for name, size in shares.items() if name in resident}
        kept["(names left by released modules)"] = fresh.live_heap() - sum(kept.values())
    kept |= assets
    return kept | {"(buffers, objects, texts, released code still in use)": total - sum(kept.values())}
