"""How often each side wins a five-player round: against its like, against random play, and as a random player."""

from argparse import Namespace

from steinreich.core.amethyst.bot import think
from steinreich.core.amethyst.rules import Game
from steinreich.core.amethyst.table import treasure_reached
from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.rng import Rng, seed_from_number
from steinreich.tools.tournament.stats import Rate, report, scaled, wilson

RANDOM = -1  # a level: any legal action, each as likely

_ROUNDS = 200
_SEATS = 5
_BOT_SEEDS = 1 << 64  # above every deal's number


def seekers_win(deal: int, seekers: int, saboteurs: int, seats: int = _SEATS) -> bool:
    """Play one round with each side at a level."""
    game = Game(seats, bytes((deal % seats, 1)), seed_from_number(deal))
    rng = Rng(seed_from_number(_BOT_SEEDS + deal))
    while not game.phase:
        view = game.view(game.seat)
        level = saboteurs if view.saboteurs else seekers
        if level == RANDOM:
            legal = view.legal()
            game.apply(legal[rng.below(len(legal))])
        else:
            *_, actions = think(view, level, rng, lambda: False)
            for action in actions or ():
                game.apply(action)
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
