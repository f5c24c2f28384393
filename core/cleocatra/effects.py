"""What each action changes, and how turns and the game end. Nothing here asks whether an action is allowed."""

from steinreich.core.cleocatra.actions import cell_of, kind_of, rival_of, target_of, tile_of
from steinreich.core.cleocatra.layout import (
    CLEOCATRA,
    DISPATCH,
    DROP,
    EXPLORE,
    EXTRA,
    FETCH,
    FIRST,
    GRID_SIZE,
    HERD,
    MUT,
    NO_TILE,
    NOT_PENDING,
    PASS,
    PLACE,
    POST,
    PRINCESS,
    PRINCESS_INSPECTORS,
    RESCUE,
    SEARCH,
    SECOND,
    SETUP,
    STARTER,
    SWAP,
    TEAM_UP,
)
from steinreich.core.cleocatra.native import count
from steinreich.core.cleocatra.rescue import Rescue
from steinreich.core.cleocatra.tiles import column_of, members, only, row_of
from steinreich.core.game import NOBODY, TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.view import View


def carry_out(view: "View", action: int) -> None:
    kind = kind_of(action)
    if view.stage == FIRST and not view.pending:  # a turn begins
        view.gains[view.seat] = 0
        view.passes = view.passes + 1 if kind == PASS else 0

    if kind == EXPLORE:
        view.held = len(view.cells)
        view.pending = PLACE
    elif kind == SEARCH:
        view.held = tile_of(action)
        view.pending = PLACE
    elif kind == PLACE:
        lay(view, view.held, cell_of(action))
        if view.stage == SETUP:  # everyone starts with a rescuer on their first tile
            view.crews[view.seat] = only(view.held)
        _end_action(view)
    elif kind in (DISPATCH, TEAM_UP, DROP):
        view.crews[view.seat] |= only(tile_of(action))
        _end_action(view)
    elif kind == HERD:
        _walk(view, view.seat, tile_of(action), target_of(action))
        _end_action(view)
    elif kind == SWAP:
        _walk(view, view.seat, tile_of(action), target_of(action))
        _walk(view, rival_of(action), target_of(action), tile_of(action))
        _end_action(view)
    elif kind == RESCUE:
        _score(view, action)
        _settle_inspectors(view)
    elif kind == POST:
        view.posted |= only(tile_of(action))
        _settle_inspectors(view)
    elif kind == FETCH:
        view.inspected &= ~only(tile_of(action))
        _settle_inspectors(view)
    elif kind == PASS:
        _end_turn(view)


def lay(view: "View", tile: int, cell: int) -> None:
    """Put a new or a lifted tile on a cell."""
    cells = view.cells
    near = view.near
    if tile == len(cells):
        cells.append(cell)
    else:
        cells[tile] = cell
        for other in members(near[tile]):
            near[other] &= ~only(tile)
    near[tile] = view.around(cell)
    for other in members(near[tile]):
        near[other] |= only(tile)
    # The layout may wander for ever, so it slides back whenever it touches the rim of the grid.
    slide = _off_the_rim(column_of(cell)) + _off_the_rim(row_of(cell)) * GRID_SIZE
    if slide:
        for other in range(len(cells)):
            cells[other] += slide


def _off_the_rim(line: int) -> int:
    """How far to slide a row or a column inwards. A slide by two leaves every triangle pointing as it did."""
    if line == 0:
        return 2
    return -2 if line == GRID_SIZE - 1 else 0


def _walk(view: "View", seat: int, tile: int, target: int) -> None:
    view.crews[seat] = view.crews[seat] & ~only(tile) | only(target)


def _score(view: "View", action: int) -> None:
    """A Rescue scores, sends its rescuers home and calls for an inspector. Three of the cats change how."""
    seat = view.seat
    scores = view.scores
    tile = tile_of(action)
    power = view.power(tile)
    rescue = Rescue(view, action)

    if power == CLEOCATRA and view.stage != EXTRA:  # an extra action never earns another
        fewest = min(scores)
        if scores.count(fewest) == 1:
            view.lucky = scores.index(fewest)
    scores[seat] += rescue.points
    view.gains[seat] = rescue.points

    view.crews[seat] &= ~rescue.helpers
    if power != MUT:
        view.crews[seat] &= ~only(tile)

    if power == PRINCESS:
        view.pending = POST
    else:
        view.posted = only(tile)


def _settle_inspectors(view: "View") -> None:
    """A Rescue ends the turn, but only once the player has said where its inspectors go and where they come from."""
    if view.pending == POST and count(view.posted) < PRINCESS_INSPECTORS and view.uninspected():
        return
    if view.spares() < 0:
        view.pending = FETCH
        return
    view.inspected |= view.posted
    view.posted = 0
    view.pending = NOT_PENDING
    _end_turn(view)


def _end_action(view: "View") -> None:
    view.pending = NOT_PENDING
    if view.stage == FIRST:
        view.stage = SECOND
    else:
        _end_turn(view)


def _end_turn(view: "View") -> None:
    view.turns += 1
    view.held = NO_TILE
    if view.lucky != NOBODY:  # Cleocatra's extra action comes before the next player's turn
        view.seat = view.lucky
        view.lucky = NOBODY
        view.stage = EXTRA
        return
    view.seat = view.owner = (view.owner + 1) % view.seats
    if view.turns < view.seats:  # the set-up goes on, and the next player draws a first tile
        view.held = view.turns
        view.pending = PLACE
        return
    view.stage = FIRST
    everyone_passed = view.passes == view.seats
    round_is_complete = view.owner == view.options[STARTER]
    if everyone_passed or (round_is_complete and view.last_round()):
        view.seat = TABLE
