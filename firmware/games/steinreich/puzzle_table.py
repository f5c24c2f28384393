"""Lists what stands still in a puzzle: the mat, the hint's frames, the panels and the Professor's card."""

from steinreich.core.match import PERSON
from steinreich.core.steinreich.puzzle_layout import ENDGAME, HAUL
from steinreich.firmware.games.steinreich import table
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CREAM, GOLD, MUTED, NIGHT, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.puzzle_play import Screen as Table
    from steinreich.firmware.ui.canvas import Canvas


def draw(g: "Canvas", play: "Table") -> None:
    board, puzzle = play.board, play.puzzle
    play.app.buttons.poll()
    table.draw_mat(board, play.view, play.hidden)
    play.app.buttons.poll()
    table.draw_panel(play.panel, play.view, puzzle.seat)
    for cell in b"" if play.tried else play.hinted:  # the frames are bold, to stand out among gems
        x, y = board.x(cell), board.y(cell)
        g.frame(x - 3, y - 3, board.size + 6, board.size + 6, NIGHT, 3)
        g.frame(x - 2, y - 2, board.size + 4, board.size + 4, GOLD, 2, 2)
    play.app.buttons.poll()
    if play.talking:
        _draw_card(g, play)
    else:
        _draw_professors_panel(play)
        x, y = board.side - 4, g.bottom - g.line - 1
        g.text(play.number, x, y - g.line, MUTED, RIGHT_ALIGNED)
        g.text(tr("kind_name%d" % puzzle.kind), x, y, GOLD, RIGHT_ALIGNED)


def _draw_professors_panel(play: "Table") -> None:
    """A computer's seat would show one of the ladder's opponents, so hers is drawn as a person's."""
    seat = 1 - play.puzzle.seat
    professor = play.session.seats[seat]
    level, professor.level = professor.level, PERSON
    table.draw_panel(play.panel, play.view, seat)
    professor.level = level


def _words(play: "Table") -> bytes:
    if play.card:
        return tr(play.card[0], *play.card[1])
    if play.puzzle.kind != ENDGAME:
        return tr("task_haul" if play.puzzle.kind == HAUL else "task_safe")
    from steinreich.core.steinreich.puzzle_verdict import standing

    return tr("task_endgame", *standing(play.view_of(play.puzzle.seat)))


def _draw_card(g: "Canvas", play: "Table") -> None:
    """It takes the place of the Professor's panel, and of the mat's bare corner."""
    x, y = (110, 75) if g.small else (194, 145)
    g.rect(x, y, g.width - x, g.bottom - y - 1, CREAM, 3)
    if not g.small:
        g.sprite("emblem", 296, y - 23, 1)
        g.text(play.number, 292, y - 16, MUTED, RIGHT_ALIGNED)
    g.paragraph(_words(play), x + 4, y + (2 if g.small else 6), g.width - x - 8, NIGHT)
