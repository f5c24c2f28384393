"""The coach, after a game: it judges every turn, draws the expected lead, and lists each player's costliest turns.

The search, the picture and a turn on the mat do not all fit in memory, so this screen only leads from one to the next.
Unless the heap is short, the last two do together, and the turn under the cursor is prepared before it is chosen.
"""

from steinreich.core.game import TABLE
from steinreich.core.steinreich.verdict import Findings
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.ui.redraw import AFRESH, HINTS, NOTHING, OVERLAY
from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from steinreich.core.steinreich.rules import Game
    from steinreich.firmware.app import App
    from steinreich.firmware.games.steinreich.board import Board
    from steinreich.firmware.protocols import Box, Hints, Task
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.picker import Picker
    from steinreich.firmware.ui.redraw import Redraw


def start(app: "App", session: "Session", leave: "Callable[[], None]") -> "Screen":
    return Screen(app, session, leave)


class Screen(Base):
    scopes = ("steinreich_cover", "steinreich", "steinreich_coach")
    board: "Board"  # for the costly turns, once there are any
    dealt: "Game"  # likewise
    _sheet: "Any" = None  # the picture, which gives way to a turn on the mat unless there is room for both
    _turn: "Any" = None  # the screen of the turn under the cursor, once it is prepared

    def __init__(self, app: "App", session: "Session", leave: "Callable[[], None]") -> None:
        from steinreich.firmware.games.steinreich import coach_work

        super().__init__(app)
        self.leave = leave
        self.session = session
        self._scores = session.match.result().scores
        self.findings = Findings()
        self.judging = True
        self.picker: Picker | None = None
        self.has_room = not app.memory.short
        if self.has_room:  # a turn then opens no pack of its own, so the sprites stay loaded
            self.scopes += ("steinreich_hint",)
        self.task = coach_work.work(self)

    def enter(self) -> None:
        if self.judging:
            from steinreich.firmware.games.steinreich.coach_sheet import Sheet as Picture
        else:
            from steinreich.firmware.games.steinreich.coach_list import CostlyTurns as Picture
        if not isinstance(self._sheet, Picture):
            self._sheet = Picture(self.app.canvas, self.session, self.findings, self._scores)
        self._look_ahead()

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU):
            self.app.painter.acknowledge("wait")
            self.leave()
        elif not self.picker:
            return NOTHING
        elif self.picker.key(key):
            self._look_ahead()
            return OVERLAY
        elif key == OK:
            self._open(self.picker.index)
        return HINTS

    def _look_ahead(self) -> None:
        if self.has_room and self.picker:
            self._turn = None
            self.task = self._prepare(self.picker.index)

    def _prepare(self, index: int) -> "Task":
        """The game is played again up to that turn, since there is no room to keep six positions."""
        verdict, game = self.findings.costly[index], self.dealt.copy()
        for action in self.session.match.actions():
            if game.turns == verdict.turn:
                break
            game.apply(action)
            yield None
        from steinreich.firmware.games.steinreich import coach_turn

        self.parts = (coach_turn, self.board, self._sheet)
        yield None
        self._turn = coach_turn.Screen(self, verdict, game.view(TABLE))
        self.task = None  # a task that runs out has the whole screen listed again
        yield None

    def _open(self, index: int) -> None:
        app = self.app
        app.painter.acknowledge("wait")
        if not self.has_room:
            self._sheet = None
            app.memory.make_room()
        if not self._turn:
            for _ in self.task or self._prepare(index):
                app.buttons.poll()
        app.screens.push(self._turn)
        self.parts = (self._turn, self.board, self._sheet)
        self._turn = None
        app.painter.invalidate(AFRESH)  # which is quicker than sending the many overlapping parts that differ

    def hints(self) -> "Hints":
        if self.picker:
            return ((NEXT, "move"), (OK, "choose"), (BACK, "back"))
        return ((BACK, "stop_judging" if self.judging else "back"),)

    def spot(self, index: int) -> "Box | None":
        return self._sheet and self._sheet.spot(index)

    def draw(self, g: "Canvas") -> None:
        if self._sheet:
            self._sheet.draw()

    def overlay(self, g: "Canvas") -> None:
        if self._sheet and self.picker:
            self._sheet.single_out(self.picker.index)
