"""Cleocatra's inner loops. They run as machine code, where a call is dear, so they handle the bits of a set themselves.

tiles.py explains sets of tiles. `near[tile]` is the set of a tile's neighbours. Each loop shifts a set to the right
while it counts the tiles, so the lowest bit always says whether the present tile is in the set.
"""

from steinreich.core.compat import micropython, ptr8, ptr16


@micropython.viper
def beside(near: ptr16, tiles: int) -> int:
    """The set of tiles that lie next to any of `tiles`."""
    found = 0
    tile = 0
    while tiles:
        if tiles & 1:
            found |= near[tile]
        tiles >>= 1
        tile += 1
    return found


@micropython.viper
def count(members: int) -> int:
    """The size of a set."""
    size = 0
    while members:
        members &= members - 1  # removes the lowest bit
        size += 1
    return size


@micropython.viper
def best_rescue(colours: ptr8, near: ptr16, crew: int, tiles: int) -> int:
    """The most points for colours and helpers that a Rescue from one of `tiles` gives a player who occupies `crew`."""
    best = 0
    tile = 0
    while tiles:
        if tiles & 1:
            points = 1
            counted = 1 << colours[tile]  # a bit for each colour that has scored
            helped = counted  # and for each colour that can bring no further helper
            around = near[tile]
            other = 0
            while around:
                if around & 1:
                    colour = 1 << colours[other]
                    if not counted & colour:
                        counted |= colour
                        points += 1
                    if crew >> other & 1 and not helped & colour:
                        helped |= colour
                        points += 1
                around >>= 1
                other += 1
            if points > best:
                best = points
        tiles >>= 1
        tile += 1
    return best
