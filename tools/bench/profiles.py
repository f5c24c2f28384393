"""Where the heap and the time go."""

from collections import defaultdict
from itertools import pairwise
from statistics import median

from steinreich.tools.bench import machinecode, memory, plans, timing
from steinreich.tools.bench.timing import Span

_LONGEST_LIST = 300


def heap(board: str, game: str, repeats: int) -> None:
    scenes = {"among people": plans.among_people(board, game), "with computers": plans.against_computers(board, game)}
    for title, gestures in scenes.items():
        net, raw, number = memory.peak_heap(board, gestures)
        shares = memory.heap_by_module(board, gestures[: number + 1])
        where = gestures[number]
        print(f"{game} on {board}, {title}: the peak is on the way to {where.screen} in turn {where.turns}")
        print(f"{net:8}  at the peak, or {raw} with viper as bytecode, as in what follows")
        print(f"{sum(shares.values()):8}  at rest there, of which")
        for name, size in sorted(shares.items(), key=lambda share: -share[1]):
            print(f"{size:8}  {name}")
    print("Xtensa machine code")
    for name, size in machinecode.by_module().items():
        print(f"{size:8}  {name}")


def time(board: str, game: str, repeats: int) -> None:
    gestures = plans.with_cursor_steps(board, game)[:_LONGEST_LIST]
    run = timing.run(board, gestures, repeats)
    kinds: dict[str, list[Span]] = defaultdict(list)
    for (before, gesture), span in zip(pairwise(gestures), run.responses[1:], strict=True):
        if span:
            key = (
                "move" if gesture.action in plans.MOVES else gesture.action if gesture.kind == "press" else gesture.kind
            )
            kinds[f"{before.screen} -{key}-> {gesture.screen}{' with a save' * span.saves}"].append(span)
    print(f"{game} on {board}: estimated ms from a press to the end of the next frame, medians")
    print(f"{'count':>6} {'total':>6} {'worst':>6} {'logic':>6} {'list':>6} {'paint':>6} {'waits':>6} {'bytes':>7}")
    for name, spans in kinds.items():
        totals = median(span.ms for span in spans), max(span.ms for span in spans)
        own = [median(span.phases_us[i] for span in spans) * timing.factor() / 1000 for i in range(3)]
        waits, sent = median(span.waits_us for span in spans) / 1000, median(span.display_bytes for span in spans)
        print(f"{len(spans):6}", *(f"{ms:6.0f}" for ms in (*totals, *own, waits)), f"{sent:7.0f}  {name}")
