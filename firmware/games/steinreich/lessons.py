"""Six guided turns and a riddle, on the real board. Professor Penguin explains, and plays to a script."""

from steinreich.core.steinreich.layout import COMPASS, EMPTY, RIM, ROCK, WILD
from steinreich.core.steinreich.view import face_tool
from steinreich.firmware.games.steinreich import play
from steinreich.firmware.games.steinreich.entry import Entry
from steinreich.firmware.games.steinreich.script import DESCENT_TURN, FIRST_TURN, LAST_TURN, LESSONS
from steinreich.firmware.games.steinreich.steps import CONFIRM, PLACE, TOOL
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import REFUSE_TUNE
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.theme import CREAM, GOLD, MUTED, NIGHT, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from steinreich.core.steinreich.view import View
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.picker import Picker
    from steinreich.firmware.ui.redraw import Redraw
    from steinreich.firmware.ui.rows import Row


class Lesson(Entry):
    """The cursor moves as in a real game, but only the lesson's move is accepted."""

    def begin(self) -> None:
        from steinreich.firmware.games.steinreich.script import DESCENT, RIDDLE, cell_named, placement

        if self.is_riddle():
            self._goal = cell_named(RIDDLE), COMPASS
        elif self.view.turns == DESCENT_TURN and not self.staged:
            self._goal = cell_named(DESCENT), WILD
        else:
            face, cell = placement(self.view.turns)
            self._goal = cell, WILD if face == WILD else face_tool(face)
        super().begin()

    def is_riddle(self) -> bool:
        return self.view.turns == LAST_TURN

    def previews(self) -> bool:
        return not self.is_riddle() or self.step == CONFIRM

    def goal(self) -> tuple[int, int]:
        """The cell that the lesson asks for next, and the tool or WILD. In the riddle it is the tile to collect."""
        return self._goal

    def offer(self, cells: bytes) -> None:
        """One thing at a time: only rim spaces or only squares, and no gems to leave."""
        cell, tool = self.goal()
        on_rim = tool != WILD
        fitting = bytes([place for place in cells if (self.view.area(place) == RIM) == on_rim])
        super().offer(cells[:1] if self.step == CONFIRM else fitting)
        areas = self.areas
        if areas and areas.wide and self.view.turns != FIRST_TURN and not self.is_riddle():
            while cell not in list(areas.cells[areas.first : areas.end]):  # the first lesson has taught this step
                areas.key(NEXT)

    def best_face(self, space: int) -> int:
        """On the lesson's own space, the tool that the Professor asks for is the one offered."""
        cell, tool = self.goal()
        if space != cell or self.is_riddle():
            return super().best_face(space)
        super().best_face(space)  # which also notes that the space is worth something
        return [face for face in self._faces if face_tool(face) == tool][0]

    def objection(self, choice: int) -> str:
        """The name of the text that refuses a choice, or nothing. Any tool that collects the same tiles will do."""
        cell, tool = self.goal()
        if self.step == CONFIRM:
            return ""
        if self.is_riddle():
            if self.step == PLACE:
                return "" if cell in self.preview.seen(choice) else "riddle_out_of_sight"
            return "" if bytes((cell,)) in self.collects(self.cell, face_tool(choice)) else "another_tool"
        if self.step == PLACE:
            return "" if choice == cell else "follow_arrow"
        return "" if self.collects(cell, face_tool(choice)) == self.collects(cell, tool) else "another_tool"

    def choose(self, index: int) -> bool:
        self.note = self.objection(self.offered[index])
        if self.note:
            self.play.app.power.beep(REFUSE_TUNE)
        return not self.note and super().choose(index)

    def advice(self) -> str:
        cell, tool = self.goal()
        if self.step == CONFIRM:
            return "confirm_moth" if tool == WILD else "confirm_turn"
        if self.is_riddle():
            return "task_riddle"
        if self.step == TOOL:
            return "tool%d" % tool
        areas = self.areas
        if areas and areas.wide and self.view.turns == FIRST_TURN:
            return "areas_first"
        if areas and not areas.wide and cell not in list(areas.cells[areas.first : areas.end]):
            return "another_area"
        needs_the_way = self.play.fresh and not self.play.app.canvas.touch  # a finger goes straight to the square
        if tool == WILD and needs_the_way and self.view.turns != DESCENT_TURN:
            return "moth_by_area" if self.areas else "moth_by_cursor"
        return "after_descent" if self.staged else "task%d" % self.view.turns

    def prompt(self) -> bytes:
        return super().prompt() if self.areas and self.step == PLACE else self.play.prompt()

    def draw(self, g: "Canvas", picker: "Picker") -> None:
        """The goal has a gold frame, and an arrow above or below if that hides nothing."""
        super().draw(g, picker)
        if self.step == CONFIRM or (self.step == TOOL and not self.is_riddle()):
            return
        cell, _ = self.goal()
        board, view = self.play.board, self.view
        x, y, size = board.x(cell), board.y(cell), board.size
        if view.area(cell) == RIM:
            board.box(cell, GOLD, 1)
        else:  # among gems it must be bolder
            g.frame(x - 3, y - 3, size + 6, size + 6, NIGHT, 3)
            g.frame(x - 2, y - 2, size + 4, size + 4, GOLD, 2, 2)
        if view.area(cell - view.width) == ROCK:
            board.pointer(cell, GOLD, True)
        elif view.area(cell + view.width) == ROCK:
            board.pointer(cell, GOLD, False)


