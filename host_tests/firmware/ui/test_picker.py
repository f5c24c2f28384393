import random
from types import SimpleNamespace

import pytest

from steinreich.firmware.keys import BACK, DOWN, LEFT, NEXT, OK, PREV, RIGHT, UP
from steinreich.firmware.ui.picker import Picker
from steinreich.tools.sim.pilot import route

DPAD = SimpleNamespace(dpad=True, label=lambda key: key not in (NEXT, PREV))
TWO_BUTTONS = SimpleNamespace(dpad=False, label=lambda key: key in (NEXT, OK, BACK))


@pytest.mark.parametrize("buttons", [DPAD, TWO_BUTTONS], ids=["d-pad", "two buttons"])
@pytest.mark.parametrize("seed", range(10))
def test_every_choice_can_be_reached(buttons, seed):
    rng = random.Random(seed)
    xs, ys = zip(*rng.sample([(x, y) for x in range(-7, 8) for y in range(13)], rng.randrange(2, 25)), strict=True)
    for target in range(len(xs)):
        picker = Picker(xs, ys, rng.randrange(len(xs)), not buttons.dpad)
        for _, name in route(picker, target, buttons):
            assert picker.key({"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT, "next": NEXT, "ok": OK}[name])
        assert picker.index == target


@pytest.mark.parametrize(
    ("start", "key", "end"),
    [(0, RIGHT, 1), (1, LEFT, 0), (1, RIGHT, 3), (3, RIGHT, 2), (0, DOWN, 2), (1, DOWN, 3), (2, DOWN, 0), (0, UP, 2)],
)
def test_directions_follow_rows_and_wrap(start, key, end):
    # 0 . 1 .
    # . 2 . 3
    assert Picker([0, 4, 1, 5], [0, 0, 1, 1]).toward(start, key) == end


def test_a_long_list_is_picked_in_two_steps():
    picker = Picker(range(20), bytes(20), grouped=True)
    assert picker.key(NEXT) and (picker.wide, picker.first, picker.end) == (True, 5, 10)
    assert picker.key(OK) and picker.key(PREV) and picker.index == 9
    assert not picker.key(OK)
    assert picker.key(BACK) and picker.wide and not picker.key(BACK)
