"""The pictures of the rule pages, built from the game's own tiles."""

from steinreich.core.compat import const
from steinreich.core.labyrinth.layout import BY_DAY, BY_NIGHT, DAY_TREASURES, LEFT_EDGE, RIGHT_EDGE, SIDE
from steinreich.firmware.games.labyrinth.board import CROSSED_OUT, FLOOR, HOMES, LIT, Board, treasure
from steinreich.firmware.ui.theme import BOLD, CENTER, GOLD, MUTED, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas

# The rule pages. The last one, on scoring, follows these.
_AIM_PAGE = const(1)
_SHIFT_PAGE = const(2)
_PUSHED_OFF_PAGE = const(3)
_WALK_PAGE = const(4)
_CARDS_PAGE = const(5)
_CHILDREN_PAGE = const(6)
_GLOW_PAGE = const(7)

# A corner of a maze, 3 by 2: its paths and treasures before and after the lower row is pushed to the right.
_BEFORE = (b"\x06\x0a\x06\x0b\x09\x05", b"\0\0\x01\0\x13\0")
_AFTER = (b"\x06\x0a\x06\x03\x0b\x09", b"\0\0\x01\0\0\x13")
_AT_NIGHT = (_AFTER[0], b"\0\x22\x01\x19\0\x13")


def _maze(board: Board, tiles: tuple[bytes, bytes], pawn: int, floor: tuple[int, int] = FLOOR) -> None:
    paths, treasures = tiles
    for i in range(len(paths)):
        cell = i // 3 * SIDE + i % 3
        board.tile(paths[i], treasures[i], board.x(cell), board.y(cell), floor)
    board.pawn(0, board.x(pawn), board.y(pawn), pawn == 2)


def _arrow(board: Board, side: int, cell: int, colour: int) -> None:
    x, y = board.beside(side, board.x(cell), board.y(cell))
    board.pointer(side, x, y, colour)


def _cards(board: Board, cards: bytes, notes: bytes = b"") -> None:
    """Three cards in the room of a maze; 0 is the coin."""
    g, size = board.g, board.size
    for i in range(3):
        x, y = board.x(i), board.top + size // 3
        if cards[i]:
            g.rect(x + 1, y, size - 2, size, LIT[BY_NIGHT if cards[i] > DAY_TREASURES else BY_DAY], 2)
            treasure(g, cards[i], x + board.inset, y + board.inset)
        else:
            g.fit("coin_picture", x, y, size, size)
            g.text(b"?", x + size // 2, y + (size - g.line + 1) // 2, NIGHT, CENTER)
        g.text(notes[i : i + 1], x + size // 2, y + size + 1, GOLD, CENTER | BOLD)


def _scene(board: Board, page: int, second: bool) -> None:
    g = board.g
    if page == _AIM_PAGE:
        _maze(board, _AFTER, 2 if second else 0)
        if second:
            board.pawn(0, board.left, board.top, False, HOMES[0])
        board.cursor(0 if second else 2)
    elif page == _SHIFT_PAGE:
        _maze(board, _AFTER if second else _BEFORE, 0)
        if second:
            board.cursor(7)
        else:
            _arrow(board, LEFT_EDGE, 7, GOLD)
    elif page == _PUSHED_OFF_PAGE:
        _maze(board, _AFTER if second else _BEFORE, 7 if second else 9)
        _arrow(board, LEFT_EDGE, 7, MUTED if second else GOLD)
        _arrow(board, RIGHT_EDGE, 9, CROSSED_OUT if second else MUTED)
    elif page == _WALK_PAGE:
        _maze(board, _AFTER, 2 if second else 0, LIT)
    elif page in (_CARDS_PAGE, _CHILDREN_PAGE) and not second:
        _cards(board, b"\x01\x13\x0e")
        for i in (1, 2) if page == _CARDS_PAGE else ():
            x, y = board.x(i), board.top + board.size // 3
            g.rect(x + 1, y, board.size - 2, board.size, MUTED, 2)
            g.text(b"?", x + board.size // 2, y + (board.size - g.line + 1) // 2, NIGHT, CENTER)
    elif page in (_CARDS_PAGE, _CHILDREN_PAGE):
        _maze(board, _AFTER, 0)
        for cell in (2, 9) if page == _CHILDREN_PAGE else ():
            board.mark(board.x(cell), board.y(cell))
        if page == _CARDS_PAGE:
            board.cursor(2)
    elif page == _GLOW_PAGE:
        board.night = BY_NIGHT if second else BY_DAY
        _maze(board, _AT_NIGHT if second else _AFTER, 0)
    elif second:
        _cards(board, b"\x01\x19\0", b"12+")
    else:
        g.fit("house_picture", board.left, board.top, 3 * board.size, 2 * board.size)


def draw(g: "Canvas", page: int, x: int, y: int, width: int, height: int) -> None:
    """Two scenes, side by side or one above the other, with an arrow between them."""
    board = Board(g)
    across, down = 3 * board.size, 2 * board.size
    for second in (False, True):
        if g.small:
            board.left, board.top = x + (width - across) // 2, y + 6 + second * (height - down - 12)
        else:
            board.left, board.top = x + 30 + second * (width - across - 60), y + (height - down) // 2
        _scene(board, page, second)
    g.text(b"\x83" if g.small else b"\x8a", x + width // 2, y + (height - g.line) // 2, MUTED, CENTER)
