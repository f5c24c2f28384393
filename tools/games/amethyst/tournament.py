"""How often each side wins a five-player round: against its like, against random play, and as a random player."""

from argparse import Namespace

from steinreich.core.amethyst.layout import DIGGING
from steinreich.core.amethyst.rules import Game
from steinreich.core.amethyst.table import treasure_reached
from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.rng import seed_from_number
from steinreich.tools.device.matches import RANDOM, decide, play_out
from steinreich.tools.tournament.stats import Rate, report, scaled, wilson

_ROUNDS = 200
_SEATS = 5


def seekers_win(deal: int, seekers: int, saboteurs: int, seats: int = _SEATS) -> bool:
    """Play one round with each side at a level."""
    game = Game(seats, bytes((deal % seats, 1)), seed_from_number(deal))
    play_out(
        game,
        deal,
        lambda view, rng: decide("amethyst", saboteurs if view.saboteurs else seekers, view, rng),
        enough=lambda: game.phase != DIGGING,
    )
    return treasure_reached(game.table)


def _clearly_better(better: Rate, worse: Rate) -> bool:
    return wilson(better.wins, better.games)[0] > wilson(worse.wins, worse.games)[1]


def run(args: Namespace) -> bool:
    rounds = scaled(_ROUNDS, args.scale)

    def match(label: str, seekers: int, saboteurs: int, seats: int = _SEATS) -> Rate:
        rate = Rate(sum(seekers_win(args.seed + i, seekers, saboteurs, seats) for i in range(rounds)), rounds)
        report(label, rate)
        return rate

    print("  rounds that the seekers win; the saboteurs win the others")
    alike = match("hard seekers, hard saboteurs", HARD, HARD)
    unopposed = match("hard seekers, random saboteurs", HARD, RANDOM)
    lost = match("random seekers, hard saboteurs", RANDOM, HARD)
    aimless = match("random seekers, random saboteurs", RANDOM, RANDOM)
    match("normal seekers, normal saboteurs", NORMAL, NORMAL)
    match("easy seekers, hard saboteurs", EASY, HARD)
    match("hard seekers, easy saboteurs", HARD, EASY)
    verdicts = {
        "seekers": _clearly_better(alike, lost) and _clearly_better(unopposed, aimless),
        "saboteurs": _clearly_better(unopposed, alike),
    }
    for side, met in verdicts.items():
        print(f"  {side} beat a random player in their place, intervals apart: {'met' if met else 'MISSED'}")
    return all(verdicts.values())
