"""Labyrinth's matches. They run on MicroPython, whose viper makes the search far quicker than CPython does."""

import argparse
import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.tools import build, runtimes
from steinreich.tools.device import labyrinth_match
from steinreich.tools.device.labyrinth_match import RANDOM
from steinreich.tools.errors import UserError
from steinreich.tools.records.labyrinth import VARIANTS
from steinreich.tools.tournament.stats import Rate, report, scaled

Setup = tuple[list[int], int, int]  # each seat's level, the variant, the deal

_NAMES = {RANDOM: "random", EASY: "easy", NORMAL: "normal", HARD: "hard"}
_MATCHES = ((EASY, RANDOM), (NORMAL, EASY), (HARD, NORMAL))
_GAMES = 400
_TABLES = 50  # for each variant, level and number of players
_DRIVER = """
import json, sys
from labyrinth_match import play
for line in sys.stdin:
    print(json.dumps(play(*json.loads(line))))
"""


def play_all(setups: list[Setup]) -> list[list[list[int]]]:
    """The winners and the actions of each game, played on MicroPython."""
    sources = {f"steinreich/{name}": path for name, path in build.device_sources().items() if name.startswith("core/")}
    sources["labyrinth_match.py"] = Path(labyrinth_match.__file__)
    with tempfile.TemporaryDirectory() as folder:
        for name, path in sources.items():
            if "labyrinth" in name or name.count("/") == 2:
                target = Path(folder, name).with_suffix(".mpy")
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(build.compile_module(path.read_text(encoding="utf-8"), name, build.host_arch()))
        games = "".join(json.dumps(setup) + "\n" for setup in setups)
        command = [runtimes.micropython(), "-c", _DRIVER]
        done = subprocess.run(command, input=games, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise UserError(f"MicroPython stopped: {(done.stderr or done.stdout).strip()[-400:]}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def match(level: int, rival: int, variant: int, games: int, first_deal: int) -> Rate:
    """Two-player games, each deal from both seats. A shared win counts half."""
    setups = [([rival, level] if n % 2 else [level, rival], variant, first_deal + n // 2) for n in range(games)]
    return Rate(sum(1 / len(winners) for n, (winners, _) in enumerate(play_all(setups)) if n % 2 in winners), games)


def run(args: argparse.Namespace) -> bool:
    met = True
    for variant, name in enumerate(VARIANTS):
        for level, rival in _MATCHES:
            rate = match(level, rival, variant, scaled(_GAMES, args.scale), args.seed)
            report(f"{name}: {_NAMES[level]} against {_NAMES[rival]}", rate)
        deals = range(args.seed, args.seed + scaled(_TABLES, args.scale))
        tables = [[level] * seats for level in (EASY, NORMAL, HARD) for seats in (2, 3, 4)]
        games = play_all([(levels, variant, deal) for levels in tables for deal in deals])
        met &= report(f"{name}: self-play games that end", Rate(sum(bool(won) for won, _ in games), len(games)), 1.0)
        turns = [(len(actions) + 1) // 2 for _, actions in games]
        print(f"  {name}: turns a game, median {statistics.median(turns):g}, most {max(turns)}")
    return met
