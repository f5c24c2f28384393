"""Works out a touch panel's axes from its readings at five crosses: clockwise from the top left, then the middle."""

from steinreich.core.compat import const
from steinreich.firmware.drivers.touch_setup import are_usable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.firmware.protocols import TouchAxes

    Point = tuple[int, int]

_MOST_MISS = const(9)  # pixels between a cross and its touch, by the axes that all of them give


def crosses(width: int, bottom: int) -> "list[Point]":
    """They keep away from the edges, where a case is in the way and a panel is least true."""
    inset = width // 12
    right, low = width - inset, bottom - inset
    return [(inset, inset), (right, inset), (right, low), (inset, low), (width // 2, bottom // 2)]


def fit(pixels: "Sequence[Point]", readings: "Sequence[Point]", width: int, height: int) -> "TouchAxes | None":
    """The axes, or None if no panel would give these readings, so that a touch must have been astray."""
    (x0, y0), (x1, y1) = readings[:2]
    swap = abs(y1 - y0) > abs(x1 - x0)
    across = _edges([x for x, _ in pixels], [reading[swap] for reading in readings], width)
    down = _edges([y for _, y in pixels], [reading[not swap] for reading in readings], height)
    return (swap,) + across + down if across and down and are_usable(across + down) else None


def _edges(pixels: list[int], readings: list[int], size: int) -> "Point | None":
    """The readings at both ends of one axis, from the line through its two near and its two far corners."""
    near, far = min(pixels), max(pixels)
    at_near, at_far = [sum([r for p, r in zip(pixels, readings) if p == end]) // 2 for end in (near, far)]
    span = (at_far - at_near) * size // (far - near)
    first = at_near - span * (2 * near + 1) // (2 * size)  # a touch is in the middle of its pixel
    for pixel, reading in zip(pixels, readings):
        if not span or abs((reading - first) * size // span - pixel) > _MOST_MISS:
            return None
    return first, first + span
