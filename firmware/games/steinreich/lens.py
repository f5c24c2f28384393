"""On the small screen a gem is too small to read, so the cursor's line of sight is shown again, magnified."""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import EMPTY, WILD
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import GOLD, MUTED, NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.entry import Entry
    from steinreich.firmware.ui.canvas import Canvas

_SIZE = const(16)
_COLUMNS = const(6)
_ROWS = const(3)


def draw_card(g: "Canvas", entry: "Entry") -> None:
    """It lies over the waiting player's panel."""
    left, top = entry.play.board.side, entry.play.panel.top(1 - entry.view.seat)
    g.card(left, top, g.width - left, _ROWS * _SIZE + 1, NIGHT)
    g.frame(left, top, g.width - left, _ROWS * _SIZE + 1, MUTED, 3)


def draw(g: "Canvas", entry: "Entry", pointed_at: int, ends: list[int]) -> None:
    """First the piece, if one is chosen, then each tile that it sees up to the `ends` of its sight."""
    preview, tool = entry.preview, entry.tool
    left, top = entry.play.board.side + 2, entry.play.panel.top(1 - preview.seat)
    piece_on = preview.piece
    squares = []
    for end, step in zip(ends, preview.sides):
        for square in range(entry.cell + step, end, step):
            if piece_on(square) != EMPTY:
                squares.append(square)
    if len(squares) < (_ROWS - 1) * _COLUMNS:
        g.text(tr("lens_caption" if squares else "lens_nothing"), left + 2, top + 2, MUTED)
        top += _SIZE - 2
    if tool == WILD:
        g.sprite("lens_companion", left, top, entry.play.session.emblem(preview.seat))
        if entry.view.piece(entry.cell) != EMPTY:  # it takes the tile that it lands on
            g.sprite("mini", left + _SIZE // 2, top + _SIZE // 2, entry.view.piece(entry.cell))
    elif tool is not None:
        g.sprite("lens_tool", left, top, tool)
    taking = list(entry.taking)
    for place in range(1, min(len(squares) + 1, _ROWS * _COLUMNS)):
        square = squares[place - 1]
        x, y = left + place % _COLUMNS * _SIZE, top + place // _COLUMNS * _SIZE
        if square == pointed_at or square in taking:
            g.frame(x, y, _SIZE, _SIZE, GOLD if square == pointed_at else WHITE, 2, 2)
        g.sprite("lens_gem", x, y, piece_on(square))
