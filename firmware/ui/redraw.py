"""How much of the screen is out of date. Each level includes the ones before it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Redraw = Literal[0, 1, 2, 3, 4, 5]

NOTHING: "Redraw" = 0
OVERLAY: "Redraw" = 1  # what `Screen.overlay` lists, such as the cursor
STATUS: "Redraw" = 2  # also what `Screen.status` lists
HINTS: "Redraw" = 3  # also the hint bar
EVERYTHING: "Redraw" = 4  # also what `Screen.draw` lists
AFRESH: "Redraw" = 5  # and the whole panel is sent again, whether it differs or not
