"""What the coach makes of a turn. analysis.py works it out, and need not stay loaded afterwards."""

from steinreich.core.steinreich.bot_layout import POINT

MOST_LISTED = 3  # of each seat's turns
MOST_CHECKS = 7  # each takes about two seconds on the handheld


class Verdict:
    """`loss` and `lead` count in parts of a point, of which there are POINT."""

    def __init__(self, turn: int, played: list[int]) -> None:
        self.turn = turn  # counted from 0
        self.seat = turn % 2
        self.played = played
        self.best = played
        self.loss = 0
        self.lead = 0  # what seat 0 can expect after the turn, as an onlooker would reckon it


def whole_points(parts: int) -> int:
    """A loss or a lead, rounded away from zero at a half."""
    return (parts + POINT // 2) // POINT if parts >= 0 else -whole_points(-parts)


def costliest(verdicts: list[Verdict], seat: int) -> list[Verdict]:
    """A seat's three costliest turns, the worst first. A turn that lost less than a point is not among them."""
    costly = [verdict for verdict in verdicts if verdict.seat == seat and verdict.loss >= POINT]
    return sorted(costly, key=lambda verdict: (-verdict.loss, verdict.turn))[:MOST_LISTED]


class Findings:
    """What the handheld's coach has made of a game so far."""

    def __init__(self) -> None:
        self.leads: list[int] = []  # seat 0's, in points, after each turn that has been judged
        self.checked: list[int] = []  # the suspect turns that have been taken up
        self.costly: list[Verdict] = []  # seat 0's, then seat 1's

    def charge(self, verdict: Verdict) -> None:
        """List a turn, if it has lost enough."""
        so_far = self.costly + [verdict]
        self.costly = costliest(so_far, 0) + costliest(so_far, 1)
