"""Estimates how long the coach takes over a whole game on the handheld, by the benchmark's method."""

from steinreich.core.steinreich.layout import TURNS_IN_ALL
from steinreich.tools.bench import plans, timing
from steinreich.tools.bench.memory import check
from steinreich.tools.sim.handheld import Handheld

_BOARDS = ("devkit", "t-display")
_REPEATS = 3


def _finished_game(board: str) -> dict[str, bytes]:
    """The files of a handheld that was switched off after the last turn of the benchmark's game."""
    with Handheld(board, draw=False) as handheld:
        for gesture in plans.until_turn(iter(plans.among_people(board, "steinreich")), TURNS_IN_ALL):
            gesture.make(handheld)
        return handheld.files()


def _trace(board: str, files: dict[str, bytes]) -> tuple[timing.Events, int]:
    """The events of analysing the saved game, and the clock of the display's bus."""
    handheld, events = timing.watched(board, files=files)
    with handheld:
        while handheld.screen != "results":
            handheld.press("ok")
        handheld.execute("app.screens.top._ending.coach()")
        events.clear()
        handheld.wait(1, settle=True)
        check(handheld)
        return events[:], handheld.chip.spi_hz


def main() -> None:
    for board in _BOARDS:
        files = _finished_game(board)
        traces, clocks = zip(*(_trace(board, files) for _ in range(_REPEATS)), strict=True)
        gaps = [gap.ms for gap in timing.poll_gaps(timing.least_disturbed(traces), clocks[0])]
        print(f"{board}: {sum(gaps) / 1000:.1f} s, with at most {max(gaps):.0f} ms between polls (estimates)")


if __name__ == "__main__":
    main()
