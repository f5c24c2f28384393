"""Shows who sits at a seat."""

from steinreich.core.steinreich.facts import FACTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas


def portrait(g: "Canvas", session: "Session", seat: int, x: int, y: int, style: int = 0) -> None:
    """The character that a person plays, or the face of one of the ladder's opponents."""
    if session.human(seat):
        g.sprite("emblem", x, y, session.emblem(seat), style)
    else:
        g.sprite("face%d" % (FACTS.ladder.index(session.seats[seat].level) + 1), x, y, 0, style)
