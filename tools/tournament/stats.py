"""Win rates with their confidence intervals."""

from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a win rate. Unlike the normal approximation it holds near 0 and 1."""
    if games <= 0 or not 0 <= wins <= games:
        raise ValueError(f"{wins} wins in {games} games is not a win rate")
    rate = wins / games
    weight = _Z * _Z / games
    centre = (rate + weight / 2) / (1 + weight)
    spread = _Z * sqrt(rate * (1 - rate) / games + weight / (4 * games)) / (1 + weight)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def scaled(games: int, scale: float) -> int:
    """A match's length under `--scale`: even, so that each deal can be played from both seats."""
    return max(2, 2 * ceil(games * scale / 2))


@dataclass(frozen=True)
class Rate:
    wins: float
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games

    def __str__(self) -> str:
        low, high = wilson(self.wins, self.games)
        return f"{self.share:.1%} ({self.wins:g} of {self.games}; 95% interval {low:.1%} to {high:.1%})"


def report(label: str, rate: Rate, target: float | None = None) -> bool:
    """Print one line of results, and say whether the target, if there is one, is met."""
    met = target is None or rate.share >= target
    verdict = "" if target is None else f"  target {target:.0%}: {'met' if met else 'MISSED'}"
    print(f"  {label:<38} {rate}{verdict}", flush=True)
    return met
