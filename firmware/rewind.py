"""Taking turns back, by playing the log again."""

from steinreich.core.game import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from steinreich.firmware.session import Session


def rewind(session: "Session", turns: int) -> "Generator[None, None, tuple[Any, Callable[[], None]]]":
    """A task that returns the table's view after `turns` turns, and a function that makes the game go on from there."""
    earlier = session.match.restarted()
    for action in session.match.actions():
        yield None
        if earlier.game.turns == turns:
            break
        earlier.apply(action)

    def adopt() -> None:
        session.match = earlier
        session.save()

    return earlier.game.view(TABLE), adopt
