"""Steinreich's matches. Each deal is played from both seats, and a shared win is not a win."""

import argparse
import importlib
import statistics
from importlib.util import find_spec
from math import sqrt

from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich import players
from steinreich.tools.tournament.runtime import Call, on_micropython
from steinreich.tools.tournament.stats import Rate, report, scaled

_MATCHES = (  # player, rival, games, target
    ("hard", "greedy", 200, 0.95),
    ("hard", "two-ply", 300, 0.70),
    ("hard", "normal", 200, 0.70),
    ("normal", "easy", 200, 0.70),
    ("two-ply", "greedy", 200, None),
    ("normal", "two-ply", 200, None),
    ("easy", "greedy", 200, None),
    ("easy", "random", 200, None),
    ("hard", "mcts", 30, 0.80),
)
_SELF_PLAY = (("hard", 500), ("normal", 1000))


def _winners(call: Call, seating: list[str], deal: int) -> list[int]:
    if "mcts" in seating:
        return importlib.import_module(f"{__package__}.mcts").play(call, seating, deal)
    return call("play", seating, deal)[0]


def match(call: Call, player: str, rival: str, games: int, first_deal: int) -> Rate:
    seatings = ([player, rival], [rival, player])
    return Rate(sum(_winners(call, seatings[n % 2], first_deal + n // 2) == [n % 2] for n in range(games)), games)


def _self_play(call: Call, level: str, deals: range) -> None:
    games = [call("play", [level, level], deal) for deal in deals]
    share = sum(1 / len(winners) for winners, _, _ in games if 0 in winners)
    report(f"first seat's share, {level} on both", Rate(share, len(games)))
    leads = [first - second for _, (first, second), _ in games]
    error = 1.96 * statistics.stdev(leads) / sqrt(len(leads))
    print(f"  {'its mean lead':<38} {statistics.mean(leads):+.1f} points, give or take {error:.1f}", flush=True)


def run(args: argparse.Namespace) -> bool:
    if find_spec("pyspiel") is None:
        raise UserError("the matches need OpenSpiel: run `make tournament`, or `pip install open-spiel`")
    met = True
    with on_micropython(players) as call:
        for player, rival, games, target in _MATCHES:
            rate = match(call, player, rival, scaled(games, args.scale), args.seed)
            met &= report(f"{player} against {rival}", rate, target)
        for level, games in _SELF_PLAY:
            _self_play(call, level, range(args.seed, args.seed + scaled(games, args.scale)))
    return met
