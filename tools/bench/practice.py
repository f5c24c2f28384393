"""Steinreich's puzzles and coach: a visit to each, and its figures."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from statistics import median, quantiles
from typing import Any

from steinreich.core.steinreich.layout import TURNS_IN_ALL
from steinreich.core.steinreich.puzzle_layout import ENDGAME, GRADES
from steinreich.core.steinreich.puzzle_search import turns
from steinreich.tools import limits
from steinreich.tools.bench import memory, plans, timing
from steinreich.tools.bench.budgets import LANDING, Figure
from steinreich.tools.games.steinreich import pilot
from steinreich.tools.sim import autoplay, fingers, protocol
from steinreich.tools.sim.autoplay import Gesture
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import route

GAME = "steinreich"
_WITH_A_CURSOR = ("puzzle_play", "coach")  # the screens whose steps are timed


@dataclass
class Visit:
    files: dict[str, bytes]  # at power-on
    gestures: list[Gesture] = field(default_factory=list[Gesture])
    first: int = 0  # the gesture with which the visit itself starts


class _Visitor:
    """Works a CPython handheld, and notes each gesture."""

    def __init__(self, twin: Handheld, files: dict[str, bytes]) -> None:
        self.twin = twin
        self.visit = Visit(files)
        self._taps = fingers.has_only_touch(twin.app)

    @property
    def top(self) -> Any:
        return self.twin.app.screens.top

    def make(self, *gestures: tuple[str, str]) -> None:
        for number, (kind, action) in enumerate(gestures, 1):
            if self._taps:
                kind, action = fingers.instead_of(self.twin.app, kind, action)
            fingers.make(self.twin, kind, action)
            memory.check(self.twin)
            self.visit.gestures.append(Gesture(kind, action, self.twin.screen, -1, number == len(gestures)))

    def press(self, *names: str) -> None:
        for name in names:
            self.make(("press", name))

    def choose(self, index: int) -> None:
        if not self._taps:
            self.make(*route(self.top.picker, index, self.twin.app.buttons), ("press", "ok"))
        chosen = not self._taps
        while not chosen:
            chosen = fingers.chooses(self.twin.app, index)
            tap = fingers.towards(self.twin.app, index)
            on_the_choice = tap[1] == fingers.on_choice(self.twin.app, index)  # then it can slide there
            self.make(*(fingers.in_parts(self.twin.app, tap) if on_the_choice else [tap]))

    def row(self, name: str) -> None:
        self.choose([row.name for row in self.top.rows].index(name))

    def from_the_menu(self, name: str) -> None:
        while self.twin.screen != "pause":
            self.press("back")
        self.row(name)

    def compare(self) -> None:
        """Show the coach's better move."""
        app = self.twin.app
        self.make(*([fingers.towards(app, 1)] if self._taps else route(self.top.picker, 1, app.buttons)))

    def answer(self, right: bool) -> None:
        """Put the puzzle's card away, and play a best turn or the wrong one that takes the most."""
        puzzle = self.top.puzzle
        wrong = [(len(taken), actions) for actions, taken in turns(puzzle.game()) if actions not in puzzle.solutions]
        actions = puzzle.solutions[0] if right else max(wrong)[1]
        self.press("ok")
        while self.top.entry:
            index = pilot.choose(self.top, actions)
            assert isinstance(index, int)
            self.choose(index)


@cache
def puzzles(board: str) -> Visit:
    """The first puzzles, and then a master's endgame with every row of the menu."""
    with Handheld(board, draw=False) as twin:
        visitor = _Visitor(twin, {})
        visitor.press("ok")
        visitor.row("puzzles")
        visitor.visit.first = len(visitor.visit.gestures)
        visitor.row("next_puzzle")
        for right in False, True, True:
            visitor.answer(right)
            visitor.press(*["ok"] * right)
        visitor.from_the_menu("all_puzzles")
        visitor.press("back")
        book = visitor.top.book
        visitor.row(f"grade{GRADES}")
        visitor.choose([book.kind(place) for place in book.of_grade(GRADES)].index(ENDGAME))
        for row in "amethysts0", "bags", "inspect":
            visitor.from_the_menu(row)
            visitor.press("back")
        visitor.answer(False)
        for _ in range(3):
            visitor.from_the_menu("puzzle_hint")
        visitor.press("ok", "ok")
        visitor.answer(False)
        for row in "next_puzzle", "rules":
            visitor.from_the_menu(row)
        visitor.press("back")
        return visitor.visit


