import pytest

from games.labyrinth.helpers import copy, new_game, put
from games.labyrinth.tour import handheld, nearly_home, on_micropython, play_on, state
from steinreich.core.labyrinth.layout import CHILDREN, GLOW, WALK
from steinreich.core.match_layout import CODES
from support.layout import select, texts, top, words


def test_the_target_shows_only_while_the_button_is_held():
    game = new_game()
    game.deck[game.deck.index(12)], game.deck[0] = game.deck[0], 12
    h = handheld(game)
    for way_in in ([], [-1], ["menu", "look_at_card"]):
        for step in way_in:
            h.press("back") if step == "menu" else select(h, 12 if step == -1 else step)
        assert (top(h), h.private, "Anchor" in words(h)) == ("peek", -1, False)
        h.down("ok")
        assert (h.private, "Anchor" in words(h)) == (0, True)
        h.up("ok")
        assert (h.private, "Anchor" in words(h)) == (-1, False)
        play_on(h)
        assert top(h) == "play"


def test_a_look_is_told_on_the_card_as_soon_as_it_ends():
    h = handheld(new_game())
    before = h.app.screens.top.play.session.seats[0].looks
    h.down("ok")
    h.up("ok")
    assert h.module("steinreich.firmware.packs").tr("card_opened", before + 1) in texts(h)


def test_a_held_button_does_not_show_the_target_for_ever():
    h = handheld(new_game())
    h.down("ok")
    h.wait(61_000)
    assert h.private == -1


@pytest.mark.parametrize("twice", [False, True])
def test_the_press_that_ends_a_turn_does_not_open_the_next_player_s_card(twice):
    h = handheld(new_game())
    play_on(h)
    h.press("ok", "ok")
    if twice:
        h.press("ok", settle=False)
        h.wait(200)
    h.down("ok")
    assert (top(h), h.private) == ("peek", -1)


def test_a_code_guards_the_card():
    h = handheld(new_game(variant=CHILDREN))
    h.app.session.match.flags |= CODES
    h.app.session.match.game = type(state(h)).from_bytes(new_game().to_bytes())
    for seat in h.app.session.seats:
        seat.code = 256
    h.app.screens.top.advance()
    h.settle()
    h.down("ok")
    assert (top(h), h.private) == ("code", -1)


def test_a_card_that_its_code_has_opened_locks_again_when_left_idle():
    h = handheld(new_game())
    h.app.session.match.flags |= CODES
    h.app.screens.top.unlock()
    h.down("ok")
    assert h.private == 0
    h.up("ok")
    h.wait(61_000)
    assert (top(h), h.app.screens.top.locked) == ("peek", True)


def test_each_look_is_counted_and_saved():
    h = handheld(new_game())
    for _ in range(2):
        h.down("ok")
        h.up("ok")
    h.power_cycle()
    assert [seat.looks for seat in h.app.session.seats] == [2, 0]


def swap(items_, one, other):
    items_[one], items_[other] = items_[other], items_[one]


def other_target(game):
    swap(game.deck, 0, 23)


def other_cards_below(game):
    swap(game.deck, 1, 23)
    swap(game.deck, 5, 6)


def other_night_places(game):
    plain = next(place for place in range(50) if game.paths[place] in (5, 10) and not game.treasures[place])
    put(game, 25, plain)
    put(game, 31, game.treasures.index(32))


def other_coins(game):
    swap(game.coins, 0, 1)


def wander(h):
    """Four turns, with peeks, previews and the list of cards."""
    for turn in range(4):
        h.down("ok")
        h.up("ok")
        h.press("right", *["down"] * turn, "ok", "right", "ok", "right", "back", "back", "back")
        h.press("down", "down", "ok")
        assert h.screen == "cards"
        h.press("ok")
        h.press("ok", "ok", "ok")
        assert h.screen == "peek"
    assert h.errors == 0, h.error_report()


@pytest.mark.parametrize(
    ("change", "may_know"), [(other_target, 0), (other_cards_below, -1), (other_night_places, -1), (other_coins, -1)]
)
def test_no_secret_reaches_the_display(change, may_know):
    game = new_game(3, GLOW, seed=4)
    other = copy(game)
    change(other)
    assert other.to_bytes() != game.to_bytes()
    digests = []
    for table in (game, other):
        with on_micropython(table) as h:
            wander(h)
            digests.append([h.public_digest(seat) for seat in (0, 1, 2)])
    same = [mine == theirs for mine, theirs in zip(*digests, strict=True)]
    assert same == ([True, False, False] if may_know == 0 else [True] * 3)


def test_the_coins_stay_secret_until_one_is_turned():
    game = nearly_home(GLOW)
    game.apply(0)
    game.apply(WALK)
    other = copy(game)
    other_coins(other)
    with on_micropython(game) as one, on_micropython(other) as two:
        for h in (one, two):
            h.press("left", "right", "right", "left")
        assert one.screen == "coins"
        assert one.public_digest() == two.public_digest()
        one.press("ok")
        two.press("ok")
        assert one.public_digest() != two.public_digest()
