"""What the shared screens and the tools must know of Steinreich."""

from steinreich.core.compat import const
from steinreich.core.game import EASY, HARD, NORMAL, Facts

_HELP = const(("help_preview", "help_warnings", "help_unaided"))

FACTS = Facts(
    fewest_seats=2,
    most_seats=2,
    secrets=True,
    choices=(("help_level0", _HELP), ("help_level1", _HELP)),
    tutorial=True,
    two_games=True,  # the second seat has a small edge
    ladder=(3, EASY, 4, 5, NORMAL, 6, 7, 8, 9, HARD),  # bot_habits.py has each level's habits
    coach=True,
    puzzles=True,
)
