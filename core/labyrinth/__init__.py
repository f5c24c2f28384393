"""Labyrinth: shift the maze, walk to your treasures, come home."""

TYPE_CHECKING = False
if TYPE_CHECKING:  # the type checker holds the game to the interface
    from steinreich.core.labyrinth import bot, rules
    from steinreich.core.labyrinth.view import View
    from steinreich.core.protocols import Bot, Rules

    _rules: Rules[View] = rules.Game
    _bot: Bot[View] = bot
