"""Two levels of one game's computer player against each other."""

from collections.abc import Callable

from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.games import facts
from steinreich.tools.device import matches
from steinreich.tools.device.matches import RANDOM
from steinreich.tools.errors import UserError
from steinreich.tools.tournament.stats import Rate, report, scaled

NAMES = {RANDOM: "random", EASY: "easy", NORMAL: "normal", HARD: "hard"}
_LADDER_GAMES = 200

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


def ladder(game_id: str, first_deal: int, scale: float) -> None:
    """The tournament of a game without a `tournament.py`: each level against the one below it, in the basic game."""
    if not facts(game_id).fewest_seats <= 2 <= facts(game_id).most_seats:
        raise UserError(f"two cannot play {game_id}, so it needs tools/games/{game_id}/tournament.py")
    deals = range(first_deal, first_deal + scaled(_LADDER_GAMES, scale) // 2)
    for level, rival in ((EASY, RANDOM), (NORMAL, EASY), (HARD, NORMAL)):
        report(f"{NAMES[level]} against {NAMES[rival]}", duel(game_id, [], level, rival, deals), None)
