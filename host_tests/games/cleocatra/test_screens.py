"""Cleocatra through the buttons."""

import random
from statistics import median

import pytest

from games.cleocatra.cases import choose
from games.cleocatra.helpers import open_table, place, play, table, take
from steinreich.core.cleocatra.actions import kind_of, pack
from steinreich.core.cleocatra.effects import lay
from steinreich.core.cleocatra.layout import (
    DISPATCH,
    DROP,
    EXPLORE,
    EXTRA,
    FETCH,
    HERD,
    PASS,
    POST,
    RESCUE,
    SEARCH,
    SWAP,
    TEAM_UP,
)
from steinreich.core.cleocatra.rules import Game
from steinreich.core.cleocatra.tiles import members
from steinreich.core.rng import Rng, seed_from_number
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import Pilot
from support.layout import SPRITE, TRIANGLE, go_to, items, keep_modules, perform, select, start_game, top, words

BOTH = pytest.mark.parametrize("board", ["devkit", "t-display"])


def saved(h):
    return h.app.session.match.game


def spoken(h):
    """A list that gets the words of every frame from now on."""
    frames, finish = [], h.app.canvas.finish
    h.app.canvas.finish = lambda: (finish(), frames.append(words(h)))
    return frames


@BOTH
@pytest.mark.parametrize(
    ("rows", "actions"),
    [
        (["B0 G1"], [EXPLORE, place(0, 2), DISPATCH + 2]),
        (["G0 P B1!"], [SEARCH + 2, place(1, 0), TEAM_UP + 1]),
        (["O0 G12 P"], [pack(SWAP, 0, 1, 2), pack(HERD, 1, 2)]),
        (["O0 G12 O0"], [pack(SWAP, 2, 1, 1), pack(RESCUE, 1, 2)]),
        (["P0 G1 B! O! Y!"], [pack(RESCUE, 0, 0), POST + 1, POST + 0, FETCH + 4, FETCH + 2]),
    ],
)
def test_each_kind_of_turn_can_be_played(board, rows, actions):
    h = Handheld(board, draw=False)
    setting = {"seats": 3, "advanced": True, "pile": "P"}
    open_table(h, *rows, **setting)
    take(h, *actions)
    assert saved(h).to_bytes() == play(table(*rows, **setting), *actions).to_bytes()
    assert (saved(h).seat, h.errors) == (1, 0)


def test_the_screen_offers_every_legal_action_and_no_other():
    h = Handheld(draw=False)
    screen = open_table(h, "O0 B1 O0 G12", "P . B0", seats=3, advanced=True, pile="P")
    reached = []
    screen.commit = lambda actions: (reached.append(actions[0]), screen._trail.pop())

    def walk():
        for index in range(len(screen.offered)):
            depth, action = len(screen._trail), screen.offered[index]
            screen.choose(index)
            if len(screen._trail) > depth:
                if screen.staged:
                    reached.append(action)
                else:
                    walk()
                screen.back()
            screen.staged = []

    walk()
    assert sorted(reached) == sorted(saved(h).legal())


def test_a_rescue_shows_its_sum_with_the_best_choices_preselected():
    h = Handheld(draw=False)
    screen = open_table(h, ". O Y0 O0", ". . G", advanced=True)
    go_to(h, len(screen.offered) - 1)
    assert "Rescue 5" in words(h)
    h.press("ok")
    assert "Colours 3 + Helpers 1 + Cleocatra 1 = Points 5" in words(h)
    h.press("ok")
    assert "which one counts?" in words(h)
    assert "= Points 5" in words(h)
    h.press("left")
    assert "Colours 3 + Helpers 0 + Cleocatra 1 = Points 4" in words(h)
    assert saved(h).scores == [0, 0]
    h.press("ok")
    assert (saved(h).scores, members(saved(h).crews[0])) == ([4, 0], [2])


