"""Taking turns back, by playing the log again."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from steinreich.core.match import Match


def rewind(match: "Match", turns: int) -> "Generator[None, None, Match]":
    """A task that returns a match as it stood after `turns` turns. Raises ValueError if its log is damaged."""
    earlier = match.restarted()
    state = log = b""
    for action in match.actions():
        yield None
        if earlier.game.turns == turns and not state:
            state, log = earlier.game.to_bytes(), earlier.log
        earlier.apply(action)
    if earlier.game.to_bytes() != match.game.to_bytes():
        raise ValueError("log")
    earlier.game, earlier.log = earlier.game.from_bytes(state), log
    return earlier
