"""Finds the choice that a finger means, from the boxes that a screen's `spot` gives.

Asking for a hundred boxes at every slide would be slow, so they are kept on the picker, four bytes each: left, top,
right and bottom, in units of two pixels. The picker of a turn's later step also holds those of the earlier steps.
"""

from steinreich.core.compat import const, micropython, ptr8
from steinreich.firmware.keys import BACK, OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.protocols import Box, Screen
    from steinreich.firmware.ui.picker import Picker

    object = Any  # viper's name for "a Python object"

_OUT_OF_REACH = const(8 * 8 + 1)  # a finger more than 8 units from every box means none
_INDEX_BITS = const(12)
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
    edges = boxes(screen)
    picker: Picker | None = getattr(screen, "picker", None)
    if not picker:
        return 0, -1
    best = _nearest_box(edges, picker.index + skip, x >> 1, y >> 1)
    steps_back = step = 0
    for edges in getattr(picker, "earlier", ()):
        step += 1  # noqa: SIM113 (enumerate would allocate at every slide)
        found = _nearest_box(edges, 0, x >> 1, y >> 1)
        if found >> _INDEX_BITS < best >> _INDEX_BITS:
            best, steps_back = found, step
    return steps_back, -1 if best >= _OUT_OF_REACH << _INDEX_BITS else best & (1 << _INDEX_BITS) - 1


@micropython.viper
def _nearest_box(found: object, index: int, x: int, y: int) -> int:
    """The square of the least distance, above the index of the first box that has it, counting round from `index`."""
    edges = ptr8(found)
    count = int(len(found)) >> 2
    least = _OUT_OF_REACH
    best = 0
    for _ in range(count):
        if index >= count:
            index = 0
        at = index << 2
        across = edges[at] - x if x < edges[at] else x - edges[at + 2]
        down = edges[at + 1] - y if y < edges[at + 1] else y - edges[at + 3]
        square = (across * across if across > 0 else 0) + (down * down if down > 0 else 0)
        if square < least:
            least = square
            best = index
        index += 1
    return least << _INDEX_BITS | best
