"""Why a line of a Cleocatra record cannot be played, in a player's words."""

from steinreich.core.cleocatra.actions import cell_of, kind_of, rival_of, target_of, tile_of
from steinreich.core.cleocatra.layout import (
    ADVANCED,
    BASTET,
    DISPATCH,
    DROP,
    EXPLORE,
    EXTRA,
    FETCH,
    FIRST,
    HERD,
    MAFDET,
    NO_TILE,
    PASS,
    PLACE,
    POST,
    RESCUE,
    SEARCH,
    SECOND,
    SETUP,
    SIDES,
    SWAP,
    TEAM_UP,
)
from steinreich.core.cleocatra.native import count
from steinreich.core.cleocatra.tiles import has
from steinreich.core.cleocatra.view import View
from steinreich.tools.games.cleocatra.words import VERBS, WORDS, tile_name, tile_names
from steinreich.tools.typed import listed


def what_is_due(game: View) -> str:
    """What has to come next."""
    if game.stage == SETUP:
        example = "lay left of ..." if game.cells else "lay"
        return f"seat {game.seat} must first lay a tile, with '{example}'"
    if game.pending == POST:
        return "the Princess places two inspectors: say where with 'inspect'"
    if game.pending == FETCH:
        tiles = listed(tile_names(game, game.inspected), "or")
        return f"there is no spare inspector: 'fetch' one from {tiles}"
    return "the turn needs a second action, with a rescuer" if game.stage == SECOND else "the line holds no action"


def why_not_due(kind: int) -> str:
    return {
        PLACE: "'lay' is for the set-up; later tiles are laid with 'explore'",
        POST: "'inspect' follows only a Rescue from the Princess, under the advanced rules",
        FETCH: "'fetch' follows only a Rescue for which there is no spare inspector",
    }[kind]


def why_ended(stage: int, verb: str, word: str) -> str:
    if stage == SETUP:
        return "a set-up turn is one 'lay', and the first tile needs no place"
    if word in ("inspect", "fetch"):
        return why_not_due(VERBS[word])
    if stage == EXTRA:
        return "an extra action is a single action"
    if verb in ("rescue", "inspect", "fetch"):
        return "a Rescue ends the turn"
    return "a pass is the whole turn" if verb == "pass" else "a turn has only two actions"


def explain(game: View, action: int) -> str:
    """Why the rules forbid an action of a kind that could come now."""
    return _broken_rule(game, action) or "no second action could follow that, so the turn could not be finished"


def _broken_rule(game: View, action: int) -> str:
    """Like the functions below, it returns an empty string if it finds nothing wrong."""
    kind, tile = kind_of(action), tile_of(action)
    if kind in (SWAP, HERD) and not game.options[ADVANCED]:
        return f"'{WORDS[kind]}' belongs to the advanced rules"
    if kind in (EXPLORE, SEARCH, SWAP) and game.stage == SECOND:
        return "a tile action can only be a turn's first action"
    if kind == EXPLORE:
        return "the pile is empty" if len(game.cells) == len(game.colours) else ""
    if kind == SEARCH:
        return _why_no_search(game, tile)
    if kind == PLACE:
        return _why_not_there(game, cell_of(action))
    if kind == SWAP:
        return _why_no_swap(game, tile, target_of(action), rival_of(action))
    if kind in (DISPATCH, TEAM_UP, DROP):
        return _why_no_arrival(game, kind, tile)
    if kind in (HERD, RESCUE):
        return _why_no_herd_or_rescue(game, kind, tile, target_of(action))
    if kind == POST:
        return f"{tile_name(game, tile)} already has an inspector"
    if kind == FETCH:
        return f"{tile_name(game, tile)} has no inspector that could be fetched"
    return f"seat {game.seat} may not pass while there is something to do"


def _why_not_there(game: View, cell: int) -> str:
    if cell in game.cells:
        tile = game.cells.index(cell)
        return f"{tile_name(game, tile)} {'must move to another place' if tile == game.held else 'already lies there'}"
    return "" if cell in game.places(game.held) else "that place does not touch the rest of the layout"


def _why_no_search(game: View, tile: int) -> str:
    name = tile_name(game, tile)
    if game.power(tile) != MAFDET and any(has(pieces, tile) for pieces in (*game.crews, game.inspected)):
        return f"{name} cannot move with a piece on it"
    if count(game.near[tile]) == SIDES:
        return f"{name} cannot move: it has three neighbours"
    return f"moving {name} would split the layout" if game.splits(tile) else ""


def _why_no_swap(game: View, tile: int, target: int, rival: int) -> str:
    if game.power(tile) != BASTET:
        return f"a swap starts from an orange Bastet tile, not from {tile_name(game, tile)}"
    if rival == game.seat or target == tile:
        return "a swap is with another player's rescuer on a different tile"
    for seat, start in ((game.seat, tile), (rival, target)):
        if not has(game.crews[seat], start):
            return f"seat {seat} has no rescuer on {tile_name(game, start)}"
    for seat, end in ((game.seat, target), (rival, tile)):
        if has(game.crews[seat], end):
            return f"seat {seat} already has a rescuer on {tile_name(game, end)}"
    return ""


def _why_no_arrival(game: View, kind: int, tile: int) -> str:
    """Why a Dispatch, a Team up or a stuck player's drop cannot bring a rescuer to a tile."""
    seat = game.seat
    if kind == DISPATCH and (game.held == NO_TILE or tile != game.held):
        return "a Dispatch goes only to the tile that was laid or moved in this turn"
    if kind == DROP and (game.stage != FIRST or kind_of(game.possible()[0]) not in (DROP, PASS)):
        return "'drop' is only for a player who has no legal turn"
    if not game.supply(seat):
        return f"seat {seat} has no rescuer left in the supply"
    if reason := _why_no_room(game, tile):
        return reason
    if kind == TEAM_UP and not game.near[tile] & game.crews[seat]:
        return f"{tile_name(game, tile)} is not next to a tile of seat {seat}"
    return ""


def _why_no_herd_or_rescue(game: View, kind: int, tile: int, target: int) -> str:
    name = tile_name(game, tile)
    if not has(game.crews[game.seat], tile):
        return f"seat {game.seat} has no rescuer on {name}"
    if kind == RESCUE and has(game.inspected, tile):
        return f"no Rescue from {name}: an inspector stands there"
    if not has(game.near[tile], target):
        return f"{tile_name(game, target)} is not next to {name}"
    if kind == RESCUE:
        return f"'counting' chooses between neighbours of one colour, other than that of {name} itself"
    return _why_no_room(game, target)


def _why_no_room(game: View, tile: int) -> str:
    if has(game.crews[game.seat], tile):
        return f"seat {game.seat} already has a rescuer on {tile_name(game, tile)}"
    return "" if has(game.room(game.seat), tile) else f"{tile_name(game, tile)} already holds two rescuers"
