"""What the screen tells a player beyond the rules: the last move, previews, warnings, areas and the magnified view."""

import numpy as np
import pytest

from games.steinreich import helpers as games
from games.steinreich.tour import at, menu, warn
from steinreich.core.game import TABLE
from steinreich.core.match_layout import SECOND_GAME, UNAIDED, WARNINGS
from steinreich.core.steinreich.layout import BLUE_CAVE, COLLECT, CRYSTAL, EMPTY, PLACED, RED_CAVE, RIM
from steinreich.core.steinreich.outlook import best_haul, outlook
from steinreich.core.steinreich.scoring import worth
from steinreich.core.steinreich.sight import witnesses
from steinreich.core.steinreich.view import POINTS, face_tool, tiles_worth
from steinreich.firmware.games.steinreich.board import FLOORS
from steinreich.firmware.games.steinreich.frames import GHOST_MARKS, WARNING_MARK
from steinreich.firmware.games.steinreich.inspector import verdict
from steinreich.tools.assets.art import compile_art
from steinreich.tools.assets.texts import FOLDER
from steinreich.tools.sim.handheld import Handheld
from support.layout import SPRITE, go_to, items, select, start_game, texts, top, words


@pytest.fixture(params=["devkit", "t-display"])
def h(request):
    with Handheld(request.param, draw=False) as handheld:
        yield handheld
        assert not handheld.errors, handheld.error_report()


def answer(search):
    while True:
        try:
            next(search)
        except StopIteration as end:
            return end.value


def every_turn(view):
    """The position after each whole turn that the plain rules allow, with nothing left behind."""
    for action in view.possible():
        after = view.copy()
        after.apply(action)
        if after.step() == PLACED:
            after.apply(COLLECT)
            yield after
        else:
            yield from every_turn(after)


def sprites(h, name):
    number = h.module("steinreich.firmware.packs").numbers.get(name, 0) - 1
    return [item for item in items(h.app.canvas) if item.kind == SPRITE and item.a == number]


@pytest.mark.parametrize(("seed", "turns"), [(0, 0), (1, 7), (2, 14), (3, 19), (4, 24), (5, 29), (6, 31)])
def test_the_outlook_agrees_with_trying_every_turn(seed, turns):
    view = games.after(seed, turns).view(TABLE)
    outcomes = [after.latest() for after in every_turn(view)]
    tokens = answer(outlook(view))
    assert tiles_worth(answer(best_haul(view, tokens))) == max(tiles_worth(turn.tiles) for turn in outcomes)
    plain = [turn for turn in outcomes if not turn.origin and view.area(turn.target) == RIM]
    assert tokens.exposed == {square for turn in plain for square in turn.taken}
    assert set(tokens.hauls) == {turn.target for turn in plain if turn.taken}


@pytest.mark.parametrize("seed", range(6))
def test_every_collected_tile_has_three_witnesses_in_line_with_it(seed):
    checked = 0
    for turns in range(1, 33):
        game = games.after(seed, turns)
        seat = 1 - turns % 2
        for square in set(game.latest().taken) - {game.companion(seat)}:
            cells = witnesses(game, square, seat)
            assert len(set(cells)) == 3 and all(square in game.seen(cell) for cell in cells)
            checked += 1
    assert checked > 10


def test_a_preview_waits_for_the_first_press_and_is_a_ghost(h):
    seed, turns = games.first(games.rich_descent)
    at(h, seed, turns)
    screen = h.app.screens.top
    assert screen.entry.tool is None and "Collects" not in words(h)
    h.press("ok")
    place = screen.board.x(screen.entry.cell), screen.board.y(screen.entry.cell)
    assert not [item for item in sprites(h, "tool") if item[:2] == place]
    assert [item.b for item in sprites(h, "mark") if item[:2] == place] == [GHOST_MARKS + screen.entry.tool]
    assert "took" not in words(h)


def test_warnings_mark_what_is_one_tool_away_and_say_what_a_turn_leaves(h):
    at(h, 3, 10)
    assert not [item for item in sprites(h, "mark") if item.b == 0]
    warn(h)
    exposed = answer(outlook(games.after(3, 10))).exposed
    assert 0 < len(exposed) == len([item for item in sprites(h, "mark") if item.b == 0])
    games.enter(h, games.turns(3)[10], confirm=False)
    best = max((after.latest().tiles for after in every_turn(games.after(3, 11))), key=tiles_worth)
    assert f"Leaves {'them' if h.app.canvas.small else 'Penguin'} +{sum(POINTS[kind] for kind in best)}" in words(h)


def test_set_up_explains_each_level_and_the_game_keeps_it(h):
    h.press("ok")
    select(h, "new_game")
    lines = set()
    for row in ("help_level0", "help_level0", "help_level0", "help_level0", "help_level1", "help_level1"):
        select(h, row)
        lines |= {line for line in ("would collect", "what you leave", "yourself") if line in words(h)}
    assert len(lines) == 3
    select(h, "start")
    h.power_cycle()
    assert [seat.help for seat in h.app.session.seats] == [WARNINGS, UNAIDED]