class Screen(play.Screen):
    scripted = True
    magnifies = False  # the Professor's words have that place
    menu_scopes = standby = ()

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        self.scopes += ("steinreich_tutorial",)
        self.card = 0  # how many have been read
        self.talking = False

    def interlude(self) -> bool:
        """The turn's cards, then any new amethyst."""
        from steinreich.firmware.games.steinreich.script import CARDS, cell_named

        turn, self._card, place = CARDS[self.card]
        self._last_card = self.card == len(CARDS) - 1
        self._pointed_at = cell_named(place)
        self.talking = turn == self.view.turns
        self.fresh = self.fresh and not (self.talking and place)
        return self.talking or super().interlude()

    def think(self, view: "View", level: int) -> "Generator[int | None, None, list[int]]":
        yield 400
        from steinreich.firmware.games.steinreich.script import scripted

        return scripted(view.turns)

    def menu_rows(self) -> "list[Row]":
        return []

    def new_entry(self) -> "Lesson":
        return Lesson(self)

    def key(self, key: int) -> "Redraw":
        if key != OK or not self.talking:
            advice = self._advice()
            changed = super().key(key)
            return changed if self._advice() == advice else EVERYTHING
        if not self._last_card:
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
            return self._card
        return self.entry.advice() if isinstance(self.entry, Lesson) else "watch_penguin"

    def prompt(self) -> bytes:
        return tr("lesson_count", min(LESSONS, (self.view.turns - FIRST_TURN) // 2 + 1), LESSONS)

    def draw(self, g: "Canvas") -> None:
        """The Professor's words take the place of her panel."""
        from steinreich.firmware.games.steinreich import table

        table.draw_mat(self.board, self.view)
        table.draw_panel(self.panel, self.view, 0)
        x, y = (110, 75) if g.small else (194, g.bottom - 79)
        g.rect(x, y, g.width - x, g.bottom - y - 1, CREAM, 3)
        if not g.small:
            g.sprite("emblem", 296, y - 23, 1)
            g.text(self.short_name(1), 292, y - 16, MUTED, RIGHT_ALIGNED)
        g.paragraph(tr(self._advice()), x + 4, y + (2 if g.small else 6), g.width - x - 8, NIGHT)
        if self.talking:
            self._show_sight(self._pointed_at)

    def draw_score(self, seat: int, points: int) -> None:
        if seat == 0:
            super().draw_score(seat, points)

    def _show_sight(self, cell: int) -> None:
        """From a tool, its whole lines of sight; to a tile, those of the tools that see it."""
        if cell:
            on_rim = self.view.area(cell) == RIM
            for end in self.view.reach(cell):
                if end != cell and (on_rim or self.view.piece(end) != EMPTY):
                    self.board.beam(cell, end, GOLD)
                    self.board.corners(end, GOLD)
            self.board.cursor(cell)
