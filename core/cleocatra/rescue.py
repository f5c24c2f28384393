"""What a Rescue scores."""

from steinreich.core.cleocatra.actions import target_of, tile_of
from steinreich.core.cleocatra.layout import CLEOCATRA
from steinreich.core.cleocatra.native import count
from steinreich.core.cleocatra.tiles import members, only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.view import View


def like_neighbours(view: "View", tile: int) -> list[int]:
    """The neighbours that share a colour, of which the player chooses one to count.

    Those of the tile's own colour are left out, because the tile itself always counts. Three neighbours cannot hold
    two such groups.
    """
    colours = view.colours
    neighbours = members(view.near[tile])
    seen = [colours[other] for other in neighbours]
    return [other for other in neighbours if colours[other] != colours[tile] and seen.count(colours[other]) > 1]


class Rescue:
    """The sum of a RESCUE action that the deciding seat could take."""

    def __init__(self, view: "View", action: int) -> None:
        colours = view.colours
        tile = tile_of(action)
        chosen = target_of(action)
        others = 0 if chosen == tile else only(chosen)
        for other in members(view.near[tile]):
            if colours[other] != colours[tile] and colours[other] != colours[chosen]:
                others |= only(other)
        self.counted = only(tile) | others  # a set with one tile of each colour
        self.helpers = others & view.crews[view.seat]  # the set of those with another of the player's rescuers
        self.bonus = 1 if view.power(tile) == CLEOCATRA else 0
        self.points = count(self.counted) + count(self.helpers) + self.bonus
