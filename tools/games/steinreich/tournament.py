"""Steinreich's matches. Each deal is played from both seats, and a shared win is not a win."""

import argparse
import importlib
import re
import statistics
from importlib.util import find_spec
from itertools import pairwise
from math import sqrt
from pathlib import Path

from steinreich.core.steinreich import bot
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
_LADDER_GAMES = 400
_STEP = (0.65, 0.85)  # the share that each rung must win against the one below
_LOSING = (0.0, 0.45)  # the lowest rung's share against greedy
_PATIENCE = 20  # times the nodes
_PATIENT_GAMES = 60


def patient_source(times: int) -> str:
    """The search's module, with so many times the nodes a turn."""
    source, found = re.subn(r"(?<=_BUDGET = const\()", f"{times} * ", Path(bot.__file__).read_text(encoding="utf-8"))
    assert found == 1
    return source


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


def _within(label: str, rate: Rate, band: tuple[float, float]) -> bool:
    """Like `report`, for a target that has an upper end too."""
    met = band[0] <= rate.share <= band[1]
    print(f"  {label:<38} {rate}  target {band[0]:.0%} to {band[1]:.0%}: {'met' if met else 'MISSED'}", flush=True)
    return met


def ladder(call: Call, scale: float, first_deal: int) -> bool:
    """Play the lowest rung against greedy and each other against the one below. True if all meet their targets."""
    met = True
    for rival, player in pairwise(("greedy", *players.RUNGS)):
        rate = match(call, player, rival, scaled(_LADDER_GAMES, scale), first_deal)
        met &= _within(f"{player} against {rival}", rate, _LOSING if rival == "greedy" else _STEP)
    return met


def run(args: argparse.Namespace) -> bool:
    if find_spec("pyspiel") is None:
        raise UserError("the matches need OpenSpiel: run `make tournament`, or `pip install open-spiel`")
    with on_micropython(players, {players.PATIENT: patient_source(_PATIENCE)}) as call:
        met = ladder(call, args.scale, args.seed)
        rate = match(call, players.RUNGS[-1], players.PATIENT, scaled(_PATIENT_GAMES, args.scale), args.seed)
        report(f"{players.RUNGS[-1]} against {_PATIENCE} times the nodes", rate)
        for player, rival, games, target in _MATCHES:
            rate = match(call, player, rival, scaled(games, args.scale), args.seed)
            met &= report(f"{player} against {rival}", rate, target)
        for level, games in _SELF_PLAY:
            _self_play(call, level, range(args.seed, args.seed + scaled(games, args.scale)))
    return met
