import itertools
import statistics
from pathlib import Path

import pytest

from games.labyrinth.helpers import copy, new_game, put
from games.labyrinth.tour import handheld, nearly_home, on_micropython, state, stay
from steinreich import firmware
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.layout import BASIC, CHILDREN, COIN, GLOW, WALK
from steinreich.core.match import Seat
from steinreich.firmware.games.labyrinth.steps import FINDING, WALKING
from steinreich.tools.assets.art import compile_art
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import Pilot
from support.layout import SPRITE, go_to, items, perform, select, top, words


def test_a_turn_counts_only_once_its_walk_is_confirmed():
    game = new_game(variant=CHILDREN)
    h = handheld(game)
    select(h, 11)
    h.press("right", "ok")
    expected = copy(game)
    expected.apply(11 * 4 + 1)
    assert h.app.screens.top.preview.paths == expected.paths
    assert [WALK + cell for cell in h.app.screens.top.offered] == expected.legal()
    h.press("back", "back")
    assert h.app.screens.top.preview.paths == state(h).paths == game.paths
    h.press("ok", "right", "ok", "ok")
    expected.apply(WALK + 0)
    h.power_cycle()
    assert state(h).to_bytes() == expected.to_bytes()


def test_the_forbidden_arrow_is_crossed_out_and_never_offered():
    h = handheld(new_game(variant=CHILDREN))
    stay(h)
    assert h.app.screens.top.offered == [arrow for arrow in range(12) if arrow != maze.opposite(0)]
    crosses = [i for i in items(h.app.canvas) if i.kind == SPRITE and i.b == 2 and i.top >= 14 + 7 * 28]
    assert [cross.left for cross in crosses if cross.left < 224] == [14 + 28 + 7]


@pytest.mark.parametrize(("pace", "places"), [("normal", 5), ("fast", 3), ("off", 0)])
def test_the_row_slides_at_the_pace_that_is_set(pace, places):
    h = handheld(new_game(variant=CHILDREN))
    h.app.settings.set("animation", pace)
    go_to(h, 11)
    seen, play, finish = set(), h.app.screens.top, h.app.canvas.finish
    h.app.canvas.finish = lambda: (finish(), play.actor and seen.add(play.progress))
    h.press("ok")
    assert (len(seen), play.sliding, play.actor) == (places, False, None)


def test_the_maze_is_listed_again_only_once_the_line_has_slid_in():
    h = handheld(new_game(variant=CHILDREN))
    play, listed = h.app.screens.top, []
    draw = play.draw
    play.draw = lambda g: (listed.append(play.sliding), draw(g))
    h.press("ok")
    assert listed == [False]


def test_a_press_during_the_preview_of_a_slide_counts():
    h = handheld(new_game(variant=CHILDREN))
    play = h.app.screens.top
    h.press("ok", settle=False)
    assert play.sliding
    h.press("right", settle=False)
    assert (play.sliding, play.staged) == (False, [1])


def about_to_find():
    game = new_game(variant=CHILDREN)
    put(game, game.cards(0, 0)[0], 0)
    h = handheld(game)
    h.press("ok", "ok")
    return h


def test_a_press_skips_the_walk_and_leaves_the_treasure_to_be_read():
    h = about_to_find()
    h.press("ok", settle=False)
    assert h.app.screens.top.animating
    h.press("back", settle=False)
    assert (top(h), h.app.screens.top.step) == ("play", FINDING)


def test_a_treasure_can_be_read_with_animations_off():
    h = about_to_find()
    h.app.settings.set("animation", "off")
    h.press("ok", settle=False)
    h.wait(900, settle=False)
    assert h.app.screens.top.step == FINDING


@pytest.mark.parametrize("arrow", [0, 5, 11])
def test_a_turned_tile_looks_as_if_the_table_had_been_drawn_anew(arrow):
    h = handheld(new_game(variant=CHILDREN), "t-display", draw=True)
    select(h, arrow)
    for _ in range(2):
        h.press("next")
        patched = h.image().tobytes()
        h.app.redraw()
        h.wait(1, settle=True)
        assert h.image().tobytes() == patched


