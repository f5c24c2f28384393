import pytest

from games.steinreich.cases import ODD_EDITION
from games.steinreich.notation_helpers import cell, names
from games.steinreich.tour_tutorial import OK, choice, gestures, tour
from steinreich.core.game import EASY
from steinreich.core.match_layout import PERSON
from steinreich.core.steinreich.layout import LAMP, PICKAXE
from steinreich.core.steinreich.view import face_tool
from steinreich.firmware.games.steinreich.steps import CONFIRM, PLACE, TOOL
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.monkey import monkey
from support.boards import BUTTON_BOARDS
from support.layout import TRIANGLE, Watch, go_to, items, perform, select, start_game, top, words

MOST_PRESSES = 130


def begun(board="devkit"):
    """A handheld at the tutorial's first task."""
    h = Handheld(board, draw=False)
    h.press(*["ok"] * 5)
    return h


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_it_plays_through_on_micropython_under_the_heap_cap(board):
    with Handheld(board, draw=False) as twin, Handheld(board, runtime="micropython", heap="200K") as real:
        for step in gestures(twin):
            perform(twin, step)
            perform(real, step)
            assert real.errors == 0, real.error_report()
            assert real.screen == twin.screen
        assert real.screen == "setup"
        assert real.execute("result = app.screens.top.levels") == [PERSON, EASY]
        assert real.presses <= MOST_PRESSES
        real.press("ok")
        assert real.screen == "play"


def test_each_lesson_shows_what_its_words_say():
    h = Handheld(draw=False)
    seen = {}
    for step in gestures(h):
        perform(h, step)
        if top(h) == "lessons":
            view = seen[h.app.screens.top.view.turns] = h.app.session.view(0)
    taken = {turn: list(view.latest().tiles) for turn, view in seen.items()}
    sun, moon, star, crystal, opal, emerald, beryl, geode = range(8)
    assert taken[5] == [beryl]
    assert (taken[6], sorted(map(seen[6].piece, seen[6].reach(cell("j2"))))) == ([], [-1, 0, 1, 1])
    assert seen[8].collection(0)[emerald] == 1
    assert (taken[9], names(seen[9].latest().taken)) == ([opal, moon], {"d4", "j4"})
    assert (seen[12].collection(0)[sun], seen[12].collection(0)[opal], taken[12]) == (1, 2, [emerald])
    assert (taken[13], seen[13].amethysts(0)) == ([geode, crystal, opal], [(2, 9)])
    assert (taken[15], view.sets(0), len(view.amethysts(0)), view.open_score(1)) == ([star], 1, 2, 5)
    assert (taken[16], beryl in taken[17]) == ([], True)


def test_a_wrong_space_or_tool_is_refused_with_advice():
    h = begun()
    perform(h, choice(h, right=False))
    assert "Go to the gold frame" in words(h)
    perform(h, choice(h))
    perform(h, choice(h, right=False))
    assert "Try another tool" in words(h)
    assert h.app.screens.top.entry.staged == []
    perform(h, choice(h) + OK)
    assert h.app.session.view().open_score(0) == 7


def test_it_can_be_left_and_touches_no_save():
    h = Handheld(draw=False)
    start_game(h, "steinreich")
    files = h.files()
    h.press("back")
    select(h, "main_menu")
    h.press("ok")
    select(h, "tutorial")
    h.press("ok", "ok", "ok")
    perform(h, choice(h))
    h.press("ok", "ok", "back")
    select(h, "main_menu")
    assert (top(h), h.files()) == ("title", files)


def test_it_keeps_to_the_built_in_mat_when_an_edition_is_installed():
    h = Handheld(draw=False, files={"edition.bin": ODD_EDITION})
    tour(h)
    h.press("ok")
    assert (h.errors, h.app.session.view().width) == (0, 11)


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_random_presses_do_not_break_it(board):
    with Handheld(board, runtime="micropython", heap="200K", draw=False) as h:
        h.press(*["ok"] * 5)
        assert h.screen == "lessons"
        monkey(h, 300)
        assert h.errors == 0, h.error_report()


@pytest.mark.parametrize("language", ["en", "de", "es"])
@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_the_rule_pages_open_in_the_tutorial_and_all_fits(board, language):
    h = Handheld(board, lang=language, draw=False)
    watch = Watch(h)
    for number, step in enumerate(gestures(h)):
        perform(h, step)
        if number == 0:
            h.press("back")
            select(h, "rules")
            h.press(*["ok"] * h.app.screens.top.pages)
            select(h, "resume")
    assert (h.errors, sorted(watch.problems)) == (0, [])


def test_the_rule_pages_open_mid_tutorial_under_the_heap_cap():
    with Handheld(runtime="micropython", heap="200K", lang="de") as h:
        h.press("ok", "ok", "back", "down", "ok")
        assert h.screen == "rules"
        h.press(*["ok"] * 10)
        assert (h.errors, h.screen) == (0, "pause"), h.error_report()


def at_step(turn, step):
    h = Handheld(draw=False)
    for gesture in gestures(h):
        screen = h.app.screens.top
        if top(h) == "lessons" and screen.picker and screen.view.turns == turn and screen.entry.step == step:
            return h, screen
        perform(h, gesture)


def test_the_tool_that_is_asked_for_is_offered_and_any_that_collects_the_same_is_accepted():
    h, screen = at_step(12, TOOL)
    assert screen.entry.tool == PICKAXE
    go_to(h, [face_tool(face) for face in screen.entry.offered].index(LAMP))
    h.press("ok")
    assert screen.entry.step == CONFIRM and len(screen.entry.haul) == 3
    h.press("ok")
    while top(h) != "setup":
        screen = h.app.screens.top
        perform(h, choice(h) if top(h) == "lessons" and screen.picker and screen.entry.step != CONFIRM else OK)


def test_the_last_move_must_be_found_without_a_preview():
    h, screen = at_step(16, PLACE)
    for index in range(len(screen.entry.offered)):
        go_to(h, index)
        assert "Collects" not in words(h)
    perform(h, choice(h, right=False))
    assert "Not in its line" in words(h) and screen.entry.step == PLACE


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_no_arrow_hides_a_gem(board):
    arrows = 0
    with Handheld(board, draw=False) as h:
        for step in gestures(h):
            perform(h, step)
            if top(h) == "lessons":
                mat, view = h.app.screens.top.board, h.app.screens.top.view
                middles = [(mat.x(square) + mat.size // 2, mat.y(square) + mat.size // 2) for square in view.squares]
                for arrow in (item for item in items(h.app.canvas) if item.kind == TRIANGLE):
                    arrows += 1
                    assert not any(arrow.left <= x < arrow.right and arrow.top <= y < arrow.bottom for x, y in middles)
    assert arrows > 5


def test_without_a_dpad_a_later_lesson_opens_on_the_area_that_holds_its_goal():
    seen = 0
    with Handheld("t-display", draw=False) as h:
        for step in gestures(h):
            perform(h, step)
            entry = getattr(h.app.screens.top, "entry", None)
            if entry and entry.step == PLACE and entry.view.turns > 4 and not entry.is_riddle():
                seen += 1
                assert entry.goal()[0] in entry.offered[entry.areas.first : entry.areas.end]
    assert seen >= 5
