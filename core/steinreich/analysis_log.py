"""Finds a turn in a match's log, for the coach."""

from steinreich.core.steinreich.layout import COLLECT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from steinreich.core.match import Match
    from steinreich.core.steinreich.rules import Game


def replayed(match: "Match", dealt: "Game", turn: int) -> "Generator[None, None, tuple[Game, list[int]]]":
    """The game before a turn, and that turn's actions. There is no room to keep them beside a search."""
    game, played = dealt.copy(), []
    for action in match.actions():
        if game.turns < turn:
            game.apply(action)
            yield None
        elif COLLECT not in played:
            played.append(action)
    return game, played