def test_no_row_of_the_menu_moves_under_the_cursor():
    with Handheld(draw=False) as h:
        at(h, 0, 0)
        h.press("back", *["down"] * 4, "ok", "ok")
        assert [seat.help for seat in h.app.session.seats] == [UNAIDED, 0]


def test_the_companion_on_a_crystal_is_said_to_collect_it(h):
    at(h, 0, 0)
    screen = h.app.screens.top
    select(
        h,
        next(
            i
            for i, c in enumerate(screen.entry.offered)
            if screen.view.area(c) != RIM and screen.view.piece(c) == CRYSTAL
        ),
    )
    assert "+1 Collects" in words(h)


def test_the_inspector_counts_the_companion():
    game = games.new(0)
    home = game.landings()[7]
    for action in game.square_action(home), COLLECT, game.possible()[-1], COLLECT:
        game.apply(action)
    square = next(square for square in game.seen(home) if game.piece(square) != EMPTY)
    assert verdict(game, square)[0] == "needs_two_beside_companion"


def test_areas_keep_their_order_stay_in_one_cave_and_start_with_the_richest_move():
    with Handheld("t-display", draw=False) as h:
        area_of = {}
        for turns in (0, 9, 16, 25):
            at(h, 3, turns)
            screen, names = h.app.screens.top, []
            hauls = answer(outlook(screen.view)).hauls
            while (name := screen.entry.areas.name(0)) not in names:
                names.append(name)
                cells = screen.entry.offered[screen.picker.first : screen.picker.end]
                if name == b"Tools that score":
                    worths = [tiles_worth(hauls[cell]) for cell in cells]
                    assert len(names) == 1 and worths == sorted(map(tiles_worth, hauls.values()), reverse=True)[:9]
                else:
                    assert all(
                        area_of.setdefault(cell, name) == name for cell in cells if screen.view.area(cell) == RIM
                    )
                    assert [cell % 15 for cell in cells] == sorted(cell % 15 for cell in cells)
                h.press("next")
            caves = [name.split()[0] for name in names if b"cave" in name]
            assert caves == sorted(caves, key=[b"Green", b"Blue", b"Red"].index)
        assert len(area_of) == 40


@pytest.mark.parametrize("board", ["t-display", "m5stack-basic"])
def test_the_nine_richest_moves_are_offered_and_every_place_of_an_area_has_its_number(board):
    with Handheld(board, draw=False) as h:
        at(h, *games.first(many_moves_score))
        picker = h.app.screens.top.picker
        assert picker.end == 9
        for _ in range(3):
            numbers = range(1, picker.end - picker.first + 1)
            assert b" ".join(b"%d" % number for number in numbers) in b" ".join(texts(h))
            h.press("next")


def many_moves_score(game):
    return game.seat != TABLE and not game.ready() and len(answer(outlook(game)).hauls) > 12


def test_a_move_that_adds_nothing_to_what_is_ready_is_not_among_those_that_score():
    seed, turns = games.first(lambda game: game.turns < 24 and game.ready())
    with Handheld("t-display", draw=False) as h:
        at(h, seed, turns)
        entry = h.app.screens.top.entry
        spaces = entry.view.free_spaces()
        adding = {
            space
            for space in spaces
            for face in entry.view.faces(entry.view.seat)
            if len(entry.collects(space, face_tool(face))) > len(entry.view.ready())
        }
        assert set() < adding < set(spaces) and set(entry.offered[: entry.areas.end]) <= adding
        assert entry.areas.end == min(9, len(adding))


def test_the_small_screen_magnifies_what_the_cursor_sees():
    with Handheld("t-display", draw=False) as h:
        at(h, 0, 0)
        screen = h.app.screens.top
        for index in range(0, len(screen.entry.offered), 5):
            go_to(h, index)
            seen = [screen.view.piece(square) for square in screen.view.seen(screen.entry.cell)]
            assert [(item.b, item.right - item.left) for item in sprites(h, "lens_gem")] == [
                (kind, 16) for kind in seen
            ]


def test_a_lone_player_sees_their_amethysts_at_once_and_in_their_score(h):
    seed, turns = games.first(lambda game: games.first_draw_from_geode(game) and game.turns % 2 and game.turns < 28)
    at(h, seed, turns - 1, computers=[1])
    games.enter(h, games.turns(seed)[turns - 1])
    assert (top(h), h.private) == ("peek", 0) and "look away" not in words(h)
    h.press("ok")
    game = h.app.session.match.game
    full = game.open_score(0) + worth(game, 0, game.amethysts(0)[0][1])
    assert top(h) == "play"
    shown = words(h).split().count(str(full))  # a place of an area may have that number too
    h.wait(61_000)
    assert words(h).split().count(str(full)) == shown - 1 and f"{game.open_score(0)}+" in words(h).split()


def test_the_second_game_says_so_and_shows_the_first_games_scores(h):
    at(h, 0, 32)
    while not h.finished:
        h.press("ok")
    select(h, "second_game")
    h.power_cycle()
    assert h.app.session.match.has(SECOND_GAME) and "Game 2" in words(h)
    assert all(f"+{score}" in words(h) for score in games.after(0, 32).result().scores)


