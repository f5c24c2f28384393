"""Stored data either are refused with a ValueError or can be played on; and what play stores is never refused."""

import random
from functools import partial

import pytest

from games.steinreich.bot_helpers import EDITIONS
from games.steinreich.cases import ODD_EDITION
from steinreich.core.game import HARD, Newer
from steinreich.core.games import GAME_IDS, facts
from steinreich.core.match import Match, Seat
from steinreich.core.steinreich.builtin import EDITION
from steinreich.firmware.storage_reader import unpack
from steinreich.tools.games.steinreich.editions.edition import Edition, EditionError
from steinreich.tools.sim.handheld import Handheld
from support.mutants import exercise, history, loaded, mutated
from support.pin import SAMPLES
from support.playouts import cases_of, game_class

every_game = pytest.mark.parametrize("game_id", GAME_IDS)
Steinreich = game_class("steinreich")
ALL_EDITIONS = (EDITION, ODD_EDITION, EDITIONS["largest"], EDITIONS["odd"])


def histories(game_id):
    return [history(game_id, number) for number in range(len(cases_of(game_id).SETUPS))]


@every_game
def test_every_state_of_whole_games_loads_unchanged(game_id):
    rules = game_class(game_id)
    for states, matches in histories(game_id):
        assert [rules.from_bytes(state).to_bytes() for state in states] == states
        assert [Match.from_bytes(match, rules).to_bytes() for match in matches[::7]] == matches[::7]


def test_the_tutorials_altered_deal_loads():
    with Handheld(draw=False) as h:
        h.module("steinreich.firmware.games.steinreich.tutorial").arrive(h.app, b"")
        data = h.app.session.match.to_bytes()
    match = Match.from_bytes(data, Steinreich)
    assert match.to_bytes() == data
    exercise("steinreich", match.game, random.Random(0), 200)


@every_game
def test_a_damaged_state_is_refused_or_plays_on(game_id):
    chance = random.Random(game_id)
    states = [state for states, _ in histories(game_id) for state in states]
    games = [loaded(game_class(game_id).from_bytes, mutated(chance.choice(states), chance)) for _ in range(500)]
    survivors = [game for game in games if game]
    assert 10 < len(survivors) < 400
    for game in survivors:
        exercise(game_id, game, chance, 20)


@every_game
def test_a_damaged_match_is_refused_or_has_seats_that_the_screens_can_show(game_id):
    chance = random.Random(game_id)
    most_seats = facts(game_id).most_seats
    load = partial(Match.from_bytes, rules=game_class(game_id))
    saves = [match for _, matches in histories(game_id) for match in matches]
    matches = [match for _ in range(600) if (match := loaded(load, mutated(chance.choice(saves), chance)))]
    assert 10 < len(matches) < 550
    for match in matches:
        emblems, kinds = {seat.emblem for seat in match.seats}, {seat.level + 1 for seat in match.seats}
        assert len(match.seats) == len(emblems) == match.game.seats and max(emblems) < most_seats
        assert 0 in kinds and max(kinds) <= (10 if game_id == "steinreich" else HARD + 1)
        assert all(0 <= action < 1 << 15 for action in match.actions())


@pytest.mark.parametrize(
    "seats",
    [
        [],
        [(0, 0)],
        [(0, 0), (1, 0), (2, 0)],
        [(1, 0), (1, 0)],
        [(0, 0), (2, 0)],
        [(0, 1), (1, 1)],
        [(0, 0), (1, 11)],
    ],
)
def test_seats_that_do_not_fit_the_game_are_refused(seats):
    match = Match(Steinreich(2, b"", bytes(16)), bytes(16), [Seat(emblem, kind - 1) for emblem, kind in seats])
    with pytest.raises(ValueError, match="seats|players"):
        Match.from_bytes(match.to_bytes(), Steinreich)


def test_a_labyrinth_match_between_shift_and_walk_is_refused():
    rules = game_class("labyrinth")
    match = Match.from_bytes(history("labyrinth", 0)[1][0], rules)
    match.apply(0)
    with pytest.raises(ValueError, match="half a turn"):
        Match.from_bytes(match.to_bytes(), rules)


def test_half_an_action_at_the_end_of_a_log_is_left_out():
    data = history("steinreich", 0)[1][0] + b"\x05\x80\x80\x81\xff\x81"
    assert list(Match.from_bytes(data, Steinreich).actions()) == [5, 128, 511]


def test_a_save_with_a_good_checksum_and_a_bad_table_is_refused():
    stored = unpack((SAMPLES / "failing" / "amethyst.0").read_bytes())
    assert stored
    with pytest.raises(ValueError) as refusal:
        Match.from_bytes(stored[2], game_class("amethyst"))
    assert refusal.type is ValueError


def deal(edition):
    return Steinreich(2, edition, bytes(16))


@pytest.mark.parametrize("edition", ALL_EDITIONS, ids=("built-in", "sample", "largest", "odd"))
def test_an_edition_is_dealt_exactly_when_the_host_accepts_it(edition):
    chance = random.Random(edition)
    assert deal(edition).options == edition
    with pytest.raises(Newer):
        deal(b"\2" + edition[1:])
    assert not any(loaded(deal, edition[:size]) for size in range(1, len(edition)))
    dealt = 0
    for _ in range(200):
        other = edition[:1] + mutated(edition[1:], chance)
        game = loaded(deal, other)
        if game:
            assert game.options == Edition.from_bytes(other).to_bytes()
            exercise("steinreich", game, chance, 200)
            dealt += 1
        else:
            with pytest.raises(EditionError):
                Edition.from_bytes(other)
    assert dealt
