"""Labyrinth's matches. They run on MicroPython, whose viper makes the search far quicker than CPython does."""

import argparse
import statistics
from functools import partial

from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.tools.device.matches import RANDOM
from steinreich.tools.games.labyrinth.notation import VARIANTS
from steinreich.tools.tournament.duels import NAMES, Play, duel
from steinreich.tools.tournament.runtime import on_micropython
from steinreich.tools.tournament.stats import Rate, report, scaled

_MATCHES = ((EASY, RANDOM), (NORMAL, EASY), (HARD, NORMAL))
_GAMES = 400
_TABLES = 50  # for each variant, level and number of players


def _self_play(play: Play, variant: int, name: str, deals: range) -> bool:
    tables = [[level] * seats for level in (EASY, NORMAL, HARD) for seats in (2, 3, 4)]
    games = [play("labyrinth", levels, [0, variant], deal) for levels in tables for deal in deals]
    met = report(f"{name}: self-play games that end", Rate(sum(bool(won) for won, _ in games), len(games)), 1.0)
    turns = [(len(actions) + 1) // 2 for _, actions in games]
    print(f"  {name}: turns a game, median {statistics.median(turns):g}, most {max(turns)}")
    return met


def run(args: argparse.Namespace) -> bool:
    met = True
    deals = range(args.seed, args.seed + scaled(_GAMES, args.scale) // 2)
    with on_micropython() as call:
        play = partial(call, "play")
        for variant, name in enumerate(VARIANTS):
            for level, rival in _MATCHES:
                rate = duel("labyrinth", [0, variant], level, rival, deals, play)
                report(f"{name}: {NAMES[level]} against {NAMES[rival]}", rate)
            met &= _self_play(play, variant, name, range(args.seed, args.seed + scaled(_TABLES, args.scale)))
    return met
