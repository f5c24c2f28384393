"""The cross that marks one pixel for a finger."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas


def draw(g: "Canvas", x: int, y: int, colour: int, pressed: bool = False) -> None:
    """A pressed cross has a thick frame."""
    arm, half = (10, 5) if g.small else (16, 8)
    g.frame(x - half, y - half, 2 * half + 1, 2 * half + 1, colour, 2, 3 if pressed else 1)
    g.rect(x - arm, y, 2 * arm + 1, 1, colour)
    g.rect(x, y - arm, 1, 2 * arm + 1, colour)
