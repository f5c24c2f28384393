"""Labyrinth by touch alone, and with a mouse on the boards that have buttons."""

import statistics
from collections import Counter

import pytest

from games.labyrinth.helpers import copy, new_game
from games.labyrinth.tour import show, state
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.layout import CHILDREN, SPARE, WALK
from steinreich.core.labyrinth.view import shift_action
from steinreich.tools.sim import autoplay, fingers
from steinreich.tools.sim.handheld import Handheld
from support.layout import perform, tap_choice, top

BOARDS = pytest.mark.parametrize("board", ["cyd", "t-display"])


def table(game, board="cyd", **options):
    h = Handheld(board, draw=False, touch=True)
    show(h, game, **options)
    return h, h.app.screens.stack[0]


def tap_bar(h, name):
    fingers.make(h, "tap", fingers.on_button(h.app, name))


def tap_arrow(h, arrow):
    """On the arrow's own picture, outside the maze."""
    board, cell = h.app.screens.stack[0].board, maze.line(arrow)[0]
    middle, reach = board.size // 2, board.size // 2 + 3
    across, down = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))[arrow // 3]
    h.tap(board.x(cell) + middle + across, board.y(cell) + middle + down)


@BOARDS
def test_a_turn_is_an_arrow_a_turn_of_the_tile_a_walk_and_confirm(board):
    game = new_game(variant=CHILDREN)
    h, play = table(game, board)
    tap_arrow(h, 11)
    tap_bar(h, "next")
    expected = copy(game)
    expected.apply(shift_action(11, 1))
    assert [WALK + cell for cell in play.offered] == expected.legal()
    tap_choice(h, len(play.offered) - 1)
    assert state(h).turns == 0
    tap_bar(h, "ok")
    expected.apply(expected.legal()[-1])
    assert state(h).to_bytes() == expected.to_bytes()


def test_no_line_is_marked_until_a_finger_lands():
    h, play = table(new_game(variant=CHILDREN))
    marked = []
    play.board.rails = lambda arrow, colour: marked.append(arrow)
    h.app.redraw()
    h.wait(1, settle=True)
    assert marked == []
    x, y, width, height = play.spot(4)
    h.touch(x + width // 2, y + height // 2)
    assert set(marked) == {4}


def test_another_arrow_can_be_tapped_at_any_time_before_confirm():
    h, play = table(new_game())
    assert top(h) == "peek"
    for arrow in (7, 4, 0, 10):
        tap_arrow(h, arrow)
        assert (top(h), play.staged) == ("play", [shift_action(arrow, 0)])
        tap_bar(h, "prev")
        assert play.staged == [shift_action(arrow, maze.turnings(state(h).paths[SPARE]) - 1)]
    h.press("BOOT")
    assert (play.staged, len(play.offered), state(h).turns, h.private) == ([], 13, 0, -1)


def test_a_board_s_own_buttons_move_the_cursor_after_a_click():
    h, play = table(new_game(variant=CHILDREN), "t-display")
    tap_arrow(h, 10)
    h.press("next", "next")
    assert (play.staged, play.picker.index) == ([shift_action(10, 0)], 1)


def test_a_tap_on_the_card_shows_it_only_to_a_lone_player():
    for computers, screen, private in ((), "peek", -1), ([1], "play", 0):
        h, _ = table(new_game(), computers=computers)
        tap_choice(h, 12)
        assert (top(h), h.private) == (screen, private)


def test_the_menu_is_in_reach_from_the_hand_over():
    h, _ = table(new_game())
    tap_bar(h, "menu")
    assert top(h) == "pause"
    perform(h, [("press", "back")])
    assert top(h) == "peek"


def test_no_target_reaches_the_display_by_touch():
    game = new_game(3)
    other = copy(game)
    other.deck[0], other.deck[23] = other.deck[23], other.deck[0]
    digests = []
    for each in (game, other):
        with Handheld("cyd", "micropython", files=table(each)[0].files()) as h:
            h.touch(280, 226)
            assert h.private == 0
            h.lift()
            for x, y in ((56, 4), (210, 226), (6, 106), (56, 22), (280, 226)):
                h.tap(x, y)
            assert (h.screen, h.errors) == ("peek", 0)
            digests.append([h.public_digest(seat) for seat in (0, 1)])
    assert [mine == theirs for mine, theirs in zip(*digests, strict=True)] == [True, False]


def test_a_turn_with_its_look_takes_five_taps_at_most_though_each_is_off():
    h = Handheld("cyd", draw=False)
    gestures = autoplay.plan(h, "labyrinth", 2, choices={1: 1}, scatter=4)
    taps = Counter(gesture.turns for gesture in gestures if gesture.kind != "lift")
    assert h.finished and statistics.median(taps.values()) <= 5
