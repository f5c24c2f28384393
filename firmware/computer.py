"""Lets a computer player think in slices, so that the menu stays alive meanwhile."""

from time import ticks_diff, ticks_ms

from steinreich.core import games
from steinreich.core.compat import const
from steinreich.core.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from steinreich.core.protocols import View
    from steinreich.firmware.session import Session

_PATIENCE_MS = const(4000)  # after this the computer is told to hurry


def think(session: "Session", view: "View", level: int) -> "Generator[None, None, list[int]]":
    """A task that returns the computer's actions. The same turn of the same deal always gets the same dice."""
    rng = Rng(session.match.seed[:14] + (view.turns & 0xFFFF).to_bytes(2, "little"))
    spent = 0  # only this task's own time counts, not a visit to the menu
    thoughts = games.bot(session.id).think(view, level, rng, lambda: spent > _PATIENCE_MS)
    started = ticks_ms()
    for actions in thoughts:
        if actions:
            return actions
        spent += ticks_diff(ticks_ms(), started)
        yield None
        started = ticks_ms()
    raise ValueError("the computer found no move")
