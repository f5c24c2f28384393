"""How much of the screen is out of date. Each level includes the ones before it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Redraw = Literal[0, 1, 2, 3, 4]

NOTHING: "Redraw" = 0
OVERLAY: "Redraw" = 1  # what `Screen.overlay` lists, such as the cursor
HINTS: "Redraw" = 2  # also the hint bar
EVERYTHING: "Redraw" = 3  # also what `Screen.draw` lists
AFRESH: "Redraw" = 4  # and the whole panel is sent again, whether it differs or not
