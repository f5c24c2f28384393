"""Steinreich: two explorers collect the gems that three different tools see."""

TYPE_CHECKING = False
if TYPE_CHECKING:  # the type checker holds the game to the interface
    from steinreich.core.protocols import Bot, Rules
    from steinreich.core.steinreich import bot, rules
    from steinreich.core.steinreich.position import Position

    _rules: Rules[Position] = rules.Game
    _bot: Bot[Position] = bot
