"""Labyrinth's animations: a line slides in, a pawn walks, and a treasure flies to the panel.

All that moves is drawn in the overlay, over a table that stands still. This module is loaded only meanwhile.
"""

from steinreich.core.compat import const
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.layout import SIDE, SPARE
from steinreich.firmware.games.labyrinth.board import treasure
from steinreich.firmware.games.labyrinth.steps import WALKING
from steinreich.firmware.tunes import LAND_TUNE
from steinreich.firmware.ui.motion import arc, between, during, still
from steinreich.firmware.ui.redraw import EVERYTHING, NOTHING, OVERLAY
from steinreich.firmware.ui.theme import PANEL, X2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.core.labyrinth.view import View
    from steinreich.firmware.games.labyrinth.play import Screen as PlayScreen
    from steinreich.firmware.protocols import Animation

_SLIDE_MS = const(200)
_BREATH_MS = const(160)
_STEP_MS = const(120)
_LONGEST_WALK_MS = const(800)
_FLIGHT_MS = const(400)


def slide(play: "PlayScreen") -> "Animation":
    """The line of the staged shift glides into its place, and pushes a tile off its far end."""
    board, position = play.board, play.preview
    cells = list(maze.line(play.arrow))
    left, top = board.x(cells[0]), board.y(cells[0])
    across, down = board.x(cells[1]) - left, board.y(cells[1]) - top
    right, bottom = play.panel.left - board.size, board.g.bottom - board.size  # no tile covers the panel or the hints
    spare_x, spare_y = play.panel.where(SPARE)
    riders = [seat for seat in range(position.seats) if position.pawns[seat] in cells]

    def draw(progress: int) -> None:
        board.g.rect(spare_x, spare_y, board.size, board.size, 0 if board.night else PANEL)  # the spare has left
        lag_x, lag_y = between(-across, 0, progress), between(-down, 0, progress)
        for index in (SIDE, 0, 1, 2, 3, 4, 5, 6):  # the tiles at the ends come first, as they may have to tuck under
            place = cells[index] if index < SIDE else SPARE
            x, y = min(right, left + index * across + lag_x), min(bottom, top + index * down + lag_y)
            board.tile(position.paths[place], position.treasures[place], x, y)
        for seat in riders:
            board.piece(position, play.emblems, seat, lag_x, lag_y)

    yield NOTHING  # loading this module has used up the first frame's time
    yield from _move(play, _SLIDE_MS, draw)


def turn(play: "PlayScreen", after: "View") -> "Animation":
    """What has not yet been seen of the saved turn that led to `after`."""
    end = after.pawns[play.seat]
    if play.sliding:
        yield from still(_BREATH_MS)
        yield from slide(play)
        play.app.power.beep(LAND_TUNE)
    yield from _walk(play, end)
    if after.walk_find:
        yield from _fly(play, after.walk_find, end)
    yield from still(_BREATH_MS)


def _move(play: "PlayScreen", ms: int, draw: "Callable[[int], None]") -> "Animation":
    play.actor = draw
    for progress in during(ms):
        play.progress = progress
        yield OVERLAY


def _walk(play: "PlayScreen", end: int) -> "Animation":
    """The pawn is lifted off the table and follows its route, leaving dots behind."""
    board, position, seat = play.board, play.preview, play.seat
    start = position.pawns[seat]
    route = maze.route(position.paths, start, end) + [end]
    steps = len(route) - 1

    def draw(progress: int) -> None:
        done, pixels = divmod(between(0, steps * board.size, progress), board.size)
        here, ahead = route[done], route[min(done + 1, steps)]
        board.dots(position, route[:done])
        x = board.x(here) + (board.x(ahead) - board.x(here)) * pixels // board.size
        y = board.y(here) + (board.y(ahead) - board.y(here)) * pixels // board.size
        board.piece(position, play.emblems, seat, x - board.x(start), y - board.y(start))

    play.step, play.sliding, play.trail = WALKING, False, []
    play.actor, play.progress, play.lifted = draw, 0, seat
    yield EVERYTHING
    yield from still(_BREATH_MS)
    if steps:
        yield from _move(play, min(_LONGEST_WALK_MS, steps * _STEP_MS), draw)


def _fly(play: "PlayScreen", found: int, cell: int) -> "Animation":
    """The treasure rises from its tile and lands on the large card."""
    board, walker, arrived = play.board, play.actor, play.progress
    left, top, width, height = play.panel.box
    half = board.size - 2 * board.inset  # of the treasure at twice its size
    from_x, from_y = board.x(cell) + board.size // 2, board.y(cell) + board.size // 2

    def draw(progress: int) -> None:
        if walker:
            walker(arrived)
        x = between(from_x, left + width // 2, progress)
        y = between(from_y, top + height // 2, progress) - arc(board.size, progress)
        treasure(board.g, found, x - half, max(0, y - half), X2)

    return _move(play, _FLIGHT_MS, draw)