@cache
def coach(board: str) -> Visit:
    """The analysis of the benchmark's game among people, each costly turn with both moves, and the results again."""
    with Handheld(board, draw=False) as played:
        for gesture in plans.until_turn(iter(plans.among_people(board, GAME)), TURNS_IN_ALL):
            gesture.make(played)
        files = played.files()
    with Handheld(board, files=files, draw=False) as twin:
        visitor = _Visitor(twin, files)
        while twin.screen != "results":
            visitor.press("ok")
        visitor.row("coach")
        visitor.visit.first = len(visitor.visit.gestures) - 1
        for index in range(len(visitor.top.findings.costly)):
            visitor.choose(index)
            visitor.compare()
            visitor.press("back")
        visitor.press("back")
        return visitor.visit


VISITS = {"puzzles": puzzles, "the coach": coach}


def peak_heap(board: str, visit: Visit, lang: str = "de") -> memory.Peak:
    """German has the longest texts."""
    return memory.peak_heap(board, visit.gestures, lang, files=visit.files, first=visit.first)


def heap(board: str) -> Iterator[Figure]:
    for name, plan in VISITS.items():
        yield Figure(f"{name}: live heap, 32-bit", "B", peak_heap(board, plan(board)).net, limits.HEAP, GAME, board)


def _traces(board: str, visit: Visit) -> tuple[list[timing.Events], int]:
    """The events of each gesture, and the clock of the display's bus."""
    handheld, events = timing.watched(board, files=visit.files)
    with handheld:
        traces = []
        events.clear()
        for _ in autoplay.follow(handheld, visit.gestures):
            traces.append(events[:])
            events.clear()
        memory.check(handheld)
        return traces, handheld.chip.spi_hz


def _resets(events: timing.Events) -> bool:
    return any(event[0] == protocol.RESET for event in events)


def _after_loading(events: timing.Events) -> timing.Events:
    """Presses are dropped on purpose from a reset up to the first picture after it."""
    if not _resets(events):
        return events
    reset = next(i for i, event in enumerate(events) if event[0] == protocol.RESET)
    return events[next(i for i in range(reset, len(events)) if events[i][:2] == (protocol.MARK, protocol.PAINT)) :]


def _until_idle(events: timing.Events, hz: int) -> float:
    """The ms up to the last picture."""
    return sum(
        gap.ms for gap in timing.poll_gaps(events[: max(i for i, e in enumerate(events) if e[0] == protocol.SPI)], hz)
    )


def _times(name: str, board: str, visit: Visit, repeats: int) -> Iterator[Figure]:
    runs, clocks = zip(*(_traces(board, visit) for _ in range(repeats)), strict=True)
    traces, hz = list(map(timing.least_disturbed, zip(*runs, strict=True))), clocks[0]
    steps, landings, first_pixels, screens, openings, gaps = [], [], [], [], [], []
    for number in range(visit.first, len(traces)):
        gesture, events = visit.gestures[number], traces[number]
        gaps += [gap.ms for gap in timing.poll_gaps(_after_loading(events), hz)]
        span = timing.response(events, hz)
        if not span:
            continue
        first_pixels.append(span.first_pixel_ms)
        whole = timing.whole_response(board, events, hz)
        if gesture.action in plans.MOVES or gesture.kind in ("touch", "slide"):
            if gesture.screen in _WITH_A_CURSOR:
                (landings if gesture.kind == "touch" else steps).append(span.ms)
        elif whole and _resets(events):
            openings.append(whole.ms)
        elif whole and not whole.saves:
            screens.append(whole.ms)

    def figure(what: str, value: float, budget: int | None = None) -> Figure:
        return Figure(f"{name}: {what}", "ms", value, budget, GAME, board)

    yield figure("cursor step, median", median(steps), limits.CURSOR_MS)
    if landings:
        yield figure(LANDING, median(landings))
    slow = quantiles(first_pixels, n=20, method="inclusive")[-1]
    yield figure("any press to its first pixel, 95th percentile", slow, limits.FIRST_PIXEL_MS)
    yield figure("new screen, median", median(screens), limits.SCREEN_MS)
    yield figure("opening by a reset, median", median(openings))
    yield figure("longest gap between polls", max(gaps), limits.POLL_GAP_MS)
    if visit is coach(board):
        yield figure("the whole analysis", _until_idle(traces[visit.first], hz), limits.ANALYSIS_MS)


def time(board: str, repeats: int) -> Iterator[Figure]:
    for name, plan in VISITS.items():
        yield from _times(name, board, plan(board), repeats)
