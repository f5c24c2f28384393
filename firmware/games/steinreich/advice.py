"""The warnings: which gems are one tool from being taken, and what a turn leaves."""

from steinreich.core.game import TABLE
from steinreich.core.steinreich.outlook import best_haul, outlook
from steinreich.firmware.ui.redraw import STATUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.entry import Entry
    from steinreich.firmware.protocols import Task


def exposed(entry: "Entry") -> bytes:
    """The squares that one more tool would collect. Presses are queued meanwhile."""
    search = outlook(entry.preview)
    try:
        while True:
            next(search)
            entry.play.app.buttons.poll()
    except StopIteration as end:
        return bytes(sorted(end.value.exposed))


def warn(entry: "Entry") -> "Task":
    """Work out what the turn on the screen would leave to the other player, and show it."""
    after = entry.view.copy()
    for action in entry.turn_actions():
        after.apply(action)
    if after.seat == TABLE:
        return
    tokens = yield from outlook(after)
    leaves = yield from best_haul(after, tokens)
    entry.exposed, entry.leaves = bytes(sorted(tokens.exposed)), leaves
    entry.play.app.painter.invalidate(STATUS)
    entry.play.task = None  # a task that runs out has the whole screen listed again
    yield None
