"""The points and the winners. Everything that counts is public, so any view will do."""

from steinreich.core.compat import const
from steinreich.core.game import Result
from steinreich.core.labyrinth.layout import DAY_TREASURES, GLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.labyrinth.view import View

_DAY_POINTS = const(1)
_NIGHT_POINTS = const(2)


def is_night_card(card: int) -> bool:
    return card > DAY_TREASURES


def card_points(card: int) -> int:
    return _NIGHT_POINTS if is_night_card(card) else _DAY_POINTS


def coin_points(view: "View", seat: int) -> int:
    """The coin belongs to the seat whose walk ended the game."""
    return view.coin if seat == view.walker else 0


def points(view: "View", seat: int) -> int:
    return sum(card_points(card) for card in view.found[seat]) + coin_points(view, seat)


def result(view: "View") -> Result:
    """The first pawn home wins. In the glow game the most points win instead, then the most cards, or else all tied."""
    seats = range(view.seats)
    scores = [points(view, seat) for seat in seats]
    if view.variant != GLOW:
        return Result(scores, [view.walker])
    ranks = [(scores[seat], len(view.found[seat])) for seat in seats]
    return Result(scores, [seat for seat in seats if ranks[seat] == max(ranks)])


def won_on_cards(view: "View") -> bool:
    """Whether the number of cards has broken a tie on points in favour of one seat."""
    outcome = result(view)
    return len(outcome.winners) == 1 and outcome.scores.count(max(outcome.scores)) > 1
