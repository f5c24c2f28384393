"""Labyrinth's matches. They run on MicroPython, whose viper makes the search far quicker than CPython does."""

import argparse
import statistics
from functools import partial

from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.labyrinth.bot import GREEDY
from steinreich.core.labyrinth.layout import BASIC, CHILDREN, GLOW
from steinreich.tools.device.matches import RANDOM
from steinreich.tools.games.labyrinth import players
from steinreich.tools.games.labyrinth.notation import VARIANTS
from steinreich.tools.tournament.duels import NAMES, Play, duel
from steinreich.tools.tournament.runtime import Call, on_micropython
from steinreich.tools.tournament.stats import Rate, report, scaled
from steinreich.tools.typed import counted

_MATCHES = ((EASY, RANDOM), (NORMAL, EASY), (HARD, NORMAL))
_GAMES = 400
_TABLES = 50  # for each variant, level and number of players

_CHILD_GAMES = 200
_CHILD_TRIES = 3  # the model of a child for which easy is made; it must win `_CHILD_TARGET` of the games
_CHILD_TARGET = 0.6
# The computer's level, the variant, the cards of a short game, and how many shifts the model tries.
_CHILD_MATCHES = (
    *((EASY, CHILDREN, 0, tries) for tries in (1, _CHILD_TRIES, 6)),
    (EASY, CHILDREN, 4, _CHILD_TRIES),
    (EASY, BASIC, 4, _CHILD_TRIES),
    (EASY, GLOW, 0, _CHILD_TRIES),
    (GREEDY, CHILDREN, 0, _CHILD_TRIES),
    (NORMAL, CHILDREN, 0, _CHILD_TRIES),
)


def _against_child(call: Call, level: int, variant: int, cards: int, tries: int, deals: range) -> bool:
    """Each deal is played twice, so that either side starts once."""
    options = [[first, variant, 0, 0, 0, 0, cards] for first in (0, 1)]
    games = [call("against_child", level, tries, option, deal) for deal in deals for option in options]
    wins = sum((0 in winners) / len(winners) for winners, _, _ in games if winners)
    name = VARIANTS[variant] + f", {cards} cards" * bool(cards)
    label = f"{name}: a model of a child with {counted(tries, 'look')} against {NAMES.get(level, 'greedy')}"
    met = report(label, Rate(wins, len(games)), _CHILD_TARGET if (level, tries) == (EASY, _CHILD_TRIES) else None)
    model, computer = (sum(game[2][seat] for game in games) / sum(game[1][seat] for game in games) for seat in (0, 1))
    print(f"    treasures a turn: the model {model:.2f}, the computer {computer:.2f}")
    return met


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
    child_deals = range(args.seed, args.seed + scaled(_CHILD_GAMES, args.scale) // 2)
    with on_micropython(players) as call:
        for level, variant, cards, tries in _CHILD_MATCHES:
            met &= _against_child(call, level, variant, cards, tries, child_deals)
        play = partial(call, "play")
        for variant, name in enumerate(VARIANTS):
            for level, rival in _MATCHES:
                rate = duel("labyrinth", [0, variant], level, rival, deals, play)
                report(f"{name}: {NAMES[level]} against {NAMES[rival]}", rate)
            met &= _self_play(play, variant, name, range(args.seed, args.seed + scaled(_TABLES, args.scale)))
    return met
