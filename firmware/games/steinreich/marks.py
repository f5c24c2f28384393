"""The two things that are marked on the mat, and must never be mistaken for each other.

The last move is solid and violet, and shows until the next player's first press. A plan is a ghost with dotted lines.
"""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import NOWHERE, ROCK, WILD
from steinreich.firmware.games.steinreich.frames import LEFT_MARK, TAKEN_MARK, WARNING_MARK
from steinreich.firmware.ui.theme import CREAM, NIGHT, VIOLET, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import Turn, View
    from steinreich.firmware.games.steinreich.board import Board
    from steinreich.firmware.games.steinreich.play import Screen as Table

_ITEMS_TO_FOLLOW = const(20)  # the cursor, the remarks and more


def last_move(board: "Board", view: "View", turn: "Turn") -> None:
    """The piece in a thick frame with an arrow, and the tiles that it took dimmed in thin ones."""
    for square, kind in zip(turn.taken, turn.tiles):
        if board.g.room() > _ITEMS_TO_FOLLOW and square not in (view.companion(0), view.companion(1)):
            board.put("gem", square, kind)
            board.fade(view, square)
            board.box(square, VIOLET)
    if turn.origin != NOWHERE:
        board.corners(turn.origin, VIOLET)
        board.box(view.companion(1 - view.turns % 2), VIOLET, 1)
    board.box(turn.target, VIOLET, 2)
    for down, beside in (True, turn.target - board.columns), (False, turn.target + board.columns):
        if board.columns <= beside < board.columns * (view.height() - 1) and view.area(beside) == ROCK:
            pointer(board, turn.target, VIOLET, down)  # only where it hides nothing
            break


def pointer(board: "Board", cell: int, colour: int, down: bool) -> None:
    """An arrow above a cell or below it. It has an outline, since it may stand on a gem."""
    size = board.size
    x, y = board.x(cell), board.y(cell) + (-size if down else size + 4)
    board.g.triangle(x - 2, y - (1 if down else 3), size + 4, size + 1, NIGHT, down)
    board.g.triangle(x, y, size, size - 3, colour, down)


def plan(play: "Table") -> None:
    """The turn that is being entered: a descent, the piece with its sight, and what that would collect or leave."""
    board, view = play.board, play.view
    if play.staged and view.companion(view.seat) not in (NOWHERE, play.preview.companion(view.seat)):
        board.fade(view, view.companion(view.seat))
        board.ghost(view, play.preview.companion(view.seat), WILD)
    if play.picker and play.picker.wide:
        return
    for end in view.reach(play.cell):
        if end != play.cell:
            board.beam(play.cell, end, CREAM)
    if play.tool is not None:
        board.ghost(view, play.cell, play.tool)
    for square in play.taking:
        if board.g.room() > _ITEMS_TO_FOLLOW:
            board.put("mark", square, TAKEN_MARK, WHITE)
    for square in () if play.spotting else sorted(play.left):
        if board.g.room() > _ITEMS_TO_FOLLOW:
            board.put("mark", square, LEFT_MARK)


def warnings(board: "Board", squares: bytes) -> None:
    for square in squares:
        if board.g.room() > 2 * _ITEMS_TO_FOLLOW:
            board.put("mark", square, WARNING_MARK)
