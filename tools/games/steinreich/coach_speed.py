"""Estimates how long the coach takes over a whole game on the handheld, by the benchmark's method."""

from steinreich.tools.bench import plans, timing
from steinreich.tools.bench.memory import check

_BOARDS = ("devkit", "t-display")
_REPEATS = 3


def _trace(board: str) -> tuple[timing.Events, int]:
    """The events of analysing the benchmark's game, and the clock of the display's bus."""
    handheld, events = timing.watched(board)
    with handheld:
        for gesture in plans.among_people(board, "steinreich"):
            gesture.make(handheld)
        handheld.execute("app.screens.top._ending.coach()")
        events.clear()
        handheld.wait(1, settle=True)
        check(handheld)
        return events[:], handheld.chip.spi_hz


def main() -> None:
    for board in _BOARDS:
        traces, clocks = zip(*(_trace(board) for _ in range(_REPEATS)), strict=True)
        gaps = [gap.ms for gap in timing.poll_gaps(timing.least_disturbed(traces), clocks[0])]
        print(f"{board}: {sum(gaps) / 1000:.1f} s, with at most {max(gaps):.0f} ms between polls (estimates)")


if __name__ == "__main__":
    main()
