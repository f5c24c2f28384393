"""The lines of a board's report. They hold no save, no secret and no MAC, so that the report can be passed on."""

import platform
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from steinreich.firmware import storage_reader
from steinreich.tools import limits
from steinreich.tools.boardfile import load_board
from steinreich.tools.flashing import contents, deploy, layout, loader
from steinreich.tools.flashing.console import progress
from steinreich.tools.flashing.contents import Choices, Files
from steinreich.tools.flashing.ports import ROM_BAUD, driver_advice, usb_details
from steinreich.tools.flashing.repl import BoardFault, Repl, device_script, digest
from steinreich.tools.flashing.survey import survey
from steinreich.tools.limits import KB
from steinreich.tools.typed import counted

_MS = 1000  # the board measures in microseconds
_TURNS, _COMPUTER_TURNS = 6, 3
_LOG_LINES = 12
_TOUCH_STATES = {
    "idle": "the controller answers",
    "pressed": "something presses on the screen; if it is no finger, loosen the case",
    "silent": "the controller does not answer; a board with capacitive touch or with none is not supported",
}


@dataclass(frozen=True)
class _Budget:
    title: str
    limit: int
    unit: str
    per_unit: int
    summary: Callable[[Sequence[int]], float]


_BUDGETS = {
    "boot": _Budget("start to the resumed board", limits.RESUME_MS, "ms", _MS, max),
    "cursor": _Budget("press to last pixel, median", limits.CURSOR_MS, "ms", _MS, statistics.median),
    "screen": _Budget("whole new screen, median", limits.SCREEN_MS, "ms", _MS, statistics.median),
    "turn": _Budget("confirmed turn with its save, median", limits.TURN_MS, "ms", _MS, statistics.median),
    "computer": _Budget("computer's turn on hard, longest", limits.COMPUTER_MS, "ms", _MS, max),
    "heap": _Budget("live heap in Steinreich, most", limits.HEAP // KB, "KB", KB, max),
    "idle": _Budget("allocation by an idle tick", 0, "B", 1, max),
}


def _row(label: str, text: str) -> str:
    return f"{label:<13}{text}"


def host_rows(port: str) -> Iterator[str]:
    yield _row("Steinreich", f"{version('steinreich')}, esptool {version('esptool')}, mpremote {version('mpremote')}")
    yield _row("Computer", f"{platform.system()} {platform.release()}, Python {platform.python_version()}")
    usb = usb_details(port)
    yield _row("Port", f"{port}, USB {usb.vid:04x}:{usb.pid:04x}, {usb.description}" if usb else port)
    if advice := driver_advice(port):
        yield _row("USB driver", advice)


def loader_rows(port: str) -> Iterator[str]:
    """What the chip's loader can tell of a board whose MicroPython does not answer."""
    with suppress(loader.NoLoaderError, loader.LinkError), loader.connect(port, ROM_BAUD) as chip:
        yield _row("Chip", f"{chip.description}, {chip.flash_size / layout.MB:g} MB of flash")
        found = survey(chip)
        holds = "nothing" if found.blank else found.at_risk(interrupted=False) or "Steinreich"
        if found.has_steinreich and layout.FILES + found.files_size != chip.flash_size:
            holds += f", from an image for {(layout.FILES + found.files_size) / layout.MB:g} MB, which cannot start"
        yield _row("Flash holds", holds)
        chip.reset()


def board_rows(board: Repl) -> Iterator[str]:
    board.soft_reset()
    facts = board.facts
    yield _row("Chip", f"{facts.machine}, {(layout.FILES + facts.files_size) / layout.MB:.0f} MB of flash")
    yield _row("MicroPython", f"{'.'.join(map(str, facts.version))}, .mpy format {deploy.mpy_format(facts.mpy)}")
    yield _row("Free heap", f"{facts.free_heap // KB} KB before the games start")
    yield _row("Free flash", f"{facts.files_free // KB} KB of {facts.files_size // KB} KB")
    hashes = board.hashes()
    if not contents.holds_steinreich(hashes):
        yield _row("Games", "not installed; run `steinreich flash`")
        return
    files = board.read((path for path in hashes if contents.is_owned(path) or path == contents.MAIN), hashes)
    fault = deploy.runtime_fault(facts)
    module = contents.board_module(files.get(contents.MAIN, b""))
    yield _row("Games", fault or _installed(board, hashes, files))
    yield _row("Saves", _saves(hashes, files))
    crash = files.get(contents.CRASH_LOG, b"").decode(errors="replace").splitlines()[:_LOG_LINES] or ["none"]
    for number, line in enumerate(crash):
        yield _row("" if number else "Last crash", line)
    if module and not fault and not deploy.was_cut_off(files):
        yield ""
        yield from _budget_rows(board, module)


def _installed(board: Repl, hashes: dict[str, str | None], files: Files) -> str:
    if deploy.was_cut_off(files):
        return "a deploy was cut off; run `steinreich deploy` again"
    board_id = contents.board_id(files.get(contents.MAIN, b""))
    words = [f"for {board_id or 'a board file of your own'}"]
    if contents.PANEL in files:
        words.append(f"panel {files[contents.PANEL].decode(errors='replace').strip()}")
    words.append(f"{'own' if contents.EDITION in files else 'built-in'} edition")
    if board_id:
        wanted = Choices(load_board(board_id)).files(files, deploy.arch(board.facts))
        other = sum(hashes.get(path) != digest(data) for path, data in wanted.items())
        words.append(
            f"{counted(other, 'file')} unlike this release; run `steinreich deploy`" if other else "up to date"
        )
    return ", ".join(words)


def _saves(hashes: dict[str, str | None], files: Files) -> str:
    # An empty file is what a power cut leaves of a save's first write.
    damaged = [path for path, data in contents.saves(files).items() if data and storage_reader.unpack(data) is None]
    damaged += [path for path, found in hashes.items() if found is None]
    return contents.describe(files) + (f"; damaged: {', '.join(sorted(damaged))}" if damaged else "")


def _budget_rows(board: Repl, module: str) -> Iterator[str]:
    samples: dict[str, list[Any]] = defaultdict(list)
    stopped = None
    try:
        _measure(board, module, samples)
    except BoardFault as fault:
        stopped = fault.summary
    _clear_scratch(board)
    for panel, state in zip(samples["panel"], samples["touch"], strict=False):
        yield _row("Panel", f"taken for an {panel.upper()}")
        yield _row("Touch", _TOUCH_STATES[state])
        yield ""
    yield f"{'Measured on this board':<38}{'found':>10}{'budget':>10}"
    for name, budget in _BUDGETS.items():
        found, verdict = "-", ""
        if samples[name]:
            value = budget.summary(samples[name]) / budget.per_unit
            found, verdict = f"{value:.0f} {budget.unit}", "  ok" if value <= budget.limit else "  OVER"
        yield f"{budget.title:<38}{found:>10}{f'{budget.limit} {budget.unit}':>10}{verdict}"
    if samples["free"]:
        yield f"{'free heap in Steinreich, least':<38}{min(samples['free']) // KB:>7} KB"
    if stopped:
        yield f"The trial stopped early: {stopped}"


def _measure(board: Repl, module: str, samples: dict[str, list[Any]]) -> None:
    script = device_script("doctor")
    steps = [f"trial = Trial({module!r})", *["trial.turn()"] * _TURNS, "trial.idle()", "trial.seat_the_computer()"]
    steps += ["trial.turn()"] * _COMPUTER_TURNS
    with progress("Playing; press nothing", len(steps)) as advance:
        _clear_scratch(board)
        board.run(f"make_folders('{contents.SCRATCH}/')")
        board.run(f"{script}\nprepare({contents.SCRATCH!r})")
        board.soft_reset()  # so that starting up is timed with nothing loaded
        board.run(f"{script}\ndivert({contents.SCRATCH!r})")
        for done, step in enumerate(steps, 1):
            for name, value in board.values(step):
                samples[name].append(value)
            advance(done)


def _clear_scratch(board: Repl) -> None:
    board.soft_reset()  # unmounts it, and frees the heap of a trial that ran out
    board.run(f"remove_folder({contents.SCRATCH!r})")
