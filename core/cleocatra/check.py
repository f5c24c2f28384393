"""What must hold for a stored game to be shown and played to its end. Needed only while one loads.

The clauses do not ask whether play could have led to the state.
"""

from steinreich.core.cleocatra.native import beside, count
from steinreich.core.cleocatra.position import (
    CLEOCATRA,
    EXTRA,
    FETCH,
    FIRST,
    NONE,
    PLACE,
    POST,
    SECOND,
    SETUP,
    Position,
)
from steinreich.core.compat import const
from steinreich.core.game import MOST_TURNS, TABLE, require

_LARGEST_SCORE = const(99)  # the last round cannot take such a score out of its byte
_LARGEST_GAIN = const(8)  # four colours, three helpers and Cleocatra's point
_INSPECTORS = const(3)
_PRINCESS_POSTS = const(2)


def check_cells(cells: bytes) -> None:
    """Raise ValueError unless tiles can be laid on these cells as they are."""
    require(len(set(cells)) == len(cells), "two tiles on a cell")
    require(all(0 < cell & 15 < 15 and 0 < cell >> 4 < 15 for cell in cells), "tile on the rim")


def check(game: Position) -> None:
    """Raise ValueError unless a game whose tiles have been laid is sound."""
    _check_turn(game)
    _check_layout(game)
    _check_pieces(game)
    if game.stage == SETUP:
        _check_setup(game)
    else:
        require(game.turns >= game.seats and len(game.cells) >= 2, "first tiles")
    _check_pending(game)


def _check_turn(game: Position) -> None:
    seats = game.seats
    require(game.stage <= EXTRA and game.owner < seats and game.turns < MOST_TURNS, "turn")
    if game.seat == TABLE:
        require(game.stage == FIRST and not game.pending and game.passes <= seats, "end")
    else:
        require(0 <= game.seat < seats if game.stage == EXTRA else game.seat == game.owner, "seat")
        require(game.passes < seats, "passes")
    require(max(game.scores) <= _LARGEST_SCORE and max(game.gains) <= _LARGEST_GAIN, "scores")


def _check_layout(game: Position) -> None:
    require(len(game.colours) >= game.seats and max(game.colours) <= CLEOCATRA, "colours")
    laid = (1 << len(game.cells)) - 1
    joined = laid & 1
    for _ in game.cells:
        joined |= beside(game.near, joined)
    require(joined == laid, "layout in parts")


def _check_pieces(game: Position) -> None:
    laid = len(game.cells)
    once = twice = 0  # the tiles with that many rescuers
    for seat, crew in enumerate(game.crews):
        require(crew >> laid == 0 and game.supply(seat) >= 0 and not crew & twice, "rescuers")
        twice |= once & crew
        once |= crew
    require((game.inspected | game.posted) >> laid == 0 and not game.inspected & game.posted, "inspectors")
    require(count(game.inspected) <= _INSPECTORS, "inspectors")


def _check_setup(game: Position) -> None:
    require(game.pending == PLACE and game.held == game.turns == len(game.cells) < game.seats, "set-up")
    require(not game.inspected and max(map(count, game.crews)) <= 1, "set-up")


def _check_pending(game: Position) -> None:
    """An action that is half done can be completed."""
    held, laid = game.held, len(game.cells)
    if game.pending == PLACE:
        require(game.stage != SECOND, "stage")
        require(not game.splits(held) if held < laid else held == laid < len(game.colours), "tile in hand")
    else:
        require(held < laid or held == NONE, "tile in hand")
    if game.pending in (POST, FETCH):
        require(game.lucky < game.seats or game.lucky == NONE, "extra action")
        if game.pending == POST:
            require(count(game.posted) < _PRINCESS_POSTS, "posts")
        else:
            require(count(game.posted) <= _PRINCESS_POSTS and game.spares() < 0, "posts")
    else:
        require(game.pending in (0, PLACE) and not game.posted and game.lucky == NONE, "action")
    require(not game.pending or game.choices(), "no way on")
