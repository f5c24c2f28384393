"""Lists what stands still all through a turn: the mat and the players' panels. It is loaded only for that."""

from steinreich.core.compat import const
from steinreich.core.steinreich.facts import FACTS
from steinreich.core.steinreich.layout import BLUE_CAVE, EMPTY, FACES, MOST_SHAPES, NOWHERE, STAR, SUN
from steinreich.core.steinreich.view import face_token, face_tool
from steinreich.firmware.games.steinreich.board import FLOORS, WALLS
from steinreich.firmware.games.steinreich.frames import NO_TINT
from steinreich.firmware.games.steinreich.panel import COLLECTION
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CENTER, CREAM, EDGE, GOLD, MUTED, NIGHT, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.games.steinreich.board import Board
    from steinreich.firmware.games.steinreich.panel import Panel
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

_LAST_TURNS = const(2)  # in which an opponent's name gives way to the count, for it matters who moves last


def draw_mat(board: "Board", view: "View", hidden: int = NOWHERE) -> None:
    """The rim space `hidden` is drawn without its token."""
    g = board.g
    size = board.size
    if len(view.squares) + len(board.spaces) + len(board.floors) <= MOST_SHAPES:  # else there is no room for walls
        _draw_floors(board, view, WALLS, 1)
    _draw_floors(board, view, FLOORS, 0)
    sprite, piece_on = g.sprite, view.piece  # looked up once, for there are many places
    left, top, columns = board.left, board.top, board.columns
    inset = size // 3
    for cell in view.squares:
        x = left + cell % columns * size
        y = top + cell // columns * size
        piece = piece_on(cell)
        if piece != EMPTY and cell != hidden:
            sprite("gem", x, y, piece)
        else:
            area = view.area(cell)
            sprite("dots", x + inset, y + inset, area - BLUE_CAVE, 0, WALLS[area])
    for i, cell in enumerate(board.spaces):
        x = left + cell % columns * size
        y = top + cell // columns * size
        piece = piece_on(cell)
        if piece != EMPTY and cell != hidden:
            sprite("tool", x, y, piece)
        else:
            sprite("space", x + 1, y + 1, board.arrows[i], board.turnings[i])
    for seat in (0, 1):
        if view.companion(seat):
            board.put("companion", view.companion(seat), board.session.emblem(seat))


def _draw_floors(board: "Board", view: "View", colours: "tuple[int, ...]", grow: int) -> None:
    floors, size = board.floors, board.size
    for i in range(0, len(floors), 2):
        cell = floors[i]
        width, height = floors[i + 1] * size + 2 * grow, size + 2 * grow
        board.g.rect(board.x(cell) - grow, board.y(cell) - grow, width, height, colours[view.area(cell)])


def draw_panel(panel: "Panel", view: "View", seat: int) -> None:
    """All of a player's panel but the score."""
    g = panel.g
    small = g.small
    x = panel.side
    y = panel.top(seat)
    width = g.width - x
    g.rect(x, y, width, 49 if small else 103, PANEL, 3)
    if seat == view.seat:  # four lines, since a frame would have all that it encloses sent again
        for edge in (0, 1):
            g.rect(x + 2, y + edge * (48 if small else 102), width - 4, 1, GOLD)
            g.rect(x + edge * (width - 2), y + 1, 2, 47 if small else 101, GOLD)
    portrait(g, panel.session, seat, x + 3, y + 2 - small)
    turns = view.turns_left(seat)
    words = tr("turns_left", turns) if panel.session.human(seat) or turns <= _LAST_TURNS else panel.session.name(seat)
    g.text(words, x + width - 4, y + (3 if small else 14), MUTED, RIGHT_ALIGNED)
    if not view.companion(seat):
        across, down = panel.companion_at(seat)
        g.sprite("companion", across, down, panel.session.emblem(seat))
    _draw_hand(panel, view, seat)
    _draw_collection(panel, view, seat)


def _draw_hand(panel: "Panel", view: "View", seat: int) -> None:
    """Each kind of token with its two faces joined, and how many are left."""
    g = panel.g
    hand = view.hand(seat)
    for face in range(FACES):
        x, y, count = panel.face_x(face), panel.face_y(seat, face), hand[face_token(face)]
        if face % 2 == 0 and not g.small:
            g.rect(x - 1, y - 1, 18, 48 if g.touch else 34, EDGE if count else NIGHT, 8)
        g.sprite("tool", x, y, face_tool(face), 0, NO_TINT if count else EDGE)
        if face % 2:
            x, y = (x + 16, y - 1) if g.small else (x + 8, y - 14 if g.touch else y + 18)
            g.text(tr("token_count", count), x, y, CREAM if count else MUTED, CENTER)


def _draw_collection(panel: "Panel", view: "View", seat: int) -> None:
    """Crystals to beryls; below them the celestites, underlined once they make a set, and the amethysts."""
    g = panel.g
    counts = view.collection(seat)
    counts.append(len(view.amethysts(seat)))  # at AMETHYST_MINI
    for kind in COLLECTION:
        x, y = panel.tile_at(seat, kind)
        g.sprite("mini", x, y, kind, 0, NO_TINT if counts[kind] else EDGE)
        if counts[kind]:
            g.number(counts[kind], x + 8, y - 3 + g.small)
    if view.sets(seat):
        (left, y), (right, _) = panel.tile_at(seat, SUN), panel.tile_at(seat, STAR)
        g.rect(left, y + 9 - g.small, right + 7 - left, 1, GOLD)


def draw_first_game(panel: "Panel", scores: dict[str, int]) -> None:
    """In a match's second game, what each character brings from the first. It lies in the mat's bare corner."""
    g = panel.g
    icon, pitch = (14, 34) if g.small else (22, 48)
    y = g.bottom - icon - 1
    g.text(tr("second_game_label"), panel.side - 4, y - g.line, GOLD, RIGHT_ALIGNED)
    for seat in (0, 1):
        emblem = panel.session.emblem(seat)
        x = panel.side - (2 - emblem) * pitch
        portrait(g, panel.session, seat, x, y)
        g.text(b"+%d" % scores.get(str(emblem), 0), x + icon + 1, y + (icon - g.line) // 2)


def portrait(g: "Canvas", session: "Session", seat: int, x: int, y: int, style: int = 0) -> None:
    """The character that a person plays, or the face of one of the ladder's opponents."""
    if session.human(seat):
        g.sprite("emblem", x, y, session.emblem(seat), style)
    else:
        g.sprite("face%d" % (FACTS.ladder.index(session.seats[seat].level) + 1), x, y, 0, style)
