"""Cleocatra by touch alone, and with a mouse on the boards that have buttons."""

import statistics
from collections import Counter

import pytest

from games.cleocatra.helpers import open_table, place, play, table, take
from steinreich.core.cleocatra.actions import pack
from steinreich.core.cleocatra.layout import DISPATCH, EXPLORE, FETCH, HERD, PASS, POST, RESCUE, SEARCH, SWAP, TEAM_UP
from steinreich.tools.sim import autoplay, fingers
from steinreich.tools.sim.handheld import Handheld
from support.layout import SPRITE, items, tap_choice


@pytest.mark.parametrize(
    ("rows", "actions"),
    [
        ("B0 G1", [EXPLORE, place(0, 2), DISPATCH + 2]),
        ("G0 P B1!", [SEARCH + 2, place(1, 0), TEAM_UP + 1]),
        ("O0 G12 P", [pack(SWAP, 0, 1, 2), pack(HERD, 1, 2)]),
        ("P0 G1 B! O! Y!", [pack(RESCUE, 0, 0), POST + 1, POST + 0, FETCH + 4, FETCH + 2]),
        ("B01! G01! P01!", [PASS]),
    ],
)
def test_each_kind_of_turn_can_be_tapped_and_only_confirm_saves_anything(rows, actions):
    setting = {"seats": 3, "advanced": actions != [PASS], "pile": "P" * (actions != [PASS])}
    h = Handheld("cyd", draw=False)
    screen = open_table(h, rows, **setting)
    commit, heights = screen.commit, []
    screen.commit = lambda staged: (heights.append(h.app.buttons.finger.y), commit(staged))
    take(h, *actions)
    assert h.app.session.match.game.to_bytes() == play(table(rows, **setting), *actions).to_bytes()
    assert min(heights) >= h.app.canvas.bottom


@pytest.mark.parametrize("board", ["cyd", "t-display"])
def test_a_tap_on_a_rescuer_means_its_own_tile_and_not_the_one_next_door(board):
    h = Handheld(board, draw=False, touch=True)
    screen = open_table(h, "B0 G0 P0")
    tap_choice(h, len(screen.offered) - 1)
    sprites = [item for item in items(h.app.canvas) if item.kind == SPRITE and screen.panel.banner < item.top]
    figures = [item for item in sprites if item.left < screen.panel.x and item.bottom - item.top in (11, 16)]
    size = max(item.bottom - item.top for item in figures)
    middles = {((i.left + i.right) // 2, (i.top + i.bottom) // 2) for i in figures if i.bottom - i.top == size}
    chosen = []
    for x, y in sorted(middles):
        h.tap(x, y)
        chosen.append(screen.picker.index)
    assert chosen == [0, 1, 2]


def test_a_tap_where_an_earlier_choice_was_does_nothing():
    h = Handheld("cyd", draw=False)
    screen = open_table(h, "B0 G1 P", pile="Y")
    explore = fingers.on_choice(h.app, 0)
    tap_choice(h, len(screen.offered) - 1)
    picker = screen.picker
    fingers.make(h, "tap", explore)
    assert screen.picker is picker


def test_the_pile_does_not_reach_the_display_by_touch():
    digests = []
    for pile in ("OYPB", "OBPY"):
        h = Handheld("cyd")
        open_table(h, "B0 G1 P", pile=pile)
        take(h, EXPLORE, place(0, -1), DISPATCH + 3)
        before = h.public_digest()
        take(h, EXPLORE)
        digests.append((before, h.public_digest()))
    assert [one == other for one, other in zip(*digests, strict=True)] == [True, False]


def test_a_turn_takes_five_taps_at_most_though_each_is_off():
    h = Handheld("cyd", draw=False)
    taps = Counter(gesture.turns for gesture in autoplay.plan(h, "cleocatra", 2, scatter=4))
    assert h.finished and statistics.median(taps.values()) <= 5
