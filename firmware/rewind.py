"""Taking turns back, by playing the log again."""

from steinreich.core.game import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from steinreich.firmware.session import Session


def rewind(session: "Session", turns: int) -> "Generator[None, None, tuple[Any, Callable[[], None]]]":
    """A task that returns the table's view after `turns` turns, and a function that makes the game go on from there.

    Raises ValueError if the log does not lead to the present state.
    """
    earlier = session.match.restarted()
    state = log = b""
    for action in session.match.actions():
        yield None
        if earlier.game.turns == turns and not state:
            state, log = earlier.game.to_bytes(), earlier.log
        earlier.apply(action)
    if earlier.game.to_bytes() != session.match.game.to_bytes():
        raise ValueError("log")
    earlier.game, earlier.log = earlier.game.from_bytes(state), log

    def adopt() -> None:
        session.match = earlier
        session.save()

    return earlier.game.view(TABLE), adopt
