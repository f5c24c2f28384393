"""A scene is what the play screen shows and asks at one stage of a round. This one is the table, as all may see it."""

from steinreich.core.amethyst.layout import DIGGING
from steinreich.firmware.keys import BACK, OK
from steinreich.firmware.ui.theme import CENTER, CREAM, EDGE, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Box, Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.picker import Picker


class Scene:
    """The play screen hands it the calls of the same names. The other scenes extend it, and are loaded when due."""

    picker: "Picker"  # from the first `offer` on

    def __init__(self, play: "Screen") -> None:
        self.play = play

    def offer(self, step: int, offered: list[int], index: int = 0) -> None:
        """Go to a step whose choices lie in one row."""
        play = self.play
        play.step = step
        play.offered = offered
        self.picker = play.pick(range(len(offered)), bytes(len(offered)), index)
        self.moved(index)

    def moved(self, index: int) -> None:
        pass

    def choose(self, index: int) -> int | None:
        """Take a choice, and return the action to commit if the decision is complete."""
        return self.play.offered[index]

    def discard(self) -> bool:
        return False

    def back(self) -> bool:
        return False

    def spot(self, index: int) -> "Box | None":
        return None

    def hints(self) -> "Hints":
        return ((OK, "next"), (BACK, "menu")) if self.play.picker else ((BACK, "menu"),)

    def draw(self, g: "Canvas") -> None:
        """Draw what lies below the seats."""
        play = self.play
        play.panel.draw_side(g, play.board.draw(g))
        g.rect(0, play.board.bottom, g.width, 1, EDGE)

    def overlay(self, g: "Canvas") -> None:
        """The caption stands in the middle of the room below the board, or of what a verdict leaves of it."""
        top = self.play.board.bottom + (0 if self.play.view.phase == DIGGING else 14 if g.small else 20)
        g.text(self.play.caption, g.width // 2, (top + g.bottom - g.line + 1) // 2, CREAM, CENTER)

    def draw_caption(self, g: "Canvas", ink: int) -> None:
        """The caption right below the board, above a row of choices."""
        gap = 0 if g.touch else 1 if g.small else 4
        g.text(self.play.caption, g.width // 2, self.play.board.bottom + gap, ink, CENTER)

    def frame_cell(self, g: "Canvas", cell: int) -> None:
        """Put the cursor on a cell of the board, unless that has been dragged out of sight."""
        board = self.play.board
        if board.x(cell) < 0:
            return
        x, y, size = board.x(cell) - 2, board.y(cell) - 2, board.size + 4
        g.frame(x, y, size, size, NIGHT, 2, 3)
        g.frame(x, y, size, size, CREAM, 2, 2)
