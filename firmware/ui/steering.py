"""Where a D-pad leads among a picker's choices. Boards without one spare themselves this module."""

from steinreich.core.compat import const
from steinreich.firmware.keys import DOWN, LEFT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_FAR = const(4096)  # more than any distance between two choices


def toward(xs: "Sequence[int]", ys: "Sequence[int]", start: int, key: int) -> int:
    """Where a direction leads: to the nearest choice in that quarter of the plane, or else to the nearest ahead.

    With none ahead it wraps round, to the far end of its line. Every choice can be reached, since a press towards
    it comes closer. That needs the diagonals to count as up and down, and a tie to go to the nearer row.
    """
    upright = key <= DOWN
    along = ys if upright else xs
    across = xs if upright else ys
    here = along[start]
    line = across[start]
    sign = -1 if key == UP or key == LEFT else 1  # noqa: SIM109
    best = start
    least = 2 * _FAR * _FAR
    reach = _FAR  # a choice further ahead than this cannot be the nearest
    for i in range(len(along)):
        ahead = (along[i] - here) * sign
        if 0 < ahead <= reach:
            aside = abs(across[i] - line)
            cost = (ahead + aside) * _FAR + (ahead if upright else aside)
            if aside > ahead or (aside == ahead and not upright):
                cost += _FAR * _FAR
            if cost < least:
                least = cost
                reach = cost // _FAR
                best = i
    if best != start:
        return best
    for i in range(len(along)):
        if along[i] != here:
            cost = abs(across[i] - line) * _FAR + (along[i] - here) * sign
            if cost < least:
                least = cost
                best = i
    return best
