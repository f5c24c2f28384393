"""Two levels of one game's computer player against each other."""

from collections.abc import Callable

from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.tools.device import matches
from steinreich.tools.device.matches import RANDOM
from steinreich.tools.errors import UserError
from steinreich.tools.tournament.stats import Rate

NAMES = {RANDOM: "random", EASY: "easy", NORMAL: "normal", HARD: "hard"}

Play = Callable[[str, list[int], list[int], int], list[list[int]]]


def duel(game_id: str, options: list[int], level: int, rival: int, deals: range, play: Play = matches.play) -> Rate:
    """Two-player games, each deal from both seats. A shared win counts half."""
    wins = 0.0
    for deal in deals:
        for seat, levels in enumerate(([level, rival], [rival, level])):
            winners, _ = play(game_id, levels, options, deal)
            if not winners:
                raise UserError(f"deal {deal} stalled between {NAMES[level]} and {NAMES[rival]}")
            wins += (seat in winners) / len(winners)
    return Rate(wins, 2 * len(deals))
