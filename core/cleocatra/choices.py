"""What a player may do: first the rulebook's actions, and then its clause that a turn must be finished.

Throughout, `crew` is the set of tiles that the deciding player's rescuers stand on, and `room` is the set of tiles
with room for one of them. The computer's choice depends on the order in which the actions are listed.
"""

from steinreich.core.cleocatra.actions import pack
from steinreich.core.cleocatra.layout import (
    ADVANCED,
    BASTET,
    DISPATCH,
    DROP,
    EXPLORE,
    FETCH,
    FIRST,
    HERD,
    MAFDET,
    PASS,
    PLACE,
    POST,
    RESCUE,
    RESCUERS,
    SEARCH,
    SECOND,
    SIDES,
    SWAP,
    TEAM_UP,
)
from steinreich.core.cleocatra.native import beside, count
from steinreich.core.cleocatra.rescue import like_neighbours
from steinreich.core.cleocatra.tiles import has, members, only
from steinreich.core.game import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.view import View


def possible_actions(view: "View") -> list[int]:
    if view.seat == TABLE:
        return []
    crew = view.crews[view.seat]
    room = view.room(view.seat)
    if view.pending == PLACE:
        return [PLACE + cell for cell in _good_places(view, view.held, crew, room)]
    if view.pending == POST:
        return [POST + tile for tile in members(view.uninspected())]
    if view.pending == FETCH:
        return [FETCH + tile for tile in members(view.inspected)]
    if view.stage == SECOND:
        actions = _rescuer_actions(view, crew, room)
    else:
        actions = _tile_actions(view, crew, room) + _rescuer_actions(view, crew, room)
    if not actions and view.stage == FIRST:  # a stuck player may put a rescuer wherever there is room
        actions = _arrivals(view, DROP, room, crew, room)
    return actions or [PASS]


# Tile actions


def _tile_actions(view: "View", crew: int, room: int) -> list[int]:
    actions = []
    new_tile = len(view.cells)
    # No second action depends on the new tile's colour, so offering Explore tells nothing about the pile.
    if new_tile < len(view.colours) and _has_good_place(view, new_tile, crew, room):
        actions.append(EXPLORE)
    for tile in _movable_tiles(view):
        if _has_good_place(view, tile, crew, room):
            actions.append(SEARCH + tile)
    for tile in members(crew):
        if view.power(tile) == BASTET:
            actions += _swaps(view, tile, crew, room)
    return actions


def _movable_tiles(view: "View") -> list[int]:
    """Search takes a tile that is empty or is Mafdet, that has a free side, and that the layout can do without."""
    occupied = view.inspected
    for crew in view.crews:
        occupied |= crew
    movable = []
    for tile in range(len(view.cells)):
        liftable = not has(occupied, tile) or view.power(tile) == MAFDET
        if liftable and count(view.near[tile]) < SIDES and not view.splits(tile):
            movable.append(tile)
    return movable


def _swaps(view: "View", tile: int, crew: int, room: int) -> list[int]:
    """The rescuer on a Bastet tile may change places with a rival's, unless either would join one of its own."""
    rivals = [seat for seat in range(view.seats) if not has(view.crews[seat], tile)]
    if len(rivals) == view.seats - 1:  # nobody shares the tile, so the player could come back to it
        room |= only(tile)
    actions = []
    for rival in rivals:
        for target in members(view.crews[rival] & ~crew):
            if _can_finish(view, crew & ~only(tile) | only(target), room & ~only(target)):
                actions.append(pack(SWAP, tile, target, rival))
    return actions


# Rescuer actions


def _rescuer_actions(view: "View", crew: int, room: int) -> list[int]:
    actions = []
    if has(room, view.held) and view.supply(view.seat):
        actions.append(DISPATCH + view.held)
    actions += _arrivals(view, TEAM_UP, beside(view.near, crew) & room, crew, room)
    for tile in members(crew):
        if view.options[ADVANCED]:
            for target in members(view.near[tile] & room):  # walking back could always finish the turn
                actions.append(pack(HERD, tile, target))
        if not has(view.inspected, tile):
            for target in like_neighbours(view, tile) or (tile,):
                actions.append(pack(RESCUE, tile, target))
    return actions


def _arrivals(view: "View", kind: int, tiles: int, crew: int, room: int) -> list[int]:
    """The actions of a kind that bring a rescuer from the supply to one of these tiles."""
    actions = []
    if view.supply(view.seat):
        for tile in members(tiles):
            if _can_finish(view, crew | only(tile), room & ~only(tile)):
                actions.append(kind + tile)
    return actions


# A first action is legal only if a second one can follow it


def _can_finish(view: "View", crew: int, room: int) -> bool:
    """Whether the turn can be finished after an action that leaves the player with this crew and this room."""
    needs_no_second_action = view.stage != FIRST
    can_rescue = crew & ~view.inspected
    if needs_no_second_action or can_rescue:
        return True
    return _may_team_up_or_herd(view, crew) and bool(beside(view.near, crew) & room)


def _may_team_up_or_herd(view: "View", crew: int) -> bool:
    """Whether the player could use a neighbouring tile with room, if there were one."""
    return count(crew) < RESCUERS or bool(view.options[ADVANCED])


def _has_good_place(view: "View", tile: int, crew: int, room: int) -> bool:
    return _any_place_is_good(view, tile, crew, room) or bool(_good_places(view, tile, crew, room))


def _good_places(view: "View", tile: int, crew: int, room: int) -> list[int]:
    """The cells on which a new or a lifted tile leaves the player a second action."""
    places = view.places(tile)
    if _any_place_is_good(view, tile, crew, room):
        return places
    if not _may_team_up_or_herd(view, crew):
        return []
    if has(crew, tile):  # the player rides on Mafdet, and must land beside a tile with room
        wanted = room
    elif _has_room(view, tile, room):  # the tile itself must land beside one of the player's rescuers
        wanted = crew
    else:
        return []
    return [cell for cell in places if view.around(cell) & wanted]


def _any_place_is_good(view: "View", tile: int, crew: int, room: int) -> bool:
    """Whether there is a second action that does not depend on where the tile goes."""
    can_dispatch = count(crew) < RESCUERS and _has_room(view, tile, room)
    can_rescue = crew & ~view.inspected
    if can_dispatch or can_rescue:
        return True
    return _can_finish(view, crew & ~only(tile), room & ~only(tile))  # by means of the other tiles alone


def _has_room(view: "View", tile: int, room: int) -> bool:
    is_new = tile == len(view.cells)
    return is_new or has(room, tile)
