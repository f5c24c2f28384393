import statistics
from collections import Counter

import pytest

from games.amethyst.helpers import discard_round, hold, new_game, play
from games.amethyst.tour import in_hand, open_hand
from steinreich.core.amethyst.cards import is_tool_card
from steinreich.core.amethyst.rules import Game
from steinreich.core.amethyst.view import plays
from steinreich.core.match_layout import CODES
from steinreich.tools.sim.autoplay import follow, plan, twin_of
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import route
from support.boards import BUTTON_BOARDS
from support.layout import SPRITE, go_to, items, select, start_game, words


@pytest.fixture
def h():
    with Handheld(draw=False) as handheld:
        yield handheld
        assert not handheld.errors, handheld.error_report()


def start(h, game, **options):
    start_game(h, "amethyst", state=game.to_bytes(), **options)


def state(h):
    return Game.from_bytes(h.app.session.match.game.to_bytes())


def test_the_role_comes_unasked_on_the_first_turn_only(h):
    start(h, new_game(3, saboteurs=(1,)))
    for turn, role in enumerate(("seeker", "saboteur", "seeker")):
        assert (h.screen, h.private) == ("handover", -1)
        assert f"Pass to {('Fox', 'Owl', 'Frog')[turn]}" in words(h)
        h.press("ok")
        assert f"You are a {role}" in words(h)
        h.press("ok")
        select(h, 6)
        h.press("ok")
    h.press("ok")
    assert "You are" not in words(h)
    select(h, 7)
    assert "You are a seeker" in words(h)


def test_the_hand_over_leaves_out_the_table_only_for_a_seat_that_is_back_from_the_menu(h):
    start(h, new_game(3))
    with_table = words(h)
    h.press("back", "back")
    assert (h.screen, words(h)) == ("handover", with_table)
    h.press("ok", "back")
    assert (h.screen, h.private) == ("pause", -1)
    h.press("back")
    assert (h.screen, h.private, "Pass to Fox" in words(h), "1/3" in words(h)) == ("handover", -1, True, False)
    h.press("ok", "ok")
    select(h, 6)
    h.press("ok")
    assert (h.screen, "1/3" in words(h)) == ("handover", True)


def test_the_hand_over_shows_each_seats_latest_card_and_broken_tools(h):
    def sprites(game):
        start(h, game)
        return {item for item in items(h.app.canvas) if item.kind == SPRITE}

    lap = ["ew 1,0", "break-pick 0", "map upper", "discard map"]
    shown = sprites(play(new_game(), *lap))
    for turn, other in enumerate(["nesw 1,0", "break-pick 4", "discard ew", "map lower"]):
        assert sprites(play(new_game(), *lap[:turn], other, *lap[turn + 1 :])) != shown
    game = play(new_game(), *lap)
    game.broken[2] = 7
    assert len(sprites(game) - shown) == 3


@pytest.mark.parametrize(
    ("card", "broken", "reason"),
    [
        ("ew", b"\1\0\0", "while a tool is broken"),
        ("repair-lamp", b"\1\0\0", "nobody has this tool broken"),
        ("break-pick", b"\1\1\1", "already broken for everyone"),
        ("rockfall", bytes(3), "no path card to remove"),
    ],
)
def test_an_unplayable_card_says_why_and_can_be_discarded(h, card, broken, reason):
    game = new_game(3)
    game.broken[:] = broken
    open_hand(h, game, "map", card)
    go_to(h, in_hand(h, card))
    assert reason in words(h)
    h.press("ok", "ok")
    assert state(h).history == [0]
    assert state(h).hands[0][0] == hold(game, "map")


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_every_legal_play_can_be_reached_and_is_in_sight(board):
    game = play(new_game(), *(f"nesw {x},0" for x in range(-1, -13, -1)), *(f"nesw 0,{y}" for y in range(1, 6)))
    game.broken[:] = b"\3\0\0\1\2"
    with Handheld(board, draw=False) as h:
        screen = open_hand(h, game, "nes", "rockfall", "repair-pick-lamp")
        for index, card in enumerate(screen.scene.hand):
            select(h, index)
            assert sorted(screen.offered) == sorted(plays(game, card))
            for choice in range(0, len(screen.offered), 7):
                assert route(screen.picker, choice, h.app.buttons) is not None
            for choice in (len(screen.offered) - 1, 0):
                go_to(h, choice)
                assert is_tool_card(card) or screen.board.x(screen.scene.places[choice]) >= 0
            while len(screen.offered) != 6:
                h.press("back")
        assert state(h).to_bytes() == game.to_bytes()


def test_a_maps_answer_is_offered_again_after_a_power_cut_until_it_was_seen(h):
    open_hand(h, new_game(), "map")
    h.press("ok", "ok")
    assert "The upper goal hides the treasure" in words(h)
    h.power_cycle()
    assert (h.screen, h.private, state(h).turns) == ("handover", -1, 1)
    h.press("ok")
    assert h.private == 0
    assert "hides the treasure" in words(h)
    h.press("ok")
    h.power_cycle()
    h.press("ok")
    assert h.private == 1


@pytest.mark.parametrize("choice", [0, 7, 8])
def test_a_private_turn_closes_when_left_alone(h, choice):
    open_hand(h, new_game())
    select(h, choice)
    h.wait(50_000)
    assert h.private == 0
    h.wait(15_000, settle=True)
    assert (h.screen, h.private) == ("handover", -1)


def test_one_person_needs_no_hand_overs_and_is_told_each_computers_turn(h):
    start(h, new_game(4), computers=(1, 2, 3))
    h.press("ok", "ok")
    select(h, 6)
    h.press("ok", settle=False)
    told = set()
    while h.private < 0:
        assert h.screen == "play"
        told.update(name for name in ("Owl", "Frog", "Cat") if name in words(h))
        h.wait(300)
    assert (state(h).turns, told) == (4, {"Owl", "Frog", "Cat"})


def test_the_computer_takes_over_in_the_middle_of_a_private_turn(h):
    open_hand(h, new_game(3))
    h.press("back")
    select(h, "take_over")
    select(h, 1)
    assert (h.screen, state(h).turns) == ("handover", 1)


def test_a_code_guards_the_private_turn(h):
    start(h, new_game(3), computers=(2,), flags=CODES)
    h.press(*["up"] * 8, *["down"] * 8, "ok", *["down"] * 4)
    assert (h.screen, h.private) == ("code", -1)
    h.press(*["up"] * 4)
    assert (h.screen, h.private) == ("play", 0)


def test_the_unmasking_waits_for_a_press_even_after_a_computers_card(h):
    start(h, discard_round(new_game(3, saboteurs=(2,))), computers=(0, 2))
    assert "The saboteur was Frog" in words(h)
    h.press("ok")
    assert "Each saboteur gets 4" in words(h)
    h.press("ok")
    assert (state(h).round, list(state(h).totals)) == (1, [0, 0, 4])


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_ten_people_play_a_round_on_real_micropython(board):
    with Handheld(board, runtime="micropython", heap="160K") as h, twin_of(h) as twin:
        presses, steps, sent = Counter(), [], 0
        for gesture in follow(h, plan(twin, "amethyst", 10, choices={0: 1})):
            presses[gesture.turns] += 1
            if gesture.screen == "play" and gesture.action != "ok":
                steps.append(h.bus_bytes - sent)
            sent = h.bus_bytes
        assert not h.errors, h.error_report()
        assert h.finished
    assert statistics.median(presses.values()) <= 14
    assert statistics.median(steps) <= 15_000
