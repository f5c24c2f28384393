"""Any gem, with who sees it and what is missing."""

from steinreich.core.steinreich.layout import EMPTY, GEODE, NOWHERE, STAR, TOOL_KINDS, WILD
from steinreich.core.steinreich.sight import companions_side, different_tools
from steinreich.core.steinreich.view import POINTS
from steinreich.firmware.games.steinreich.steps import PLACE
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import EVERYTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, GREEN, MUTED, PANEL, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Box, Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


def verdict(view: "View", square: int) -> tuple[str, list[int]]:
    """A text's name and the tools that go with it, for the deciding seat."""
    found = bytearray(len(view.squares))

    def takes(space: int, tool: int) -> bool:
        count = view.collectable(found, space, tool)
        return square in list(found[:count])

    if takes(NOWHERE, WILD):
        return "is_ready", []
    watchers = view.reach(square)
    free = [space for space in watchers if view.piece(space) == EMPTY]
    enough = [tool for tool in range(TOOL_KINDS) if any(takes(space, tool) for space in free)]
    if enough:
        return "needs_one", enough
    if view.companion(view.seat) == NOWHERE and any(at == square or takes(at, WILD) for at in view.landings()):
        return "companion_takes", []

    def missing(spaces: list[int]) -> list[int]:
        return [tool for tool in range(TOOL_KINDS) if tool not in map(view.piece, spaces)]

    beyond = companions_side(view, square, view.seat)
    others = [space for space in watchers if space != beyond]
    room = len([space for space in free if space != beyond])
    if beyond is not None and len(different_tools(view, others)) + room >= TOOL_KINDS - 1:
        return "needs_two_beside_companion", missing(others)
    return ("needs_all" if len(missing(watchers)) <= len(free) else "needs_companion"), missing(watchers)


class Screen(Base):
    scopes = ("steinreich_menu",)

    def __init__(self, play: "Table") -> None:
        super().__init__(play.app)
        self.board = play.board
        self.panel = play.panel
        self._view = view = play.view
        if play.entry and play.entry.step == PLACE:  # it may have staged a descent
            self._view = view = play.entry.preview
        self._cells = cells = [cell for cell in view.squares if view.piece(cell) != EMPTY] or [view.squares[0]]
        xs = bytes([cell % view.width for cell in cells])
        ys = bytes([cell // view.width for cell in cells])
        self.picker = Picker(xs, ys, len(cells) // 3, not play.app.buttons.dpad)

    def key(self, key: int) -> "Redraw":
        if self.picker.key(key):
            return EVERYTHING if key in (OK, BACK) else OVERLAY
        if key in (OK, BACK, MENU):
            self.app.screens.pop()
        return EVERYTHING

    def spot(self, index: int) -> "Box":
        return self.board.spot(self._cells[index])

    def hints(self) -> "Hints":
        return ((NEXT, "move"), (OK, "choose" if self.picker.wide else "done"), (BACK, "back"))

    def draw(self, g: "Canvas") -> None:
        from steinreich.firmware.games.steinreich import table

        board = self.board
        table.draw_mat(board, self._view)
        top = 13 if g.small else 1 if g.touch else 16
        g.rect(board.side, top, g.width - board.side, g.bottom - top - 1, PANEL, 3)

    def status(self, g: "Canvas") -> None:
        self.panel.prompt(tr("inspect"))

    def overlay(self, g: "Canvas") -> None:
        board = self.board
        view = self._view
        picker = self.picker
        if picker.wide:
            for i in range(picker.first, picker.end):
                board.box(self._cells[i], WHITE, 1)
            return
        square = self._cells[picker.index]
        kind = view.piece(square)
        for space in view.reach(square):
            board.beam(square, space, GOLD if view.piece(space) != EMPTY else MUTED)
            board.corners(space, CREAM)
        if companions_side(view, square, view.seat) is not None:
            board.beam(square, view.companion(view.seat), GOLD)
            board.box(view.companion(view.seat), GOLD, 1)
        board.cursor(square)
        if kind != EMPTY:
            self._describe(g, square, kind)

    def _describe(self, g: "Canvas", square: int, kind: int) -> None:
        board = self.board
        view = self._view
        size = board.size
        middle = (board.side + g.width) // 2
        width = g.width - board.side - 4
        y = 15 if g.small else 7 if g.touch else 22
        name = max(0, kind - STAR)  # the celestites share the first
        g.text(tr("tile%d" % name), middle, y, GOLD, CENTER)
        g.text(tr("a_secret") if kind == GEODE else tr("points", POINTS[kind]), middle, y + g.line, MUTED, CENTER)
        x = middle - size // 2
        y += 2 * g.line + size + (2 if g.small else 14)
        g.sprite("gem", x, y, kind)
        beyond, emblem = companions_side(view, square, view.seat), board.session.emblem(view.seat)
        pitch = size + (1 if g.small else 4)
        for side, space in enumerate(view.reach(square)):  # left, right, top, bottom
            across = x + (-pitch, pitch, 0, 0)[side]
            down = y + (0, 0, -pitch, pitch)[side]
            if space == beyond and view.piece(space) != EMPTY:  # that side counts once, for either of them
                g.sprite(
                    "companion", across + (pitch if across == x else 0), down - (pitch if down == y else 0), emblem
                )
            if view.piece(space) != EMPTY:
                g.sprite("tool", across, down, view.piece(space))
            elif space == beyond:
                g.sprite("companion", across, down, emblem)
            else:
                g.sprite("space", across + 1, down + 1)
        words, tools = verdict(view, square)
        y += 2 * pitch + (0 if g.small else 8)
        y = g.paragraph(tr(words), board.side + 2, y, width, CREAM if tools else GREEN, CENTER) + 3
        for i, tool in enumerate(tools):
            g.sprite("tool", middle + (2 * i - len(tools)) * (size + 2) // 2 + 1, y, tool)
