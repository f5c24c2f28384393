"""Labyrinth games between computers, for CPython and MicroPython alike."""

from steinreich.core.labyrinth.bot import think
from steinreich.core.labyrinth.rules import Game
from steinreich.core.rng import Rng, seed_from_number

RANDOM = -1
TURN_LIMIT = 1000
_PLAYERS_SEED = 2**64  # added to a deal's number, so that the players' dice are not the deal's


def play(levels: list[int], variant: int, deal: int) -> list[list[int]]:
    """A game's winners (none if it stalled) and its actions."""
    game = Game(len(levels), bytes((0, variant)), seed_from_number(deal))
    rng = Rng(seed_from_number(deal + _PLAYERS_SEED))
    log = []
    while game.seat >= 0 and game.turns < TURN_LIMIT:
        if levels[game.seat] == RANDOM:
            legal = game.legal()
            actions = [legal[rng.below(len(legal))]]
        else:
            actions = next(filter(None, think(game.view(game.seat), levels[game.seat], rng, lambda: False)))
        for action in actions:
            game.apply(action)
        log += actions
    result = game.result()
    return [result.winners if result else [], log]
