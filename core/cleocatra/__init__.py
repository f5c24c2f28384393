"""Cleocatra: rescue cats from a shifting layout of triangular pyramid tiles."""

TYPE_CHECKING = False
if TYPE_CHECKING:  # the type checker holds the game to the interface
    from steinreich.core.cleocatra import bot, rules
    from steinreich.core.cleocatra.view import View
    from steinreich.core.protocols import Bot, Rules

    _rules: Rules[View] = rules.Game
    _bot: Bot[View] = bot
