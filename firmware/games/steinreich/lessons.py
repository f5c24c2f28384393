"""Six guided turns on the real board. The learner is Sir Ocelot; Professor Penguin explains, and plays to a script."""

from steinreich.core.steinreich.layout import EMPTY, RIM, WILD
from steinreich.core.steinreich.view import face_tool
from steinreich.firmware.games.steinreich import play
from steinreich.firmware.games.steinreich.script import DESCENT_TURN, FIRST_TURN, LAST_TURN, LESSONS
from steinreich.firmware.games.steinreich.steps import CONFIRM, PLACE, TOOL
from steinreich.firmware.keys import BACK, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import REFUSE_TUNE
from steinreich.firmware.ui.redraw import EVERYTHING, OVERLAY
from steinreich.firmware.ui.theme import CREAM, GOLD, MUTED, NIGHT, RIGHT_ALIGNED, VIOLET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from steinreich.core.steinreich.view import View
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.screens.menu import Row
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(play.Screen):
    """The cursor moves as in a real game, but only the lesson's move is accepted."""

    scripted = True
    menu_scopes = standby = ()

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        self.scopes += ("steinreich_tutorial",)
        self.card = 0  # how many have been read
        self.talking = False

    def interlude(self) -> bool:
        """The turn's cards, then any new amethyst, and after the last turn a farewell."""
        from steinreich.firmware.games.steinreich.script import CARDS, cell_named

        self._cards_left = self.card < len(CARDS)
        turn, place = CARDS[self.card] if self._cards_left else (None, "")
        self._pointed_at = cell_named(place)
        self.talking = turn == self.view.turns
        if self.talking or super().interlude():
            return True
        self.talking = self.view.turns > LAST_TURN
        return self.talking

    def think(self, view: "View", level: int) -> "Generator[int | None, None, list[int]]":
        yield 400
        from steinreich.firmware.games.steinreich.script import scripted

        return scripted(view.turns)

    def menu_rows(self) -> "list[Row]":
        return []

    def begin(self) -> None:
        from steinreich.firmware.games.steinreich.script import DESCENT, cell_named, placement

        face, cell = placement(self.view.turns)
        if self.view.turns == DESCENT_TURN and not self.staged:
            face, cell = WILD, cell_named(DESCENT)
        self._goal = cell, WILD if face == WILD else face_tool(face)
        super().begin()

    def goal(self) -> tuple[int, int]:
        """The cell that the lesson asks for next, and the tool, or WILD for the companion."""
        return self._goal

    def offer(self, cells: bytes) -> None:
        """One thing at a time: only rim spaces or only squares, and no gems to leave."""
        _, tool = self.goal()
        on_rim = tool != WILD
        fitting = bytes([cell for cell in cells if (self.view.area(cell) == RIM) == on_rim])
        super().offer(cells[:1] if self.step == CONFIRM else fitting)

    def choose(self, index: int) -> None:
        cell, tool = self.goal()
        choice = self.offered[index]
        if self.step == PLACE and choice != cell:
            self.note = "follow_arrow"
        elif self.step == TOOL and face_tool(choice) != tool:
            self.note = "another_tool"
        else:
            super().choose(index)
            return
        self.app.power.beep(REFUSE_TUNE)

    def key(self, key: int) -> "Redraw":
        if key != OK or not self.talking:
            return OVERLAY if super().key(key) == OVERLAY else EVERYTHING  # the advice changes with the step
        if self._cards_left:
            self.card += 1
            self.advance()
        else:
            from steinreich.firmware import flow

            flow.leave_to_lobby(self.app, self.session.id, set_up=True)
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((OK, "next"), (BACK, "menu")) if self.talking else super().hints()

    def _advice(self) -> str:
        if self.talking:
            return "card%d" % self.card
        if not self.picker:
            return "watch_penguin"
        _, tool = self.goal()
        if self.step == CONFIRM:
            return "confirm_moth" if tool == WILD else "confirm_turn"
        if self.step == TOOL:
            return "tool%d" % tool
        if self.picker.wide and self.view.turns == FIRST_TURN:
            return "areas_first"
        return "after_descent" if self.staged else "task%d" % self.view.turns

    def prompt(self) -> bytes:
        return tr("lesson_count", min(LESSONS, (self.view.turns - FIRST_TURN) // 2 + 1), LESSONS)

    def draw(self, g: "Canvas") -> None:
        """The Professor's words take the place of her panel."""
        board = self.board
        preview = self.preview
        board.draw(preview)
        self.panel.draw(preview, 0)
        target = preview.latest().target
        if target:
            board.corners(target, CREAM)
        self._report = b""
        x, y = (110, 75) if g.small else (194, 145)
        g.rect(x, y, g.width - x, g.bottom - y - 1, CREAM, 3)
        if not g.small:
            g.sprite("emblem", 296, y - 23, 1)
            g.text(self.short_name(1), 292, y - 16, MUTED, RIGHT_ALIGNED)
        g.paragraph(tr(self._advice()), x + 4, y + (2 if g.small else 6), g.width - x - 8, NIGHT)
        if self.talking:
            self._show_sight(self._pointed_at)

    def _show_sight(self, square: int) -> None:
        if square:
            for space in self.view.reach(square):
                if self.view.piece(space) != EMPTY:
                    self.board.beam(square, space, GOLD)
                    self.board.box(space, GOLD)
            self.board.cursor(square)

    def overlay(self, g: "Canvas") -> None:
        super().overlay(g)
        if self.picker and self.step == PLACE:
            cell, _ = self.goal()
            board = self.board
            board.box(cell, VIOLET, 1)
            size = board.size
            x, y = board.x(cell), board.y(cell) - size
            g.triangle(x - 2, y - 1, size + 4, size + 1, NIGHT, 1)  # an outline, since it may stand on a gem
            g.triangle(x, y, size, size - 3, VIOLET, 1)
