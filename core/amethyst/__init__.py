"""Amethyst Trail: seekers dig a tunnel to the treasure while hidden saboteurs hold them up."""

TYPE_CHECKING = False
if TYPE_CHECKING:  # the type checker holds the game to the interface
    from steinreich.core.amethyst import bot, rules
    from steinreich.core.amethyst.view import View
    from steinreich.core.protocols import Bot, Rules

    _rules: Rules[View] = rules.Game
    _bot: Bot[View] = bot
