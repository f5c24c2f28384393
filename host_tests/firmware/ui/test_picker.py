import random
from types import SimpleNamespace

import pytest

from steinreich.firmware.keys import BACK, DOWN, LEFT, NEXT, OK, PREV, RIGHT, UP
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.steering import toward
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


def reached(picker, start):
    found = [start]
    for index in found:
        found += {toward(picker.xs, picker.ys, index, key) for key in (UP, DOWN, LEFT, RIGHT)} - set(found)
    return found


@pytest.mark.parametrize(("columns", "rows", "stretch"), [(4, 4, 1), (6, 6, 1), (15, 13, 1), (9, 7, 2), (9, 5, 4)])
def test_a_d_pad_leads_from_every_choice_to_every_other(columns, rows, stretch):
    rng = random.Random(columns)
    grid = [(x * stretch, y) for x in range(columns) for y in range(rows)]
    for _ in range(100):
        xs, ys = zip(*rng.sample(grid, rng.randrange(2, 13)), strict=True)
        assert all(len(reached(Picker(xs, ys), start)) == len(xs) for start in range(len(xs))), (xs, ys)


@pytest.mark.parametrize(
    ("start", "key", "end"),
    [
        ("a", DOWN, "d"),  # not c, though that is in the next row
        ("d", UP, "a"),
        ("b", DOWN, "c"),  # a diagonal counts as down
        ("a", RIGHT, "b"),
        ("c", LEFT, "a"),
        ("d", DOWN, "e"),  # nothing lies straight below
        ("e", DOWN, "b"),  # round the edge, in the same column
        ("a", UP, "d"),
        ("a", LEFT, "b"),
    ],
)
def test_a_direction_leads_to_the_nearest_choice_that_way_and_wraps(start, key, end):
    # a . . . . b .
    # . . . . . . c
    # d . . . . . .
    # . . . . . e .
    assert "abcde"[toward([0, 5, 6, 0, 5], [0, 0, 1, 2, 3], "abcde".index(start), key)] == end


def test_a_long_list_is_picked_in_two_steps():
    picker = Picker(range(20), bytes(20), grouped=True)
    assert picker.key(NEXT) and (picker.wide, picker.first, picker.end) == (True, 5, 10)
    assert picker.key(OK) and picker.key(PREV) and picker.index == 9
    assert not picker.key(OK)
    assert picker.key(BACK) and picker.wide and not picker.key(BACK)