@pytest.mark.parametrize("presses", [0, 30])
def test_the_last_game_can_be_backed_out_of(h, presses):
    at(h, 0, 32)
    while not h.finished:
        h.press("ok")
    select(h, "main_menu")
    h.press("ok")
    select(h, "last_game")
    while presses and not h.finished:
        h.press("ok")
    h.press("back")
    assert top(h) == "lobby"


def test_a_confirm_is_acknowledged_then_saved_then_played_out_and_can_be_shown_again(h):
    seed, turns = games.first(games.rich_descent)
    at(h, seed, turns - 1)
    games.enter(h, games.turns(seed)[turns - 1], confirm=False)
    session, said = h.app.session, []
    save = session.save
    session.save = lambda: (said.append(words(h)), save())
    for start in (lambda: None, lambda: (h.press("back"), go_to(h, 2))):
        start()
        h.press("ok", settle=False)
        h.wait(400)
        assert "Saving" in said[0] and "Skip" in words(h)
        h.press("ok")
        assert top(h) == "play" and h.app.screens.top.fresh and session.match.game.turns == turns
    assert len(said) == 1


def test_a_power_cut_during_the_animation_keeps_the_turn(h):
    start_game(h, "steinreich")
    games.enter(h, games.turns(0)[0], confirm=False)
    h.press("ok", settle=False)
    h.wait(200)
    assert h.app.screens.top.animating
    h.power_cycle()
    assert h.app.session.match.game.turns == 1
    menu(h, "show_last_turn")


# Linear red, green and blue as seen with each kind of colour blindness, roughly.
EYES = {
    "usual, and greyscale": np.eye(3),
    "protanopia": [[0.112, 0.888, 0], [0.112, 0.888, 0], [0.004, -0.004, 1]],
    "deuteranopia": [[0.293, 0.707, 0], [0.293, 0.707, 0], [-0.022, 0.022, 1]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def brightness(panel_bytes, eye):
    value = int.from_bytes(panel_bytes, "big")
    linear = (np.array([value >> 11, value >> 5 & 63, value & 31]) / [31, 63, 31]) ** 2.2
    return float(np.clip(np.array(eye) @ linear, 0, 1) @ [0.2126, 0.7152, 0.0722])


@pytest.mark.parametrize("small", [False, True])
@pytest.mark.parametrize("eye", EYES.values(), ids=EYES)
def test_every_piece_stands_out_from_every_floor_by_brightness_alone(small, eye):
    art = compile_art(FOLDER.parent / "games/steinreich/art/steinreich.txt", small)
    floor = max(brightness(FLOORS[cave].to_bytes(2, "little"), eye) for cave in range(BLUE_CAVE, RED_CAVE + 1))
    for name in "gem", "companion":
        width, height, colours = art[name][:3]
        palette = [brightness(art[name][4 + 2 * i : 6 + 2 * i], eye) for i in range(colours)]
        pixels, size = art[name][4 + 2 * colours :].hex(), (width + 1) // 2 * 2 * height
        for at_ in range(0, len(pixels), size):
            lit = [palette[int(digit, 16) - 1] for digit in pixels[at_ : at_ + size] if digit != "0"]
            assert (np.mean(lit) + 0.05) / (floor + 0.05) >= 3, (name, at_ // size)


def painted(sprite):
    """For each frame of a compiled sprite, the pixels that are neither transparent nor the dark outline."""
    width, height, colours = sprite[:3]
    lit = [False] + [brightness(sprite[4 + 2 * i : 6 + 2 * i], np.eye(3)) > 0.02 for i in range(colours)]
    pixels = np.array([lit[int(digit, 16)] for digit in sprite[4 + 2 * colours :].hex()])
    return pixels.reshape(-1, height, (width + 1) // 2 * 2)


@pytest.mark.parametrize("small", [False, True])
def test_a_warning_leaves_its_gem_in_sight_and_a_ghost_has_no_token_under_it(small):
    art = compile_art(FOLDER.parent / "games/steinreich/art/steinreich.txt", small)
    marks = painted(art["mark"])
    share = 4 if small else 10  # a mark that can be read needs more of a gem that is nine pixels wide
    assert all((gem & marks[WARNING_MARK]).sum() <= gem.sum() / share for gem in painted(art["gem"]))
    for tool, token in enumerate(painted(art["tool"])):
        assert token.sum() / 8 < marks[GHOST_MARKS + tool].sum() < token.sum() / 2


def test_a_shared_win_speaks_of_both(h):
    at(h, *games.first(games.shared_win))
    while top(h) != "victory":
        h.press("ok")
    assert "Both win" in words(h) and "winner" not in words(h)


def test_a_score_without_its_amethysts_says_so(h):
    seed, turns = games.first(games.both_hold_amethysts)
    at(h, seed, turns)
    game = games.after(seed, turns)
    assert {f"{game.open_score(seat)}+" for seat in (0, 1)} <= set(words(h).split())
    at(h, seed, 0)
    assert "0+" not in words(h)
