"""Steinreich: two explorers collect the gems that three different tools see."""

TYPE_CHECKING = False
if TYPE_CHECKING:  # the type checker holds the game to the interface
    from steinreich.core.protocols import Bot, Rules
    from steinreich.core.steinreich import bot, rules
    from steinreich.core.steinreich.view import View

    _rules: Rules[View] = rules.Game
    _bot: Bot[View] = bot