def test_like_tiles_without_a_helper_need_no_choice():
    h = Handheld(draw=False)
    open_table(h, ". O B0 O1")
    select(h, len(h.app.screens.top.offered) - 1)
    h.press("ok")
    assert saved(h).scores == [2, 0]


@BOTH
def test_every_step_can_be_backed_out_of(board):
    h = Handheld(board)
    open_table(h, "P0 G1 B! O! Y", advanced=True, pile="G")
    state = saved(h).to_bytes()
    pictures = []
    for index in (1, 0, 0, -1, 0, 0):  # Search, its tile, its place; Rescue, its rescuer, one inspector
        go_to(h, index % len(h.app.screens.top.offered))
        pictures.append(h.image().tobytes())
        h.press("ok")
    assert [kind_of(action) for action in h.app.screens.top.staged[-2:]] == [RESCUE, POST]
    while pictures:
        h.press("back")
        assert h.image().tobytes() == pictures.pop()
    h.press("back")
    assert (top(h), saved(h).to_bytes()) == ("pause", state)


def test_a_drawn_tile_stays_drawn_through_back_and_a_power_cut():
    h = Handheld()
    open_table(h, "B0 G1", pile="YP")
    h.press("ok", "back", "ok")
    assert "Draw now?" in words(h)
    assert saved(h).drawn() == 2
    h.press("ok")
    assert saved(h).drawn() == 3
    picture = h.image().tobytes()
    h.press("back")
    assert top(h) == "pause"
    h.power_cycle()
    assert h.image().tobytes() == picture


def test_the_extra_action_and_the_last_round_are_announced():
    h = Handheld(draw=False)
    open_table(h, "Y0 G1 P2", seats=3, advanced=True, scores=[20, 9, 3])
    frames = spoken(h)
    take(h, pack(RESCUE, 0, 0))
    for news in ("Sun +3", "Last round!", "Ibis: extra action!"):
        assert any(news in frame for frame in frames)
    assert (saved(h).seat, saved(h).stage) == (2, EXTRA)
    take(h, TEAM_UP + 1)
    assert "Last turn: 1/2" in words(h)
    take(h, pack(RESCUE, 1, 1), pack(RESCUE, 2, 2), POST + 2)
    assert h.finished


@pytest.mark.parametrize(("pace", "counted"), [("normal", [7, 10]), ("off", [])])
def test_a_rescue_counts_up_and_is_announced_at_any_pace(pace, counted):
    h = Handheld(draw=False)
    open_table(h, "Y0 G1 P2", seats=3, advanced=True, scores=[7, 0, 0])
    keep_modules(h)
    scoring = h.module("steinreich.firmware.games.cleocatra.motion").Scoring
    h.app.settings.set("animation", pace)
    scores, draw_count = [], scoring._draw_count
    scoring._draw_count = lambda self, g: (scores.append(self._score), draw_count(self, g))[1]
    frames = spoken(h)
    take(h, pack(RESCUE, 0, 0))
    assert scores == sorted(scores)
    assert scores[:1] + scores[-1:] == counted
    assert any("Sun +3" in frame for frame in frames)


def test_stuck_players_are_told_so():
    h = Handheld(draw=False)
    open_table(h, "B1 G1")
    assert "You are stuck" in words(h)
    take(h, DROP + 1, pack(RESCUE, 1, 1))
    assert saved(h).scores == [2, 0]
    open_table(h, "B01! G01! P01!")
    assert "nothing that you can do" in words(h)
    take(h, PASS, PASS)
    assert h.finished


def test_the_computer_shows_its_sum_before_it_scores():
    h = Handheld(draw=False)
    open_table(h, "B0 G1 P1 O1", scores=[23, 20], computers={1: 2})
    frames = spoken(h)
    take(h, pack(RESCUE, 0, 0))
    assert any("Nile: Rescue" in frame and "Colours 3 + Helpers 2 = Points 5" in frame for frame in frames)
    assert saved(h).result().winners == [0, 1]


