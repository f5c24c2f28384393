"""The puzzles on the handheld, and the progress that it keeps."""

from pathlib import Path

import pytest

from games.steinreich.cases import ODD_EDITION
from games.steinreich.tour_puzzles import (
    PUZZLES,
    ROOM,
    costly_safe,
    first,
    from_menu,
    gestures,
    luring_haul,
    open_puzzle,
    open_puzzles,
    packed,
    play,
    wrong_turn,
)
from steinreich.core.steinreich.layout import GRID_CELLS
from steinreich.core.steinreich.puzzle_layout import SOLVED, STARRED, TRIED, UNTRIED
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.view import action_face
from steinreich.firmware.games.steinreich.steps import CONFIRM
from steinreich.firmware.keys import MENU, OK
from steinreich.tools.flashing import contents
from steinreich.tools.games.steinreich.puzzles import pack
from steinreich.tools.games.steinreich.puzzles.collection import KINDS
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.monkey import monkey
from support.layout import go_to, perform, select, start_game, top, words

SAMPLE = Path(__file__).parents[2] / "samples" / "puzzles-1" / "steinreich-puzzles0.0"
SAMPLE_MARKS = {"f2ae71": STARRED, "7dc8f3": SOLVED, "1ebe48": TRIED}


def at_puzzle(place, board="devkit", **options):
    h = Handheld(board, draw=False, **options)
    h.app.settings.set("animation", "off")
    open_puzzle(h, place)
    return h


def stored_marks(h, player=0):
    book = h.module(ROOM + "puzzle_book").Book(player)
    return {PUZZLES[place].id: mark for place, mark in enumerate(book.marks) if mark != UNTRIED}


def test_the_file_on_the_flash_gives_back_each_puzzle():
    book = Handheld(draw=False).module(ROOM + "puzzle_book").Book()
    assert len(book.marks) == len(PUZZLES)
    for place in (*range(0, len(PUZZLES), 9), len(PUZZLES) - 1):
        puzzle = PUZZLES[place]
        assert (book.grade(place), KINDS[book.kind(place)], book.entry(place)) == (
            puzzle.grade,
            puzzle.kind,
            pack.entry(puzzle),
        )


def test_every_solution_is_accepted_and_the_first_try_earns_a_star():
    h = at_puzzle(0)
    assert len(packed(0).solutions) > 1
    for solution in packed(0).solutions:
        open_puzzle(h, 0)
        play(h, solution)
        assert "Solved!" in words(h)
    h.press("ok")
    assert (h.app.screens.top.puzzle.place, stored_marks(h)) == (1, {PUZZLES[0].id: STARRED})


def test_a_wrong_try_is_answered_on_the_mat_and_costs_the_star():
    place = costly_safe()
    h, puzzle = at_puzzle(place), packed(place)
    play(h, wrong_turn(place))
    view = h.app.screens.top.view
    mine, theirs = (view.open_score(seat) - puzzle.game().open_score(seat) for seat in (puzzle.seat, 1 - puzzle.seat))
    assert theirs > 0
    assert f"You take {mine}, then I take {theirs}. That makes {mine - theirs}, but another" in words(h)
    assert stored_marks(h) == {PUZZLES[place].id: TRIED}
    play(h, puzzle.solutions[0])
    assert stored_marks(h) == {PUZZLES[place].id: SOLVED}


def test_a_double_tap_skips_neither_the_task_nor_the_reason():
    h = Handheld(draw=False)
    open_puzzles(h)
    h.rapid("ok", 2, 200)
    assert "Find the turn" in words(h)
    steps = gestures(h, wrong_turn(0))
    while not (h.app.screens.top.entry and h.app.screens.top.entry.step == CONFIRM):
        perform(h, next(steps))
    h.rapid("ok", 4, 200)
    assert "Not quite" in words(h)


