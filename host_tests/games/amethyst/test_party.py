"""What the table sees and agrees on: the log, claims, first looks, an early end, the share-out, and touch."""

import statistics
from collections import Counter

import pytest

from games.amethyst.helpers import (
    FIRST_LOOK,
    GIVING_UP,
    STONE_NE,
    STONE_NW,
    TALK,
    TREASURE,
    dig_east,
    discard_round,
    new_game,
    play,
)
from games.amethyst.tour import in_hand, open_hand, open_log
from steinreich.core.amethyst.layout import DIGGING, GIVE_UP, UNMASKING
from steinreich.core.amethyst.rules import Game
from steinreich.core.rng import seed_from_number
from steinreich.firmware.games.amethyst.steps import HAND
from steinreich.firmware.ui.theme import GOLD
from steinreich.tools.games.amethyst import pilot
from steinreich.tools.sim import fingers
from steinreich.tools.sim.autoplay import plan
from steinreich.tools.sim.handheld import Handheld
from support.layout import FRAME, items, perform, select, start_game, tap_choice, tap_for_presses, words


@pytest.fixture
def h(request):
    with Handheld(getattr(request, "param", "devkit"), draw=False) as handheld:
        yield tap_for_presses(handheld)
        assert not handheld.errors, handheld.error_report()


def on(*boards):
    return pytest.mark.parametrize("h", boards, indirect=True)


def start(h, game, **options):
    start_game(h, "amethyst", state=game.to_bytes(), **options)


def game_of(h):
    return h.app.session.match.game


@on("devkit", "t-display", "cyd")
def test_the_hand_over_tells_the_last_play_and_opens_the_log(h):
    start(h, play(new_game(options=TALK), "map upper", "claim stone", "discard map", "break-lamp 0"))
    assert "Frog breaks Fox's lamp." in words(h)
    assert "look away" not in words(h)
    open_log(h)
    assert "Frog breaks Fox's lamp. Owl discards a card. Fox says: upper goal, a stone!" in words(h)
    h.press("ok", "ok")
    assert ("Owl discards" in words(h), "Fox" in words(h)) == (True, False)
    h.press("back")
    assert (h.screen, h.private) == ("handover", -1)


@on("t-display")
def test_paging_reaches_every_turn_of_the_log(h):
    start(h, discard_round(play(new_game(), "ew 1,0"), 30))
    open_log(h)
    pages = []
    for _ in range(6):
        pages.append("Fox digs on." in words(h))
        h.press("next")
    assert pages == [False] * 4 + [True, False]


@pytest.mark.parametrize("options", [b"", TALK])
def test_a_maps_answer_frames_its_reader_and_comes_again_after_a_power_cut(h, options):
    start(h, play(new_game(options=options), "map upper"))
    h.press("ok")
    h.power_cycle()
    assert "look away" in words(h)
    h.press("ok")
    assert "The upper goal hides the treasure" in words(h)
    assert [item.left for item in items(h.app.canvas) if (item.kind, item.colour, item.top) == (FRAME, GOLD, 0)] == [0]


@on("devkit", "cyd")
def test_a_claim_is_told_to_the_table(h):
    open_hand(h, new_game(options=TALK), "map")
    select(h, 0)
    h.press("ok")
    select(h, 2)
    assert (h.screen, game_of(h).claims) == ("handover", b"\2")
    assert "goal, a stone!" in words(h)


def test_down_discards_the_card_under_the_cursor_after_asking(h):
    screen = open_hand(h, new_game(), "ew", "map", "repair-pick")
    h.press("left", "down", "back")
    assert (screen.step, screen.picker.index, game_of(h).turns) == (HAND, in_hand(h, "repair-pick"), 0)
    h.press("down", "ok")
    assert (game_of(h).history, game_of(h).hands[0][:2]) == ([0], b"\x0a\x38")


def test_first_looks_go_once_round_the_people_in_every_round(h):
    start(h, new_game(4, saboteurs=(3,), options=b"\0\0\6"), computers=(2,))
    for _ in range(2):
        for seat in (1, 3):
            h.power_cycle()
            assert "look away" in words(h)
            h.press("ok")
            assert (h.private, "You are a" in words(h)) == (seat, True)
            h.press("ok", "ok")
        assert (h.screen, game_of(h).history, "Pass to Fox" in words(h)) == ("handover", [], True)
        h.app.session.play([GIVE_UP, 0])


def test_a_first_look_shows_that_seats_own_role_and_hand(h):
    game = new_game(3, saboteurs=(1,), options=FIRST_LOOK)
    start(h, game)
    h.press("ok")
    assert "You are a saboteur" in words(h)
    assert sorted(h.app.screens.top.scene.hand) == sorted(game.hands[1])


