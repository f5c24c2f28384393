"""The heap of the puzzles and of the coach on the 32-bit runtime, over the benchmark's visits to them."""

import pytest

from steinreich.tools import limits
from steinreich.tools.bench import practice


@pytest.mark.parametrize("name", practice.VISITS)
def test_live_heap_on_the_board_with_the_least_room(name):
    visit = practice.VISITS[name]("cyd")
    peak = practice.peak_heap("cyd", visit)
    assert 40_000 < peak.net <= limits.HEAP, (peak, visit.gestures[peak.gesture])
