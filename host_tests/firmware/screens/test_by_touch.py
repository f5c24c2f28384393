"""A finger on the screens: what a tap, a slide and a hold do, and what a slip must never do."""

import pytest

from games.steinreich import helpers as games
from games.steinreich.tour import at, tour
from steinreich.core.match_layout import UNAIDED
from steinreich.core.steinreich.layout import RIM
from steinreich.firmware.games.steinreich.steps import CONFIRM, PLACE, TOOL
from steinreich.firmware.ui.redraw import NOTHING
from steinreich.tools.sim import fingers
from steinreich.tools.sim.handheld import Handheld
from support.layout import DITHER, Watch, items, push, select, start_game, tap_choice, tap_for_presses, top, words

WITH_A_MOUSE = ("devkit", "t-display")
SLEEP_MS, DIM_MS = 310_000, 100_000


def switch_on(board="cyd"):
    return tap_for_presses(Handheld(board, draw=False, touch=True))


def table(board="cyd", turns=1):
    h = switch_on(board)
    at(h, 0, turns)
    return h


def pixel(place):
    return [int(number) for number in place.split(",")]


def button(h, name):
    return pixel(fingers.on_button(h.app, name))


def choice(h, index):
    return pixel(fingers.on_choice(h.app, index))


def entry(h):
    return h.app.screens.stack[0].entry


def middle(h, cell):
    x, y, width, height = h.app.screens.stack[0].board.spot(cell)
    return x + width // 2, y + height // 2


def spaces(h):
    return [cell for cell in entry(h).offered if entry(h).view.area(cell) == RIM]


def double_tap(h, x, y):
    h.tap(x, y, settle=False)
    h.tap(x + 3, y - 3)


def at_confirm(h):
    h.tap(*middle(h, spaces(h)[0]))
    tap_choice(h, 0)
    assert entry(h).step == CONFIRM
    return h


def at_peek():
    h = switch_on()
    at(h, *games.first(games.first_draw_from_geode), seen=False)
    assert top(h) == "peek"
    return h


# A turn


@pytest.mark.parametrize("board", ["cyd", *WITH_A_MOUSE])
def test_a_turn_is_a_space_a_tool_and_confirm(board):
    h = table(board)
    space, taps = spaces(h)[7], h.taps
    h.tap(*middle(h, space))
    assert (entry(h).step, entry(h).cell) == (TOOL, space)
    face = entry(h).offered[3]
    tap_choice(h, 3)
    assert (entry(h).step, h.turns()) == (CONFIRM, 1)
    h.tap(*button(h, "ok"))
    latest = h.app.session.view().latest()
    assert (h.turns(), h.taps - taps, latest.target, latest.face) == (2, 3, space, face)


@pytest.mark.parametrize("board", ["cyd", *WITH_A_MOUSE])
def test_another_tap_changes_an_earlier_step(board):
    h = table(board)
    first, second, third = spaces(h)[::9][:3]
    h.tap(*middle(h, first))
    h.tap(*middle(h, second))
    assert (entry(h).step, entry(h).cell) == (TOOL, second)
    faces, other_tool = list(entry(h).offered), choice(h, 5)
    tap_choice(h, 0)
    h.tap(*other_tool)
    assert (entry(h).step, entry(h).preview.latest().face) == (CONFIRM, faces[5])
    h.tap(*middle(h, third))
    assert (entry(h).step, entry(h).cell, entry(h).staged, h.turns()) == (TOOL, third, [], 1)


def test_sliding_previews_each_place_and_lifting_takes_the_last():
    h = table()
    first, last = spaces(h)[0], spaces(h)[-1]
    h.touch(*middle(h, first))
    assert (entry(h).step, entry(h).cell) == (PLACE, first)
    h.slide(*middle(h, last))
    assert (entry(h).step, entry(h).cell) == (PLACE, last)
    h.lift()
    assert (entry(h).step, entry(h).cell) == (TOOL, last)


def test_a_tap_takes_the_nearest_legal_place_but_none_that_is_far_away():
    h = table()
    lowest = max(spaces(h))
    x, y = middle(h, lowest)
    h.tap(230, 200)  # the mat's bare corner
    assert entry(h).step == PLACE
    h.tap(x + 13, y + 4)
    assert (entry(h).step, entry(h).cell) == (TOOL, lowest)