def test_three_hints_lead_to_a_solution_without_a_star():
    place = len(PUZZLES) - 3
    h = at_puzzle(place)
    from_menu(h, "puzzle_hint")
    assert h.app.screens.top.hinted == packed(place).prize()
    from_menu(h, "puzzle_hint")
    from_menu(h, "puzzle_hint")
    h.press("ok")
    assert stored_marks(h) == {PUZZLES[place].id: SOLVED}


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_the_cursor_gives_nothing_away(board):
    h = at_puzzle(luring_haul(), board)
    h.press("ok")
    entry = h.app.screens.top.entry
    assert words(h).count(" left") == 2  # an opponent from the ladder would have its name there
    spaces = entry.view.free_spaces()
    assert sorted(cell for cell in entry.offered if cell in spaces) == spaces  # a move that scores would stand twice
    assert len({entry.best_face(space) for space in spaces}) == 1
    solution = packed(luring_haul()).solutions[0][0]
    go_to(h, entry.offered.index(entry.view.action_cell(solution)))
    assert (entry.taking, "Collects" in words(h)) == (b"", False)
    h.press("ok")
    go_to(h, entry.offered.index(action_face(solution)))
    assert (entry.taking, "Collects" in words(h)) == (b"", False)
    h.press("ok")
    assert (entry.step, entry.taking, "Collects" in words(h), "fewer" in words(h)) == (CONFIRM, b"", False, False)


def test_an_endgame_touches_neither_the_saved_game_nor_the_tally_nor_the_edition():
    h = Handheld(draw=False, files={"edition.bin": ODD_EDITION})
    start_game(h, "steinreich")
    from_menu(h, "main_menu")
    files = h.files()
    open_puzzles(h)
    place = first("endgame", 31)
    open_puzzle(h, place)
    play(h, packed(place).solutions[0])
    assert "You win" in words(h) and h.app.screens.top.view.width == 15
    from_menu(h, "main_menu")
    assert top(h) == "title"
    assert {name: data for name, data in h.files().items() if "puzzles" not in name} == files


def test_the_menu_shows_the_solvers_amethysts_and_the_bags():
    h = at_puzzle(first("endgame", 30))
    for row, screen in ("amethysts0", "puzzle_amethysts"), ("bags", "bags"), ("inspect", "inspector"):
        from_menu(h, row)
        assert top(h) == screen
        h.press("back")
    assert (h.errors, stored_marks(h)) == (0, {})


def test_the_rules_and_the_settings_lead_back_to_the_same_puzzle():
    h = at_puzzle(7)
    for row, screen in ("rules", "rules"), ("settings", "preferences"):
        from_menu(h, row)
        assert top(h) == screen and ROOM + "puzzle_play" not in h.module("sys").modules
        h.press("back")
        assert (h.app.screens.top.puzzle.place, h.errors) == (7, 0)


def test_the_next_puzzle_needs_no_reset_because_all_share_a_mat():
    games = [Game.from_bytes(packed(place).game().to_bytes()) for place in range(len(PUZZLES))]  # which checks them
    assert len({(game.width, bytes(map(game.area, range(GRID_CELLS)))) for game in games}) == 1
    h = at_puzzle(0)
    resets = h.chip.soft_resets
    other = next(place for place in range(len(PUZZLES)) if packed(place).seat != packed(0).seat)
    for place in range(other + 1):
        play(h, packed(place).solutions[0])
        assert "Solved!" in words(h)
        h.press("ok")
    assert (h.chip.soft_resets, list(stored_marks(h).values())) == (resets, [STARRED] * (other + 1))


def test_the_menu_can_be_opened_while_the_reply_is_sought():
    place = costly_safe()
    h = at_puzzle(place)
    steps = gestures(h, wrong_turn(place))
    while not (h.app.screens.top.entry and h.app.screens.top.entry.step == CONFIRM):
        perform(h, next(steps))
    h.app.screens.top.key(OK)
    assert h.app.screens.top.task
    h.app.screens.top.key(MENU)
    h.settle()
    select(h, "resume")
    assert "then I take" in words(h) and not h.errors


