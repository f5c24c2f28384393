"""Steinreich games at chosen moments, for the screen tests."""

from functools import cache

from steinreich.core.rng import Rng, seed_from_number
from steinreich.core.steinreich.layout import COLLECT, GEODE, PLACED
from steinreich.core.steinreich.rules import Game
from steinreich.tools.games.steinreich import pilot
from support.layout import go_to, select


def new(seed):
    return Game(2, b"", seed_from_number(seed))


@cache
def turns(seed):
    """A random game in which everything is collected, as a list of actions for each turn."""
    game, rng, played = new(seed), Rng(seed_from_number(seed + 1)), [[]]
    while legal := game.legal():
        action = COLLECT if game.step() == PLACED else legal[rng.below(len(legal))]
        game.apply(action)
        played[-1].append(action)
        played += [[]] * (action == COLLECT)
    return played[:-1]


def actions(seed, count=32):
    return [action for turn in turns(seed)[:count] for action in turn]


def after(seed, count):
    game = new(seed)
    for action in actions(seed, count):
        game.apply(action)
    return game


@cache
def first(wanted):
    """The seed, and the number of turns, of the first position between turns that `wanted` likes."""
    for seed in range(3000):
        game = new(seed)
        for turn in turns(seed):
            for action in turn:
                game.apply(action)
            if wanted(game):
                return seed, game.turns
    raise LookupError("no such position")


def rich_descent(game):
    latest = game.latest()
    return latest.origin and len(latest.taken) >= 4 and not latest.draws and game.turns < 31


def both_hold_amethysts(game):
    return game.latest().draws and game.amethysts(0) and game.amethysts(1) and game.turns < 32


def first_draw_from_geode(game):
    return len(game.known) == 1 and game.turns < 32 and any(kind == GEODE for kind in game.latest().tiles)


def late_haul(game):
    return game.turns in (25, 27, 29) and len(game.latest().taken) > 2 and not game.companion(0)


def broken_tie(game):
    return (result := game.result()) and len(set(result.scores)) == 1 and len(result.winners) == 1


def shared_win(game):
    return (result := game.result()) and len(result.winners) == 2


def enter(h, turn, confirm=True):
    """Enter a turn through the buttons, or by touch."""
    screen, before = h.app.screens.top, h.app.session.match.game.turns
    while h.app.session.match.game.turns == before:
        index = pilot.choose(screen, turn)
        if not confirm and screen.entry.preview.step() == PLACED and index == 0:
            go_to(h, index)
            return
        select(h, index)
