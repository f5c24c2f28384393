"""Cleocatra's matches: each level against random play and against the level below it."""

import argparse

from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.tools.device.matches import RANDOM
from steinreich.tools.tournament.duels import NAMES, duel
from steinreich.tools.tournament.stats import report, scaled

_GAMES = 200
_MATCHES = ((EASY, RANDOM, 0.9), (NORMAL, RANDOM, 0.9), (HARD, RANDOM, 0.9), (NORMAL, EASY, None), (HARD, NORMAL, None))


def run(args: argparse.Namespace) -> bool:
    met = True
    deals = range(args.seed, args.seed + scaled(_GAMES, args.scale) // 2)
    for variant, name in enumerate(("basic", "advanced")):
        for level, rival, target in _MATCHES:
            rate = duel("cleocatra", [0, variant], level, rival, deals)
            met &= report(f"{name}: {NAMES[level]} against {NAMES[rival]}", rate, target)
    return met