@BOTH
def test_the_computer_s_turn_is_told_until_the_cursor_moves_and_the_goal_stays(board):
    h = Handheld(board, draw=False)
    open_table(h, "B0 G1 P1 O1", "Y0", pile="P", scores=[0, 0], computers={1: 2})
    take(h, pack(RESCUE, 0, 0))
    assert f"Rescue +{saved(h).gains[1]}" in words(h).partition("Nile: ")[2]
    assert "★23" in words(h)
    go_to(h, 1)
    assert "Nile: " not in words(h)


def stretched(direction, rnd):
    """Twelve tiles that run as far as they can in one direction, and one more drawn."""
    game = table("B", pile="OGPYBOGPBOGP", seats=4)
    for tile in range(1, 12):
        reach = {"wide": lambda c: c & 15, "tall": lambda c: c >> 4, "any": lambda c: rnd.random()}[direction]
        lay(game, tile, max(game.places(tile), key=lambda cell: (reach(cell), rnd.random())))
    game.crews = [0b1, 0b100000000001, 0b100000000010, 0b10]
    game.inspected = 0b100000000001
    return play(game, EXPLORE)


@BOTH
@pytest.mark.parametrize("direction", ["wide", "tall", "any"])
def test_any_layout_and_its_free_places_are_in_sight(board, direction):
    h = Handheld(board, draw=False)
    rnd = random.Random(direction)
    for _ in range(3):
        start_game(h, "cleocatra", state=stretched(direction, rnd).to_bytes())
        g, panel = h.app.canvas, h.app.screens.top.panel
        shapes = [item for item in items(g) if item.kind == TRIANGLE and item.bottom - item.top >= 10]
        assert len(shapes) >= 2 * 12 + len(saved(h).legal())
        for item in shapes + [
            item for item in items(g) if item.kind == SPRITE and item.left < panel.x and item.top > 1
        ]:
            assert item.left >= 0 and item.right <= panel.x and item.top >= panel.banner and item.bottom <= g.bottom


@pytest.mark.parametrize("advanced", [0, 1])
def test_presses_a_turn_and_bytes_a_cursor_step(advanced):
    h = Handheld()
    start_game(h, "cleocatra", 2, bytes((0, advanced)), seed=4)
    pilot = Pilot(h, "cleocatra", 2)
    presses, steps = {}, []
    while gestures := pilot.step():
        turn = saved(h).turns
        presses[turn] = presses.get(turn, 0) + len(gestures)
        for gesture in gestures:
            before = h.bus_bytes
            perform(h, [gesture])
            if gesture[1] != "ok":
                steps.append(h.bus_bytes - before)
    assert h.errors == 0
    assert median(presses.values()) <= 14
    assert median(steps) <= 15_000


def test_a_finished_game_can_be_watched_again_and_a_rematch_changes_the_starter():
    h = Handheld(draw=False)
    game, rng, actions = Game(3, b"\0\1", seed_from_number(0)), Rng(seed_from_number(1)), []
    while game.legal():
        actions.append(choose(game, rng))
        game.apply(actions[-1])
    start_game(h, "cleocatra", 3, b"\0\1", actions=actions)
    assert h.finished
    select(h, "review")
    for _ in range(saved(h).turns):
        h.press("right")
    assert "The game is over." in words(h)
    h.press("back")
    select(h, "rematch")
    assert (saved(h).options, h.errors) == (b"\1\1", 0)


def test_an_advanced_game_with_computers_fits_the_heap_cap_and_is_the_same_on_micropython():
    """Under the cap some animations give way, so the pictures are compared with more room."""
    twin = Handheld("t-display", seed=2)
    gestures = list(autoplay.plan(twin, "cleocatra", 4, computers={1: 2, 2: 0}, choices={0: 1}))
    for heap in ("160K", "200K"):
        with Handheld("t-display", "micropython", heap, seed=2) as h:
            for _ in autoplay.follow(h, gestures):
                pass
            assert (h.finished, h.errors) == (True, 0), h.error_report()
            digest = h.public_digest()
    assert digest == twin.public_digest()
