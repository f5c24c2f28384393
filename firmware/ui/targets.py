"""Finds the choice that a finger means, from the boxes that a screen's `spot` gives.

Asking for a hundred boxes at every slide would be slow, so they are kept on the picker, four bytes each: left, top,
right and bottom, in units of two pixels. The picker of a turn's later step also holds those of the earlier steps.
"""

from steinreich.core.compat import const
from steinreich.firmware.keys import BACK, OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Box, Screen
    from steinreich.firmware.ui.picker import Picker

_REACH = const(8)  # units; a finger further than this from every box means none
_UNSEEN = const(255)  # each edge of a choice that is out of sight
_EDGES = const(4)


def box(screen: "Screen", index: int) -> "Box | None":
    spot = getattr(screen, "spot", None)
    return spot(index) if spot else None


def has_boxes(screen: "Screen") -> bool:
    """Whether the screen offers choices just now, and says where they lie."""
    picker = getattr(screen, "picker", None)
    return picker is not None and box(screen, picker.index) is not None


def forget(screen: "Screen") -> None:
    """The screen is being drawn again, perhaps with its choices elsewhere."""
    picker = getattr(screen, "picker", None)
    if picker:
        picker.boxes = None


def boxes(screen: "Screen") -> "bytes | bytearray":
    """The boxes of the picker's choices, or none."""
    picker: Picker | None = getattr(screen, "picker", None)
    if not picker:
        return b""
    found = getattr(picker, "boxes", None)
    if found is None:
        count = len(picker.xs) if has_boxes(screen) else 0
        found = picker.boxes = bytearray(bytes((_UNSEEN,)) * (_EDGES * count))
        for index in range(count):
            place = box(screen, index)
            if place:
                x, y, width, height = place
                at = _EDGES * index
                for edge in x, y, x + width - 1, y + height - 1:
                    found[at] = edge >> 1 if 0 <= edge < 2 * _UNSEEN else 0 if edge < 0 else _UNSEEN
                    at += 1
    return found


def steps_after(screen: "Screen", key: int) -> "tuple[bytes | bytearray, ...]":
    """The boxes of the steps that will lie behind, the latest first, if this key leads to another step of a turn."""
    earlier = getattr(getattr(screen, "picker", None), "earlier", ())
    if key == OK and hasattr(screen, "back") and not hasattr(screen, "hides_steps"):
        return (boxes(screen),) + earlier
    return earlier[1:] if key == BACK else earlier


def nearest(screen: "Screen", x: int, y: int, skip: int) -> tuple[int, int]:
    """How many steps back the nearest choice lies, and its index there, or -1 if none is within reach.

    The search starts `skip` choices after the cursor, and the first of equals wins. So with 1, choices that share a
    box take turns.
    """
    picker: Picker | None = getattr(screen, "picker", None)
    best, least = (0, -1), _REACH * _REACH + 1
    x, y = x >> 1, y >> 1
    for steps_back, edges in enumerate((boxes(screen),) + getattr(picker, "earlier", ())):
        start = _EDGES * (picker.index + skip) if picker and not steps_back else 0
        size = len(edges)
        for at in range(start, start + size, _EDGES):
            at %= size
            across = edges[at] - x if x < edges[at] else x - edges[at + 2] if x > edges[at + 2] else 0
            if across <= _REACH:
                down = max(edges[at + 1] - y, y - edges[at + 3], 0)
                if across * across + down * down < least:
                    best, least = (steps_back, at // _EDGES), across * across + down * down
    return best
