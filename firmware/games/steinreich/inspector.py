"""Any gem, with who sees it and what is missing."""

from steinreich.core.steinreich.position import GEODE, POINTS
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import EVERYTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, GREEN, MUTED, PANEL, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.position import Position
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


def verdict(view: "Position", square: int) -> tuple[str, list[int]]:
    """A text's name and the tools that go with it, for the deciding seat."""
    found = bytearray(len(view.squares))

    def takes(space: int, tool: int) -> bool:
        count = view.collectable(found, space, tool)
        return square in list(found[:count])

    if takes(0, 0):
        return "is_ready", []
    watchers = view.reach(square)
    free = [space for space in watchers if view.piece(space) < 0]
    enough = [tool for tool in range(3) if any(takes(space, tool) for space in free)]
    if enough:
        return "needs_one", enough
    missing = [tool for tool in range(3) if all(view.piece(space) != tool for space in watchers)]
    return ("needs_all" if len(missing) <= len(free) else "needs_companion"), missing


class Screen(Base):
    scopes = ("steinreich_menu",)

    def __init__(self, play: "Table") -> None:
        super().__init__(play.app)
        self._mat = play.mat
        self._view = view = play.view
        self._cells = cells = [cell for cell in view.squares if view.piece(cell) >= 0] or [view.squares[0]]
        xs = bytes([cell % view.width for cell in cells])
        ys = bytes([cell // view.width for cell in cells])
        self.picker = Picker(xs, ys, len(cells) // 3, not play.app.buttons.dpad)

    def key(self, key: int) -> "Redraw":
        if self.picker.key(key):
            return EVERYTHING if key in (OK, BACK) else OVERLAY
        if key in (OK, BACK, MENU):
            self.app.screens.pop()
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((NEXT, "move"), (OK, "choose" if self.picker.wide else "done"), (BACK, "back"))

    def draw(self, g: "Canvas") -> None:
        mat = self._mat
        mat.draw(self._view)
        top = 13 if g.small else 16
        mat.prompt(tr("inspect"))
        g.rect(mat.side, top, g.width - mat.side, g.bottom - top - 1, PANEL, 3)

    def overlay(self, g: "Canvas") -> None:
        mat = self._mat
        view = self._view
        picker = self.picker
        if picker.wide:
            for i in range(picker.first, picker.end):
                mat.box(self._cells[i], WHITE, 1)
            return
        square = self._cells[picker.index]
        kind = view.piece(square)
        for space in view.reach(square):
            mat.beam(square, space, GOLD if view.piece(space) >= 0 else MUTED)
            mat.corners(space, CREAM)
        mat.cursor(square)
        if kind >= 0:
            self._describe(g, square, kind)

    def _describe(self, g: "Canvas", square: int, kind: int) -> None:
        mat = self._mat
        view = self._view
        size = mat.size
        middle = (mat.side + g.width) // 2
        width = g.width - mat.side - 4
        y = 15 if g.small else 22
        g.text(tr("tile%d" % max(0, kind - 2)), middle, y, GOLD, CENTER)
        g.text(tr("a_secret") if kind == GEODE else tr("points", POINTS[kind]), middle, y + g.line, MUTED, CENTER)
        x = middle - size // 2
        y += 2 * g.line + size + (2 if g.small else 14)
        g.sprite("gem", x, y, kind)
        companion = view.companion(view.seat)
        pitch = size + (1 if g.small else 4)
        for side, space in enumerate(view.reach(square)):  # left, right, top, bottom
            across = x + (-pitch, pitch, 0, 0)[side]
            down = y + (0, 0, -pitch, pitch)[side]
            step = (-1, 1, -view.width, view.width)[side]
            if view.piece(space) >= 0:
                g.sprite("tool", across, down, view.piece(space))
            elif companion in range(square + step, space, step):
                g.sprite("companion", across, down, mat.session.emblem(view.seat))
            else:
                g.sprite("mark", across, down, 0, 0, MUTED)
        words, tools = verdict(view, square)
        y += 2 * pitch + (0 if g.small else 8)
        y = g.paragraph(tr(words), mat.side + 2, y, width, CREAM if tools else GREEN, CENTER) + 3
        for i, tool in enumerate(tools):
            g.sprite("tool", middle + (2 * i - len(tools)) * (size + 2) // 2 + 1, y, tool)
