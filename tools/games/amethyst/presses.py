"""How many presses a round of five people takes, if they play as the hard computer does and by the shortest routes."""

from itertools import pairwise
from statistics import mean

from steinreich.tools.sim.autoplay import plan
from steinreich.tools.sim.handheld import Handheld

BOARD = "devkit"
BUDGET = 259
_SEATS = 5
_DEALS = 20
_ONE_ROUND = {0: 1}  # set-up's choices


def presses_in_round(deal: int) -> int:
    """Every press from the first hand-over to the result, with the unmasking and the share-out."""
    with Handheld(BOARD, seed=deal, draw=False) as twin:
        gestures = plan(twin, "amethyst", _SEATS, choices=_ONE_ROUND)
        return sum(before.turns >= 0 for before, _ in pairwise(gestures))


def presses_a_round(deals: int = _DEALS) -> float:
    return mean(map(presses_in_round, range(deals)))
