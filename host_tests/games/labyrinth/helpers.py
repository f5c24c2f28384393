"""Labyrinth positions and moves for tests."""

from copy import deepcopy

from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.bot import GREEDY, think
from steinreich.core.labyrinth.layout import BASIC, SPARE, WALK
from steinreich.core.labyrinth.rules import Game
from steinreich.core.rng import Rng, seed_from_number

CROSSING = 15  # no real tile is open on all sides, but a maze of them joins every cell


def new_game(seats=2, variant=BASIC, seed=1, first=0, corners=(), cards=0):
    return Game(seats, bytes([first, variant, *corners]).ljust(6, b"\0") + bytes([cards]), seed_from_number(seed))


def open_game(*args, **kwargs):
    """A game in which every cell is within reach."""
    game = new_game(*args, **kwargs)
    game.paths[:] = bytes([CROSSING] * 50)
    return game


def copy(game):
    return deepcopy(game)  # an open game would be refused as a save


def home(game, seat):
    return maze.CORNERS[game.corners[seat]]


def fetch(game, treasure):
    """In an open game, end the turn on a treasure."""
    for action in game.legal():
        trial = copy(game)
        trial.apply(action)
        if trial.treasures[SPARE] != treasure:
            game.apply(action)
            game.apply(WALK + game.treasures.index(treasure))
            return


def go(game, cell):
    game.apply(game.legal()[0])
    game.apply(WALK + cell)


def idle(game):
    """In an open game, spend a turn in a corner that is not home."""
    go(game, maze.CORNERS[(game.corners[game.seat] + 1) % 4])


def decide(game, level=GREEDY, seed=0, hurry=lambda: False):
    *slices, actions = think(game.view(game.seat), level, Rng(seed_from_number(seed)), hurry)
    assert not any(slices)
    return actions


def random_positions(seats, variant, seed, count):
    """The same game at the start of each of `count` turns, half of them random and half the greedy computer's."""
    game, rng = new_game(seats, variant, seed), Rng(seed_from_number(seed))
    for turn in range(count):
        if game.step:
            return
        yield copy(game)
        if rng.below(2):
            for action in decide(game, seed=turn):
                game.apply(action)
        else:
            for _ in range(2):
                legal = game.legal()
                game.apply(legal[rng.below(len(legal))])


def put(game, treasure, place):
    """Swap a treasure with whatever lies at a place."""
    game.treasures[game.treasures.index(treasure)], game.treasures[place] = game.treasures[place], treasure