def test_no_tap_above_the_bar_commits_a_turn():
    h = at_confirm(table())
    for y in range(4, h.app.canvas.bottom - 4, 33):
        for x in range(4, 320, 31):
            h.tap(x, y)
    assert (h.turns(), top(h), h.errors) == (1, "play", 0)


def test_sliding_onto_confirm_does_not_press_it():
    h = at_confirm(table())
    h.touch(*middle(h, entry(h).cell))
    h.slide(*button(h, "ok"), ms=0)
    h.wait(100)
    h.lift()
    assert h.turns() == 1


@pytest.mark.parametrize("unaided", [False, True])
def test_a_tap_on_a_gem_takes_or_leaves_it_and_confirm_stays_in_reach(unaided):
    seed, turns = games.first(games.late_haul)
    h = switch_on()
    at(h, seed, turns - 1)
    if unaided:
        h.app.session.seats[0].help = UNAIDED
        h.app.screens.top.advance()
        h.settle()
    while entry(h).step != CONFIRM:
        select(h, games.pilot.choose(h.app.screens.top, games.turns(seed)[turns - 1]))
    gem = entry(h).ready[0]
    for left in not unaided, unaided:
        h.tap(*middle(h, gem))
        assert (gem in entry(h).left) == left
        assert "Confirm" in words(h)


@pytest.mark.parametrize("board", WITH_A_MOUSE)
def test_buttons_and_touches_take_over_from_each_other(board):
    h = table(board)
    space = spaces(h)[-1]
    select(h, list(entry(h).offered).index(spaces(h)[0]))
    h.tap(*middle(h, space))
    assert (entry(h).step, entry(h).cell) == (TOOL, space)
    h.press("ok")
    assert entry(h).step == CONFIRM
    h.press("back")
    h.touch(*choice(h, 1))
    h.press("ok")  # the step is over, so the lift has nothing left to choose
    h.lift()
    assert (entry(h).step, h.turns()) == (CONFIRM, 1)


def test_back_and_menu_are_on_the_bar_at_every_step():
    h = at_confirm(table())
    for step in CONFIRM, TOOL, PLACE:
        assert entry(h).step == step
        h.tap(20, 226)
        assert top(h) == "pause"
        h.tap(*button(h, "back"))
        h.tap(62, 226)
    assert (top(h), entry(h).step) == ("play", PLACE)


def test_steinreichs_screens_fit_above_the_bar_and_can_all_be_reached():
    h = Handheld("cyd", lang="de", draw=False)  # the longest words
    watch = Watch(h)
    tour(h)
    assert (sorted(watch.problems), h.errors) == ([], 0)
    assert {("common", "hold_look"), ("steinreich", "leave")} <= watch.used


# Menus


def test_a_long_menu_is_dragged_and_a_drag_chooses_nothing():
    h = table()
    h.press("menu")
    menu = h.app.screens.top
    last = len(menu.rows) - 1
    assert menu.spot(last) is None
    x, y = choice(h, 4)
    fingers.make(h, "drag", f"{x},{y},{x},{y - 22}")
    assert (top(h), menu.spot(0)) == ("pause", None)
    for _ in range(2):
        fingers.make(h, "drag", f"{x},{y},{x},10")
    assert menu.spot(last)[3] >= 30
    tap_choice(h, last - 1)
    assert top(h) == "preferences"


def test_the_arrows_page_through_a_long_menu_however_quickly_they_are_tapped():
    h = table()
    h.press("menu")
    menu = h.app.screens.top
    double_tap(h, *button(h, "page_down"))
    assert menu.spot(len(menu.rows) - 1)
    double_tap(h, *button(h, "page_up"))
    assert menu.spot(0)


def test_sliding_off_a_row_chooses_nothing():
    h = switch_on()
    chosen = []
    row = h.module("steinreich.firmware.ui.rows").Row
    push(h, "menu", h.app, "menu", [row(name, lambda name=name: chosen.append(name)) for name in ("on", "off")])
    (x, first), (_, second) = choice(h, 0), choice(h, 1)
    fingers.make(h, "drag", f"{x},{first},{x},180")
    fingers.make(h, "drag", f"{x},{first},{x},{second}")
    assert chosen == ["off"]


def test_a_swipe_turns_a_page():
    h = switch_on()
    push(h, "rules", h.app, "steinreich")
    for start, end, page in (250, 60, 2), (250, 60, 3), (60, 250, 2):
        fingers.make(h, "drag", f"{start},100,{end},110")
        assert h.app.screens.top.page == page


