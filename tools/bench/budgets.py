"""Every budget, and the figure that is measured against it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median, quantiles

from steinreich.core.game import HARD
from steinreich.core.games import GAME_IDS
from steinreich.tools import limits
from steinreich.tools.assets.texts import languages
from steinreich.tools.bench import machinecode, memory, plans, timing
from steinreich.tools.boardfile import load_board
from steinreich.tools.games.amethyst import presses as amethyst_presses
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.protocol import FirmwareError

_MAIN_GAME = GAME_IDS[0]
_TIMED_GESTURES = 500
_COMPUTER_TURNS = 32
_BYTECODE_TURNS = 4

LANDING = "a finger that lands on a choice, to the last pixel, median"


def cursor_bytes_budget(game: str) -> int:
    return limits.STEINREICH_CURSOR_BYTES if game == _MAIN_GAME else limits.CURSOR_BYTES


def presses_budget(board: str, game: str) -> int:
    if plans.has_only_touch(board):
        return limits.STEINREICH_TAPS if game == _MAIN_GAME else limits.ANY_TAPS
    if game != _MAIN_GAME:
        return limits.ANY_PRESSES
    return limits.STEINREICH_PRESSES if plans.has_dpad(board) else limits.PRESSES_WITHOUT_DPAD


def _slow(times: list[float]) -> float:
    """The 95th percentile."""
    return quantiles(times, n=20, method="inclusive")[-1]


@dataclass(frozen=True)
class Figure:
    name: str
    unit: str  # B, ms (always an estimate), or a word
    value: float
    budget: float | None = None  # None: shown for comparison
    game: str | None = None
    board: str | None = None

    @property
    def met(self) -> bool:
        return self.budget is None or self.value <= self.budget


def heap(board: str, game: str, repeats: int) -> Iterator[Figure]:
    budget, people = limits.HEAP, plans.among_people(board, game)
    peaks = {lang: memory.peak_heap(board, people, lang) for lang in languages()}
    peaks["computer seats"] = memory.peak_heap(board, plans.against_computers(board, game))
    peaks["a whole game against easy"] = memory.peak_heap(board, plans.against_easy(board, game))
    for name, peak in peaks.items():
        yield Figure(f"live heap, 32-bit, {name}", "B", peak.net, budget, game, board)
    raw = max(peak.raw for peak in peaks.values())
    yield Figure("the most of those, with viper counted as bytecode", "B", raw, None, game, board)
    seasoned = memory.peak_heap(board, people, visited=game).net
    yield Figure(
        "live heap, 32-bit, once everything has been visited", "B", seasoned, limits.SEASONED_HEAP, game, board
    )
    ready = memory.menu_on_standby(board, people)
    yield Figure("decisions with the menu on standby", "%", round(ready), None, game, board)
    ready = memory.menu_on_standby(board, plans.against_easy(board, game))
    yield Figure("the same, in a whole game against easy", "%", round(ready), None, game, board)
    steps, idle = memory.allocations(board, plans.with_cursor_steps(board, game))
    yield Figure("allocation by idle ticks, 32-bit", "B", idle, 0, game, board)
    yield Figure("allocation by a cursor step, 32-bit, median", "B", median(steps), None, game, board)


def counts(board: str, game: str, repeats: int) -> Iterator[Figure]:
    gestures = plans.with_cursor_steps(board, game)
    cap = "200K" if plans.has_only_touch(board) else "160K"  # only boards with buttons promise the smaller heap
    with Handheld(board, "micropython", cap) as handheld:
        try:
            sent = [handheld.bus_bytes for _ in autoplay.follow(handheld, gestures)]
        except FirmwareError:
            sent = []
        yield Figure(f"errors in a whole game at heapsize={cap}", "errors", int(not handheld.finished), 0, game, board)
    steps = [
        b - a for (a, b), pair in zip(pairwise(sent), pairwise(gestures), strict=False) if plans.is_cursor_step(*pair)
    ]
    if steps:
        yield Figure("display bytes a cursor step, median", "B", median(steps), cursor_bytes_budget(game), game, board)
    presses = plans.presses_a_turn(gestures)
    yield Figure("presses a turn, median", "presses", presses, presses_budget(board, game), game, board)
    if (board, game) == (amethyst_presses.BOARD, "amethyst"):
        name = "presses in a round of five people, mean of 20 deals"
        yield Figure(name, "presses", amethyst_presses.presses_a_round(), amethyst_presses.BUDGET, game, board)
    state, save = sizes(board, game)
    yield Figure("state", "B", state, limits.SAVE if game == _MAIN_GAME else None, game, board)
    yield Figure("save file", "B", save, limits.SAVE if game == _MAIN_GAME else None, game, board)


def sizes(board: str, game: str) -> tuple[int, int]:
    """The largest state and the largest save in a whole game."""
    state = save = 0
    with Handheld(board, draw=False) as twin:
        for gesture in autoplay.follow(twin, plans.among_people(board, game)):
            if gesture.turns >= 0 and twin.flash.journal:
                twin.flash.journal.clear()
                state = max(state, len(twin.app.session.match.game.to_bytes()))
                save = max(save, *(len(data) for name, data in twin.files().items() if f"/{game}." in name))
    return state, save


def time(board: str, game: str, repeats: int) -> Iterator[Figure]:
    gestures = [gesture for gesture in plans.with_cursor_steps(board, game) if gesture.screen != "results"]
    gestures = gestures[: min(_TIMED_GESTURES, len(gestures) * 9 // 10)]  # so that there is a game left to resume
    # Elsewhere a button may be down, or there may be no menu. Nor may a finger be left on the glass.
    while gestures[-1].screen != "play" or gestures[-1].kind in ("touch", "slide"):
        gestures.pop()
    visit = plans.menu_visit(board, gestures)
    run = timing.run(board, gestures + visit, repeats)
    opening, closing = run.wholes[-2:]
    del run.responses[len(gestures) :]
    spec = load_board(board).spec
    frame_bytes = 2 * spec.WIDTH * spec.HEIGHT
    answered = [(*pair, span) for pair, span in zip(pairwise(gestures), run.responses[1:], strict=True) if span]
    steps = [span for before, gesture, span in answered if plans.is_cursor_step(before, gesture)]
    landings = [span for before, gesture, span in answered if plans.lands_on_a_choice(before, gesture)]
    screens = [
        span for span in run.wholes[1 : len(gestures)] if span and span.display_bytes >= frame_bytes and not span.saves
    ]
    turns = [span for before, _, span in answered if span.saves and before.turns >= 0]
    gaps = [gap for gaps in run.gaps[: len(gestures)] for gap in gaps]
    in_play = [gap for gesture, gaps in zip(gestures, run.gaps[1:], strict=False) if gesture.turns >= 0 for gap in gaps]

    in_game = [span for before, _, span in answered if before.turns >= 0]
    frames = [span.ms for spans in run.frames for span in spans]

    def figure(name: str, value: float, budget: int | None = None) -> Figure:
        return Figure(name, "ms", value, budget, game, board)

    yield figure("cursor step, press to last pixel, median", median(s.ms for s in steps), limits.CURSOR_MS)
    yield figure("the same, 95th percentile", _slow([s.ms for s in steps]), limits.SLOW_CURSOR_MS)
    if landings:
        yield figure(LANDING, median(span.ms for span in landings))
    first_pixel = _slow([span.first_pixel_ms for span in in_game])
    yield figure("any press to its first pixel, 95th percentile", first_pixel, limits.FIRST_PIXEL_MS)
    if len(frames) > 1:
        yield figure("frame of an animation, 95th percentile", _slow(frames), limits.FRAME_MS)
    if screens:
        yield figure("whole new screen, median", median(span.ms for span in screens), limits.SCREEN_MS)
    if turns:
        yield figure("press that saves, until it is saved, median", median(span.ms for span in turns))
    for name, span in ("opening the menu", opening), ("leaving the menu", closing):
        if span:
            yield figure(name, span.ms, limits.MENU_MS)
    yield figure("power-on to the resumed board", run.resume.ms, limits.RESUME_MS)
    yield figure("longest gap between polls, in play", max(gap.ms for gap in in_play), limits.POLL_GAP_MS)
    yield figure("longest gap between polls, loading", max(gap.ms for gap in gaps))
    wire_ms = 8000 / spec.SPI["hz"]
    step_bytes = median(span.display_bytes for span in steps)
    yield Figure("wire alone: a cursor step", "ms", step_bytes * wire_ms, None, game, board)


def baselines(board: str, repeats: int) -> Iterator[Figure]:
    spec = load_board(board).spec
    wire_ms = 2 * spec.WIDTH * spec.HEIGHT * 8000 / spec.SPI["hz"]
    expanding = min(timing.loop(f"whole_frame({spec.WIDTH}, {spec.HEIGHT})", 20 * repeats)) * timing.factor() / 1000
    yield Figure("baseline: expand and send a whole 4-bit frame", "ms", expanding + wire_ms, board=board)
    yield Figure("wire alone: a whole frame", "ms", wire_ms, board=board)


def computer(game: str, repeats: int) -> Iterator[Figure]:
    seats, level = plans.MOST_SEATS[game], HARD
    turns = timing.computer_turns(game, seats, level, _COMPUTER_TURNS, repeats)
    yield Figure("computer's turn, median", "ms", median(whole for whole, _ in turns), limits.COMPUTER_MS, game)
    yield Figure("computer's turn, worst", "ms", max(whole for whole, _ in turns), limits.COMPUTER_MS, game)
    yield Figure("computer's longest slice", "ms", max(longest for _, longest in turns), None, game)
    slow = timing.computer_turns(game, seats, level, _BYTECODE_TURNS, repeats, viper=False)
    yield Figure("computer's first turns in viper", "ms", sum(whole for whole, _ in turns[: len(slow)]), None, game)
    yield Figure("computer's first turns in bytecode", "ms", sum(whole for whole, _ in slow), None, game)
    (weighed,) = timing.loop(f"computer_turns({game!r}, {seats}, {level}, {_BYTECODE_TURNS}, True)", 1, "wasm")
    yield Figure("allocation by a computer's turn, 32-bit, median", "B", median(map(sum, weighed)), None, game)


def machine_code() -> Figure:
    return Figure("Xtensa machine code, most at one time", "B", machinecode.at_one_time(), limits.MACHINE_CODE)