def test_a_hopeless_round_is_offered_once_and_can_be_ended_later(h):
    start(h, discard_round(new_game(options=GIVING_UP), 60), computers=(2, 3, 4))
    assert h.screen == "handover"
    h.press("ok", "down", "ok")
    assert h.screen == "giving_up"
    select(h, "keep_digging")
    h.press("ok", "down", "ok")
    assert (h.screen, len(game_of(h).history)) == ("handover", 65)
    h.press("back")
    select(h, "end_the_round")
    for row in range(3):
        select(h, row)
    assert "The saboteurs win" in words(h)


def test_a_round_ends_only_when_every_person_agrees(h):
    start(h, new_game(3, options=GIVING_UP))
    for agreeing, phase in ((0, 2), DIGGING), ((0, 1, 2, 1), DIGGING), ((0, 1, 2), UNMASKING):
        if h.screen == "handover":
            h.press("back")
        select(h, "end_the_round")
        for row in (*agreeing, 3):
            select(h, row)
        assert game_of(h).phase == phase


@pytest.mark.parametrize(("plays", "agrees"), [(0, False), (50, True)])
def test_the_computer_agrees_only_to_end_a_stalled_round(h, plays, agrees):
    start(h, discard_round(new_game(options=GIVING_UP), plays), computers=(1, 2, 3, 4))
    h.press("back")
    select(h, "end_the_round")
    assert ("The computer still hopes" not in words(h)) == agrees


@pytest.mark.parametrize(
    ("seats", "saboteurs", "left", "shown"),
    [
        (5, (3, 4), 28, [(1, 3), (0, 3), (2, 1)]),
        (10, (0, 1, 2, 3), 8, [(6, 3), (5, 3), (4, 2), (9, 2), (8, 1), (7, 1)]),
    ],
)
def test_each_seeker_is_shown_their_whole_share_once(h, seats, saboteurs, left, shown):
    game = dig_east(new_game(seats, (STONE_NE, TREASURE, STONE_NW), saboteurs), 7)
    game.gems = b"\1\2\1\2\1\2\1\2".ljust(left, b"\1")
    start(h, game)
    h.press("ok", "ok")
    for seat, share in shown:
        h.press("ok")
        h.power_cycle()
        h.press("ok")
        assert (h.private, f"Your share: {share}" in words(h)) == (seat, True)
        h.press("ok")
    assert game_of(h).round == 1
    assert [(seat, game_of(h).totals[seat]) for seat, _ in shown] == shown


def test_watching_again_shows_each_rounds_roles_and_goals(h):
    game, secrets = Game(5, GIVING_UP, seed_from_number(0)), []
    for _ in range(3):
        secrets += [(game.saboteurs, game.goals)] * 2
        game.apply(GIVE_UP)
        game.apply(0)
    start_game(h, "amethyst", 5, GIVING_UP, actions=[GIVE_UP, 0] * 3)
    select(h, "review")
    for expected in secrets:
        view = h.app.screens.top.play.view
        assert (view.saboteurs, view.goals) == expected
        h.press("right")


@on("cyd")
def test_dragging_the_map_reaches_a_far_place_and_moves_no_public_picture(h):
    game = play(new_game(), *(f"nesw {x},0" for x in range(-1, -6, -1)), *(f"nesw 0,{y}" for y in range(1, 6)))
    screen = open_hand(h, game, "nesw", "map")
    tap_choice(h, in_hand(h, "nesw"))
    far = min(range(len(screen.offered)), key=lambda index: screen.scene.places[index])
    assert screen.spot(far) is None
    cell, action, drags = screen.scene.places[far], screen.offered[far], 0
    while isinstance(gestures := pilot.choose(screen, [action]), list):
        perform(h, gestures)
        drags += 1
        assert drags < 9
    select(h, far)
    assert cell in game_of(h).table
    window = screen.board.column, screen.board.row
    h.power_cycle()
    board = h.app.screens.stack[0].board
    assert (board.column, board.row) == window


@on("cyd")
def test_a_slide_along_the_hand_moves_the_cursor_and_not_the_map(h):
    screen = open_hand(h, new_game(), "ew", "map", "ns")
    window = screen.board.column, screen.board.row
    perform(h, [("touch", fingers.on_choice(h.app, 0)), ("slide", fingers.on_choice(h.app, 2))])
    assert (screen.step, screen.picker.index, (screen.board.column, screen.board.row)) == (HAND, 2, window)


@on("cyd")
def test_a_tap_on_the_bin_asks_about_the_card_that_was_in_question(h):
    screen = open_hand(h, new_game(), "ew", "map", "ns")
    bin_place, index = fingers.on_choice(h.app, 3), in_hand(h, "ew")
    tap_choice(h, index)
    perform(h, [("tap", bin_place)])
    assert (screen.picker.index, "Discard this card" in words(h)) == (index, True)


@on("cyd")
def test_a_round_takes_five_taps_a_turn_at_most_from_an_unsteady_finger(h):
    taps = Counter(gesture.turns for gesture in plan(h, "amethyst", 5, choices={0: 1, 1: 1, 2: 1}, scatter=4))
    assert h.finished
    assert statistics.median(taps.values()) <= 5
