"""A person who plays against computers keeps their target in view."""

import pytest

from games.labyrinth.helpers import copy, new_game, put
from games.labyrinth.tour import handheld, on_micropython, state, stay
from steinreich.core.labyrinth.layout import GLOW
from steinreich.core.match_layout import CODES
from steinreich.tools.games.labyrinth.notation import TREASURE_NAMES
from support.layout import top, words


def name_of_target(h, seat=0):
    return TREASURE_NAMES[state(h).wanted(seat)[0]].title()


def looking(game=None, **options):
    game = game or new_game(3)
    h = handheld(game, computers=range(1, game.seats), **options)
    assert (top(h), h.private) == ("peek", -1)
    h.press("ok")
    return h


def test_one_press_keeps_the_target_in_view_through_all_turns_and_no_computer_s_shows():
    h = looking()
    frames, finish = [], h.app.canvas.finish
    h.app.canvas.finish = lambda: (finish(), frames.append((top(h), h.app.screens.top.private, words(h))))
    own, *others = (name_of_target(h, seat) for seat in range(3))
    for _ in range(2):
        stay(h)
    assert state(h).turns == 6
    assert {frame[:2] for frame in frames} == {("play", 0)}
    searching = [said for _, _, said in frames if "finds a treasure" not in said]
    assert all(own in said and not any(other in said for other in others) for said in searching)


def test_the_next_target_follows_a_found_one_unasked():
    game = new_game()
    put(game, game.cards(0, 0)[0], 0)
    h = looking(game)
    found = name_of_target(h)
    stay(h)
    assert top(h) == "play" and found not in words(h) and name_of_target(h) in words(h)


@pytest.mark.parametrize(
    "leave",
    [lambda h: h.wait(61_000), lambda h: h.power_cycle(), lambda h: h.press("back", "back")],
    ids=["idle", "power-on", "menu"],
)
def test_it_is_covered_again_until_the_next_press(leave):
    h = looking()
    leave(h)
    h.settle()
    assert (top(h), h.private, name_of_target(h) in words(h)) == ("peek", -1, False)
    h.press("ok")
    assert (top(h), h.private, name_of_target(h) in words(h)) == ("play", 0, True)


def test_a_code_comes_first():
    h = handheld(new_game(), computers=[1])
    h.app.session.match.flags |= CODES
    h.app.session.seats[0].code = 256
    h.app.screens.top.conceal()
    h.press("ok")
    assert (top(h), h.private) == ("code", -1)


def test_nightfall_ends_the_secret():
    game = new_game(2, GLOW, cards=2)
    put(game, game.cards(0, 0)[0], 0)
    h = looking(game)
    stay(h)
    assert (top(h), h.private) == ("notice", -1)


def test_the_target_leaves_no_trace_outside_its_owner_s_view():
    game = new_game(cards=2)
    other = copy(game)
    other.deck[0], other.deck[23] = other.deck[23], other.deck[0]
    digests = []
    for table in (game, other):
        with on_micropython(table, computers=[1]) as h:
            h.press("ok", "right", "ok", "ok", "ok", "back")
            assert (h.screen, h.errors) == ("pause", 0)
            digests.append([h.public_digest(seat) for seat in (0, 1)])
    assert [mine == theirs for mine, theirs in zip(*digests, strict=True)] == [True, False]
