"""Who has won. It is loaded only at the end of a game."""

from steinreich.core.game import Result
from steinreich.core.steinreich.scoring import worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View


def result(view: "View") -> Result:
    """The outcome of a finished game. Most points wins, then most amethysts, and otherwise both win."""
    scores = []
    ranks = []
    for seat in (0, 1):
        held = view.amethysts(seat)
        score = view.open_score(seat)
        for _, name in held:
            score += worth(view, seat, name)
        scores.append(score)
        ranks.append((score, len(held)))
    return Result(scores, [seat for seat in (0, 1) if ranks[seat] == max(ranks)])
