"""Cleocatra's matches: each level against random play and against the level below it."""

import argparse

from steinreich.core.cleocatra.bot import think
from steinreich.core.cleocatra.rules import Game
from steinreich.core.game import EASY, HARD, NORMAL, TABLE
from steinreich.core.rng import Rng, seed_from_number
from steinreich.tools.tournament.stats import Rate, report, scaled

RANDOM = -1
_NAMES = {RANDOM: "random", EASY: "easy", NORMAL: "normal", HARD: "hard"}
_GAMES = 200
_MATCHES = ((EASY, RANDOM, 0.9), (NORMAL, RANDOM, 0.9), (HARD, RANDOM, 0.9), (NORMAL, EASY, None), (HARD, NORMAL, None))
_TURN_LIMIT = 1000
_PLAYERS_SEED = 2**64  # added to a deal's number, so that the players' dice are not the deal's


def play(levels: list[int], advanced: bool, deal: int) -> Game:
    """A whole game between these players."""
    game = Game(len(levels), bytes((0, advanced)), seed_from_number(deal))
    rng = Rng(seed_from_number(deal + _PLAYERS_SEED))
    while game.seat != TABLE:
        if game.turns > _TURN_LIMIT:
            raise RuntimeError(f"deal {deal} stalled")
        if levels[game.seat] == RANDOM:
            legal = game.legal()
            actions = [legal[rng.below(len(legal))]]
        else:
            actions = next(filter(None, think(game.view(game.seat), levels[game.seat], rng, lambda: False)))
        for action in actions:
            game.apply(action)
    return game


def match(level: int, rival: int, advanced: bool, games: int, first_deal: int) -> Rate:
    """Two-player games, each deal from both seats. A shared win counts half."""
    wins = 0.0
    for number in range(games):
        seat = number % 2
        result = play([rival, level] if seat else [level, rival], advanced, first_deal + number // 2).result()
        assert result
        wins += (seat in result.winners) / len(result.winners)
    return Rate(wins, games)


def run(args: argparse.Namespace) -> bool:
    met = True
    for advanced in (False, True):
        for level, rival, target in _MATCHES:
            label = f"{'advanced' if advanced else 'basic'}: {_NAMES[level]} against {_NAMES[rival]}"
            met &= report(label, match(level, rival, advanced, scaled(_GAMES, args.scale), args.seed), target)
    return met