def test_a_button_darkens_before_its_work_is_done_and_not_for_longer():
    with Handheld("cyd") as h:
        at(h, 0, 1)
        x, y = button(h, "back")
        menu_button = (x - 12, y - 10, x + 12, y - 7)
        before, meanwhile = h.image().crop(menu_button).getcolors(), []
        h.app.screens.top.key = lambda key: meanwhile.append(items(h.app.canvas)[-1].kind) or NOTHING
        h.tap(x, y)
        assert (meanwhile, h.image().crop(menu_button).getcolors()) == ([DITHER], before)


# Slips


def test_a_double_tap_on_a_tool_or_on_confirm_counts_once():
    h = table()
    h.tap(*middle(h, spaces(h)[0]))
    x, y = choice(h, 5)
    h.tap(x, y + 18, settle=False)
    h.tap(x, h.app.canvas.bottom + 3)  # Confirm has appeared just below
    assert (entry(h).step, h.turns()) == (CONFIRM, 1)
    h.tap(*button(h, "ok"), settle=False)
    h.tap(280, 226, settle=False)
    assert (h.turns(), h.app.screens.top.animating) == (2, True)


def test_a_double_tap_does_not_answer_the_next_screen():
    h = table()
    h.press("menu")
    menu = h.app.screens.top
    index = [row.name for row in menu.rows].index("take_back")
    while not menu.spot(index):
        h.press("next")
    h.tap(*choice(h, index), settle=False)
    h.wait(60)
    question = h.app.screens.top
    assert [row.name for row in question.rows] == ["cancel", "agree"]
    h.tap(*choice(h, 1))
    assert h.app.screens.top is question
    h.tap(*choice(h, 1))
    assert h.app.screens.top is not question


def test_a_message_that_appears_under_a_finger_is_not_dismissed():
    h = switch_on()
    h.app.notices.append("low_battery")
    h.wait(400)
    h.tap(*choice(h, 0))
    assert top(h) == "notice"
    tap_choice(h, 0)
    assert top(h) == "title"


@pytest.mark.parametrize("idle_ms", [DIM_MS, SLEEP_MS])
@pytest.mark.parametrize("name", ["ok", "back", "menu"])
def test_a_touch_that_wakes_or_undims_does_nothing_else(idle_ms, name):
    h = at_confirm(table())
    h.wait(idle_ms)
    dark = h.chip.light
    double_tap(h, *button(h, name))
    assert h.chip.light > dark
    assert (top(h), entry(h).step, h.turns()) == ("play", CONFIRM, 1)


def test_a_tap_skips_an_animation_and_does_nothing_else():
    h = at_confirm(table())
    h.tap(*button(h, "ok"), settle=False)
    h.wait(150)
    assert h.app.screens.top.animating
    h.tap(150, 100, settle=False)
    assert not h.app.screens.top.animating
    h.settle()
    assert (entry(h).step, h.app.screens.top.fresh) == (PLACE, True)


# Secrets


def test_a_secret_shows_only_while_the_corner_of_the_bar_is_held():
    h = at_peek()
    x, y = button(h, "ok")
    assert x > 260 and y > h.app.canvas.bottom
    h.touch(150, 100)
    assert h.private == -1
    h.lift()
    h.touch(x, y)
    h.slide(150, 100)
    assert h.private != -1
    h.lift()
    assert (top(h), h.private) == ("peek", -1)


@pytest.mark.parametrize("gap_ms", [20, 80, 250, 500, 1500])
def test_a_gap_in_the_contact_never_dismisses_a_secret(gap_ms):
    h = at_peek()
    x, y = button(h, "ok")
    h.touch(x, y)
    for wander in -30, 20, -40:
        h.lift(settle=False, ms=gap_ms)
        h.touch(x + wander, y, settle=False)
    h.lift()
    assert (top(h), h.private) == ("peek", -1)


def test_the_guard_of_a_hand_over_holds_for_touches():
    h = switch_on()
    start_game(h, "amethyst", 3)
    play = h.app.screens.stack[0]
    h.app.screens.back_to(play)
    play.hand_over(0, lambda: None)
    for pause_ms in 100, 350, 350:  # drumming on the button keeps the guard up
        h.wait(pause_ms)
        h.tap(280, 226, settle=False)
    assert (top(h), "Wait" in words(h)) == ("handover", True)
    h.settle()
    h.tap(280, 226)
    assert h.private == 0
