"""What everybody watches: a line sliding in, a computer's shift, and a pawn's walk."""

from steinreich.core.compat import const
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.layout import SHIFT, SPARE
from steinreich.core.labyrinth.view import shift_parts
from steinreich.firmware.games.labyrinth.steps import FINDING, SHIFTING, WALKING
from steinreich.firmware.tunes import COLLECT_TUNE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.labyrinth.view import Position
    from steinreich.firmware.games.labyrinth.board import Board
    from steinreich.firmware.games.labyrinth.play import Screen as PlayScreen
    from steinreich.firmware.protocols import Task

_SLIDE_FRAMES = const(4)
_FRAME_MS = const(25)
_STEP_MS = const(70)
_PAUSE_MS = const(500)
_FOUND_MS = const(1300)


def slide(play: "PlayScreen") -> "Task":
    """The line of the staged shift glides into its place."""
    board = play.board
    play.trail = []
    board.moving = cells = list(maze.line(play.arrow))
    for frames_left in range(_SLIDE_FRAMES - 1, 0, -1):
        board.lag_x = (board.x(cells[1]) - board.x(cells[0])) * frames_left // _SLIDE_FRAMES
        board.lag_y = (board.y(cells[1]) - board.y(cells[0])) * frames_left // _SLIDE_FRAMES
        yield _FRAME_MS
    board.moving = []


def draw_line(board: "Board", position: "Position") -> None:
    """The sliding line, which `Board.draw` leaves out, and one step beyond it the tile that it is pushing off."""
    cells = board.moving
    x, y = board.x(cells[0]) - board.lag_x, board.y(cells[0]) - board.lag_y
    for place in cells + [SPARE]:
        board.tile(position.paths[place], position.treasures[place], x, y)
        x += board.x(cells[1]) - board.x(cells[0])
        y += board.y(cells[1]) - board.y(cells[0])


def show(play: "PlayScreen", action: int) -> "Task":
    """Point at a computer's arrow, and then shift. Its walk is shown like a person's, once it is saved."""
    if play.view.step == SHIFT:
        play.arrow, quarters = shift_parts(action)
        play.step = SHIFTING
        yield _PAUSE_MS
        play.stage_shift(quarters)
        yield from slide(play)
        yield _PAUSE_MS


def walk(play: "PlayScreen") -> "Task":
    """The screen catches up with a turn that has been saved, and then play goes on."""
    seat, pawns, was_day = play.seat, play.preview.pawns, not play.view.night
    end = play.view_of().pawns[seat]
    play.step = WALKING
    play.board.moving = []
    play.trail = []
    for cell in maze.route(play.preview.paths, pawns[seat], end)[1:] + [end]:
        play.trail.append(pawns[seat])
        pawns[seat] = cell
        yield _STEP_MS
    play.found = play.view_of().walk_find
    if play.found:
        play.step = FINDING
        play.view.left[seat] -= 1  # the panel counts it now, ahead of the next view
        play.app.power.beep(COLLECT_TUNE)
    yield _FOUND_MS if play.found else _PAUSE_MS
    play.advance()
    if was_day and play.view.night:
        from steinreich.firmware.screens import notice

        play.app.screens.push(notice.Screen(play.app, "night_falls"))
