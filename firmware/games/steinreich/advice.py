"""The help that takes a search: which moves score, which gems are one tool from being taken, and what a turn leaves."""

from steinreich.core.game import TABLE
from steinreich.core.steinreich.outlook import best_haul, outlook
from steinreich.core.steinreich.view import tiles_worth
from steinreich.firmware.ui.redraw import OVERLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Task


def survey(play: "Table") -> tuple[list[int], bytes]:
    """The rim spaces that score, the richest first, and the squares that one more tool would collect.

    The cursor needs the answer, so this does not return before it has it. Presses are queued meanwhile.
    """
    search = outlook(play.preview)
    try:
        while True:
            next(search)
            play.app.buttons.poll()
    except StopIteration as end:
        found = end.value
    scoring = sorted(found.hauls, key=lambda space: (-tiles_worth(found.hauls[space]), space))
    return scoring, bytes(sorted(found.exposed))


def warn(play: "Table") -> "Task":
    """Work out what the turn on the screen would leave to the other player, and show it."""
    after = play.view.copy()
    for action in play.turn_actions():
        after.apply(action)
    if after.seat == TABLE:
        return
    tokens = yield from outlook(after)
    leaves = yield from best_haul(after, tokens)
    play.exposed, play.leaves = bytes(sorted(tokens.exposed)), leaves
    play.app.painter.invalidate(OVERLAY)
    yield None
