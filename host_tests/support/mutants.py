"""Damaged copies of stored games, and everything that a game which loads must stand."""

import importlib
from functools import cache

from steinreich.core.game import HARD, TABLE
from steinreich.core.match import Match, Seat
from steinreich.core.rng import Rng, seed_from_number
from support.playouts import Playout, cases_of


@cache
def history(game_id, number):
    """A seeded game's state before each action and at the end, and its match wherever the screens could save it."""
    setups = cases_of(game_id).SETUPS
    seats, options = setups[number % len(setups)]
    playout = Playout(game_id, seats, options, number)
    players = [Seat(seat, seat % (HARD + 2) - 1) for seat in range(seats)]
    match = Match(type(playout.game)(seats, options, playout.seed), playout.seed, players)
    states, matches = [match.game.to_bytes()], [match.to_bytes()]
    for action in playout:
        match.apply(action)
        states.append(match.game.to_bytes())
        if match.game.resumable():
            matches.append(match.to_bytes())
    return states, matches


def mutated(data, chance):
    """One to three bytes changed, mostly by little, since a near miss is the hardest damage to notice."""
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 1, 2, 3))):
        at, other = chance.randrange(len(data)), chance.randrange(len(data))
        flipped, stepped = data[at] ^ 1 << chance.randrange(8), (data[at] + chance.choice((-1, 1))) % 256
        if chance.randrange(8):
            data[at] = chance.choice((flipped, stepped, chance.randrange(256), chance.choice((0, 255))))
        else:
            data[at], data[other] = data[other], data[at]
    return bytes(data)


def loaded(load, data):
    """What `load` makes of the data, or None if it refuses them in one of the two ways that are promised."""
    try:
        return load(data)
    except ValueError as error:
        assert type(error).__name__ in ("ValueError", "Newer")
        return None


def exercise(game_id, game, chance, steps):
    """Look at a game from every seat, let a computer take a turn, and play on at random."""
    think = importlib.import_module(f"steinreich.core.{game_id}.bot").think
    for viewer in range(TABLE, game.seats):
        assert game.view(viewer).legal() == (game.legal() if viewer == game.seat else [])
    type(game)(game.seats, game.options, bytes(16))  # as a review or a rematch does
    if game.seat != TABLE:
        thoughts = think(game.view(game.seat), chance.randrange(HARD + 1), Rng(seed_from_number(0)), lambda: True)
        for action in next(actions for actions in thoughts if actions):
            game.apply(action)
    for _ in range(steps):
        if game.seat == TABLE:
            break
        game.apply(chance.choice(game.legal()))
    assert (game.result() is None) == (game.seat != TABLE)
    game.view(game.seat)
    game.to_bytes()
