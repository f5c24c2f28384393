"""What must hold for a stored game to be shown and played to its end. It is loaded only while a save is read.

The clauses do not ask whether play could have led to the state.
"""

from steinreich.core.cleocatra.layout import (
    CLEOCATRA,
    EXTRA,
    FETCH,
    FIRST,
    GRID_SIZE,
    INSPECTORS,
    NO_TILE,
    NOT_PENDING,
    PLACE,
    POST,
    PRINCESS_INSPECTORS,
    SECOND,
    SETUP,
)
from steinreich.core.cleocatra.native import beside, count
from steinreich.core.cleocatra.tiles import column_of, only, row_of
from steinreich.core.cleocatra.view import View
from steinreich.core.compat import const
from steinreich.core.game import MOST_TURNS, NOBODY, TABLE, require

_LARGEST_SCORE = const(99)  # the last round cannot take such a score out of its byte
_LARGEST_GAIN = const(8)  # four colours, three helpers and Cleocatra's point


def check_cells(cells: bytes) -> None:
    """Raise ValueError unless tiles can be laid on these cells as they are."""
    require(len(set(cells)) == len(cells), "two tiles on a cell")
    for cell in cells:
        require(0 < row_of(cell) < GRID_SIZE - 1 and 0 < column_of(cell) < GRID_SIZE - 1, "tile on the rim")


def check(game: View) -> None:
    """Raise ValueError unless a game whose tiles have been laid is sound."""
    _check_turn(game)
    _check_layout(game)
    _check_pieces(game)
    if game.stage == SETUP:
        _check_setup(game)
    else:
        require(game.turns >= game.seats and len(game.cells) >= 2, "first tiles")
    _check_held_tile(game)
    _check_pending(game)


def _check_turn(game: View) -> None:
    seats = game.seats
    require(game.stage <= EXTRA and game.owner < seats and game.turns < MOST_TURNS, "turn")
    if game.seat == TABLE:
        require(game.stage == FIRST and not game.pending and game.passes <= seats, "end")
    else:
        require(0 <= game.seat < seats and (game.seat == game.owner or game.stage == EXTRA), "seat")
        require(game.passes < seats, "passes")
    require(max(game.scores) <= _LARGEST_SCORE and max(game.gains) <= _LARGEST_GAIN, "scores")


def _check_layout(game: View) -> None:
    """Every player has a first tile to draw, and all laid tiles can be reached from the first."""
    require(len(game.colours) >= game.seats and max(game.colours) <= CLEOCATRA, "colours")
    reached = game.laid() & only(0)
    for _ in game.cells:
        reached |= beside(game.near, reached)
    require(reached == game.laid(), "layout in parts")


def _check_pieces(game: View) -> None:
    """All pieces stand on laid tiles, and there are not too many, in all or on one tile."""
    off_the_table = ~game.laid()
    occupied = full = 0
    for seat, crew in enumerate(game.crews):
        require(game.supply(seat) >= 0 and not crew & (off_the_table | full), "rescuers")
        full |= occupied & crew
        occupied |= crew
    require(count(game.inspected) <= INSPECTORS and not game.inspected & off_the_table, "inspectors")
    require(not game.posted & (off_the_table | game.inspected), "inspectors")


def _check_setup(game: View) -> None:
    """Each turn so far has laid one tile, and the next tile is in hand."""
    require(game.pending == PLACE and game.held == game.turns == len(game.cells) < game.seats, "set-up")
    require(not game.inspected and max(map(count, game.crews)) <= 1, "set-up")


def _check_held_tile(game: View) -> None:
    on_the_table = game.held < len(game.cells)
    if game.pending == PLACE:
        require(game.stage != SECOND, "stage")
        lifted = on_the_table and not game.splits(game.held)
        just_drawn = game.held == len(game.cells) < len(game.colours)
        require(lifted or just_drawn, "tile in hand")
    else:
        require(on_the_table or game.held == NO_TILE, "tile in hand")


def _check_pending(game: View) -> None:
    """An action that is half done can be completed, and only a Rescue has inspectors or an extra action in store."""
    if game.pending in (POST, FETCH):
        require(game.lucky == NOBODY or game.lucky < game.seats, "extra action")
    else:
        require(game.pending in (NOT_PENDING, PLACE) and not game.posted and game.lucky == NOBODY, "action")
    if game.pending == POST:
        require(count(game.posted) < PRINCESS_INSPECTORS, "posts")
    if game.pending == FETCH:
        require(count(game.posted) <= PRINCESS_INSPECTORS and game.spares() < 0, "posts")
    if game.pending:
        require(game.possible(), "no way on")
