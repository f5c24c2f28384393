"""Lets a finger change a hinted turn as it would its own, by a tap on another space or tool."""

from steinreich.firmware.ui import targets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.entry import Entry


def begin(entry: "Entry") -> None:
    """Offer a staged turn. Its earlier steps were never on the screen, so they are walked back to find their boxes."""
    play = entry.play
    staged, cell, left, note = entry.staged, entry.cell, entry.left, entry.note
    play.picker = None
    earlier = []
    while entry.back():
        earlier.append(targets.boxes(play))
        play.app.buttons.poll()
    play.task = None
    entry.stage(staged)
    entry.cell, entry.left = cell, left
    entry.begin()
    entry.note = note
    assert play.picker
    play.picker.earlier = tuple(earlier)