def test_a_power_cut_during_the_walk_keeps_the_turn():
    game = new_game(variant=CHILDREN)
    put(game, game.cards(0, 0)[0], 1)
    game.pawns[0] = 1
    h = handheld(game)
    h.press("ok", "ok")
    h.press("ok", settle=False)
    assert h.app.screens.top.step in (WALKING, FINDING)
    h.power_cycle()
    assert state(h).found(0) == game.cards(0, 0)[:1]


def test_the_coin_is_saved_before_it_shows_and_is_added_up():
    game = nearly_home(GLOW)
    game.coins[:] = b"\1\3\5"
    h = handheld(game)
    stay(h)
    select(h, 2)
    assert "worth 5" in words(h)
    h.power_cycle()
    assert (top(h), list(h.app.session.match.actions())[-1]) == ("cards", COIN + 2)
    assert " 14 " in words(h)
    h.press("ok")
    assert h.finished


def test_night_is_dark_and_shows_no_day_treasure():
    game = new_game(2, GLOW)
    pictures = []
    for night, trade in ((0, False), (1, False), (1, True)):
        game.night = night
        if trade:
            put(game, 1, game.treasures.index(2))
        with on_micropython(game) as h:
            pictures.append(h.image().crop((0, 0, 224, 224)).convert("L").tobytes())
    assert sum(pictures[1]) < sum(pictures[0]) * 0.6
    assert pictures[1] == pictures[2]


def test_a_lone_player_watches_the_computers_move():
    h = handheld(new_game(3), computers={1: 0, 2: 0}, emblems=[0, 1, 2])
    stay(h)
    assert (state(h).turns, top(h)) == (3, "peek")
    assert h.now > 2000


def test_a_pawn_brings_its_corner_and_a_rematch_moves_the_start_on():
    setup = Handheld(draw=False).module("steinreich.firmware.games.labyrinth.setup")
    seats = [Seat(1), Seat(3)]
    options = setup.prepare(seats, 1, bytes([GLOW, 1]))
    assert list(new_game(2, corners=options[2:6]).pawns) == [6, 42]
    assert setup.again(seats, options) == bytes([0, GLOW, 2, 4, 0, 0, 4])


@pytest.mark.parametrize("small", [False, True])
def test_treasures_and_pawns_differ_in_outline(small):
    art = Path(firmware.__file__).parent / "games/labyrinth/art"
    sprites = compile_art(art / "labyrinth.txt", small) | compile_art(art / "labyrinth_cover.txt", small)

    def outlines(*names):
        for data in (sprites[name] for name in names):
            pixels, size = data[4 + 2 * data[2] :].hex(), (data[0] + data[0] % 2) * data[1]
            yield from ([digit != "0" for digit in pixels[at : at + size]] for at in range(0, len(pixels), size))

    for names, count in (([f"treasure_set{n}" for n in range(6)], 36), (("emblem",), 4)):
        shapes = list(outlines(*names))
        assert len(shapes) == count
        differences = [sum(map(bool.__ne__, one, other)) for one, other in itertools.combinations(shapes, 2)]
        assert min(differences) >= (8 if small else 16)


@pytest.mark.parametrize(
    ("board", "variant"),
    [("devkit", BASIC), ("odroid-go", CHILDREN), ("m5stack-basic", GLOW), ("t-display", GLOW)],
)
def test_a_whole_game_under_the_heap_cap_keeps_to_the_budgets(board, variant):
    twin = Handheld(board, draw=False)
    pilot = Pilot(twin, "labyrinth", 4)
    pilot.choices = {0: variant}
    pilot.computers = {2: 0} if variant == GLOW else {}
    presses, step_bytes = {}, []
    with Handheld(board, runtime="micropython", heap="160K" if variant == BASIC else "200K") as h:
        while gestures := pilot.step():
            for gesture in gestures:
                before, playing = h.bus_bytes, h.screen == "play"
                perform(twin, [gesture])
                perform(h, [gesture])
                if playing and gesture[1] not in ("ok", "back"):
                    step_bytes.append(h.bus_bytes - before)
            assert h.errors == twin.errors == 0, h.error_report() + twin.error_report()
            if twin.app.session:
                presses.setdefault(state(twin).turns, h.presses)
        assert h.finished
    assert statistics.median(step_bytes) <= 15 * 1024
    if twin.app.buttons.dpad:
        assert statistics.median(b - a for a, b in itertools.pairwise(presses.values())) <= 14
