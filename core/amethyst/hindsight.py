"""What a round kept secret, for those who watch a finished game again."""

from steinreich.core.amethyst import deal
from steinreich.core.amethyst.rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.view import View


def roles_and_goals(view: "View", seed: bytes) -> tuple[int, bytes]:
    """The saboteurs and the goals of a view's round. Only dealing uses chance, so the plays do not matter."""
    game = Game(view.seats, view.options, seed)
    for _ in range(view.round):
        deal.new_round(game, 0)
    return game.saboteurs, game.goals