def test_each_player_has_their_own_progress_and_a_backup_holds_it():
    h = Handheld(draw=False)
    ada = h.module("steinreich.firmware.players").Players().add(b"Ada")
    open_puzzles(h)
    h.press("ok")  # the cursor is on her name
    select(h, "next_puzzle")
    play(h, packed(0).solutions[0])
    restored = Handheld(draw=False, files=contents.saves(h.files()))
    assert (stored_marks(restored, ada), stored_marks(restored)) == ({PUZZLES[0].id: STARRED}, {})
    assert all(map(contents.is_owned, h.files())) and contents.holds_saves([f"data/steinreich-puzzles{ada}.0"])


def test_the_sample_opens_and_an_unknown_id_keeps_its_mark():
    h = at_puzzle(5, files={f"data/{SAMPLE.name}": SAMPLE.read_bytes()})
    assert stored_marks(h) == SAMPLE_MARKS
    play(h, packed(5).solutions[0])
    assert stored_marks(h) == SAMPLE_MARKS | {PUZZLES[5].id: STARRED}
    assert h.module("steinreich.firmware.storage").Slots("steinreich-puzzles0").load().endswith(b"new\2")


def test_a_save_that_is_cut_short_leaves_the_progress_before_it():
    h = at_puzzle(5, files={f"data/{SAMPLE.name}": SAMPLE.read_bytes()})
    play(h, packed(5).solutions[0])
    files = h.files()
    later = files["data/steinreich-puzzles0.1"]
    for size in 0, 9, len(later) - 1:
        cut = Handheld(draw=False, files=files | {"data/steinreich-puzzles0.1": later[:size]})
        assert stored_marks(cut) == SAMPLE_MARKS


@pytest.mark.parametrize(
    ("payload", "said", "kept"),
    [(b"\2later", "newer firmware", True), (b"\1abc\7", "damaged", False), (b"", "damaged", False)],
)
def test_progress_that_cannot_be_read_is_told_of_and_a_newer_one_is_kept(payload, said, kept):
    h = Handheld(draw=False)
    h.module("steinreich.firmware.storage").Slots("steinreich-puzzles0").save(payload)
    files = h.files()
    open_puzzles(h)
    assert said in words(h)
    select(h, "next_puzzle")
    play(h, packed(0).solutions[0])
    assert (h.files() == files, top(h) == "notice") == (kept, kept)


def test_once_all_are_solved_the_next_leads_to_the_list():
    h = at_puzzle(0)
    marks = b"".join(bytes.fromhex(puzzle.id) + bytes([SOLVED]) for puzzle in PUZZLES[1:])
    h.module("steinreich.firmware.storage").Slots("steinreich-puzzles0").save(b"\1" + marks)
    play(h, packed(0).solutions[0])
    h.press("ok")
    assert top(h) == "puzzle_grid"
    h.press("back")
    menu = h.app.screens.top
    assert menu.rows[menu.picker.index] is menu.rows[0] and menu.rows[0].name == "grade1"
    h.press("back")
    assert top(h) == "lobby"


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_each_kind_is_played_on_micropython_under_the_heap_cap(board):
    with Handheld(board, draw=False) as twin, Handheld(board, runtime="micropython", heap="200K", draw=False) as real:
        for place in 0, costly_safe(), first("endgame", 29):
            for h in twin, real:
                open_puzzle(h, place)
            for turn in wrong_turn(place), packed(place).solutions[0]:
                for step in gestures(twin, turn):
                    perform(twin, step)
                    perform(real, step)
        assert real.files()["data/steinreich-puzzles0.1"] == twin.files()["data/steinreich-puzzles0.1"]
        assert list(stored_marks(twin).values()) == [SOLVED] * 3
        monkey(real, 200)
        assert real.errors == 0, real.error_report()


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_a_task_leads_to_the_menu_and_to_the_try_without_loading_any_code(board):
    for key in "back", "ok":
        h = at_puzzle(0, board)
        h.settle()
        before = len(h.imported())
        h.press(key)
        assert top(h) == "pause" if key == "back" else h.app.screens.top.entry
        assert h.imported()[before:] == []
