"""What stands still in a puzzle: the mat, the hint's frames, the panels, and the marks of the last move."""

from steinreich.core.match_layout import PERSON
from steinreich.core.steinreich.scoring import worth_of_first
from steinreich.firmware.games.steinreich import table
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import GOLD, GREEN, MUTED, NIGHT, RED, RIGHT_ALIGNED, VIOLET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.puzzle_play import Screen as Table
    from steinreich.firmware.ui.canvas import Canvas


def bonus(play: "Table") -> int:
    """What the solver's amethysts add to their score."""
    seat = play.puzzle.seat
    view = play.game.view(seat)
    return worth_of_first(view, seat, len(view.amethysts(seat)))


def draw(g: "Canvas", play: "Table") -> None:
    board, puzzle = play.board, play.puzzle
    play.app.buttons.poll()
    table.draw_mat(board, play.view)
    play.app.buttons.poll()
    table.draw_panel(play.panel, play.view, puzzle.seat)
    for cell in b"" if play.tried else play.hinted:  # the frames are bold, to stand out among gems
        x, y = board.x(cell), board.y(cell)
        g.frame(x - 3, y - 3, board.size + 6, board.size + 6, NIGHT, 3)
        g.frame(x - 2, y - 2, board.size + 4, board.size + 4, GOLD, 2, 2)
    play.app.buttons.poll()
    if not (play.talking and play.tried):  # an answer's card covers this until the mat is listed again
        _draw_professors_panel(play)
        x, y = board.side - 4, g.bottom - g.line - 1
        g.text(puzzle.number, x, y - g.line, MUTED, RIGHT_ALIGNED)
        g.text(tr("kind_name%d" % puzzle.kind), x, y, GOLD, RIGHT_ALIGNED)


def draw_status(g: "Canvas", play: "Table") -> None:
    """The last move, and what has come of the try."""
    panel, turn, mover = play.panel, play.latest, 1 - play.view.turns % 2
    play.board.last_move(play.view, turn)
    panel.remark(tr("took" if turn.taken else "took_none", play.short_name(mover)), turn.tiles, VIOLET)
    if not play.talking:
        panel.prompt(tr("thinks", play.short_name(1 - play.puzzle.seat)))
    elif play.right:
        panel.prompt(tr("starred" if play.starred else "solved"), GREEN)
    else:
        panel.prompt(tr("not_best"), RED)


def _draw_professors_panel(play: "Table") -> None:
    """A computer's seat would show one of the ladder's opponents, so hers is drawn as a person's."""
    seat = 1 - play.puzzle.seat
    professor = play.session.seats[seat]
    level, professor.level = professor.level, PERSON
    table.draw_panel(play.panel, play.view, seat)
    professor.level = level
