"""The coach, after a game: it judges every turn, draws the expected lead, and lists each player's costliest turns.

The search, the picture and a turn on the mat do not all fit in memory, so this screen only leads from one to the next.
"""

from steinreich.core.game import TABLE
from steinreich.core.steinreich.verdict import Findings
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.ui.redraw import HINTS, NOTHING, OVERLAY
from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from steinreich.core.steinreich.rules import Game
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.app import App
    from steinreich.firmware.games.steinreich.board import Board
    from steinreich.firmware.protocols import Box, Hints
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
    _sheet: "Any" = None  # the picture, which gives way to a turn on the mat

    def __init__(self, app: "App", session: "Session", leave: "Callable[[], None]") -> None:
        from steinreich.firmware.games.steinreich import coach_work

        super().__init__(app)
        self.leave = leave
        self.session = session
        self._scores = session.match.result().scores
        self.findings = Findings()
        self.judging = True
        self.picker: Picker | None = None
        self.task = coach_work.work(self)

    def enter(self) -> None:
        if self.judging:
            from steinreich.firmware.games.steinreich.coach_sheet import Sheet as Picture
        else:
            from steinreich.firmware.games.steinreich.coach_list import CostlyTurns as Picture
        self._sheet = Picture(self.app.canvas, self.session, self.findings, self._scores)

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU):
            self.app.painter.acknowledge("wait")
            self.leave()
        elif not self.picker:
            return NOTHING
        elif self.picker.key(key):
            return OVERLAY
        elif key == OK:
            self._open(self.picker.index)
        return HINTS

    def _open(self, index: int) -> None:
        self.app.painter.acknowledge("wait")
        self._sheet = None
        verdict = self.findings.costly[index]
        view = self._table_before(verdict.turn)
        self.app.memory.make_room()
        from steinreich.firmware.games.steinreich import coach_turn

        self.app.screens.push(coach_turn.Screen(self.app, self.board, verdict, view, self.leave))

    def _table_before(self, turn: int) -> "View":
        """The game is played again up to there, since there is no room to keep six positions."""
        game = self.dealt.copy()
        for action in self.session.match.actions():
            if game.turns == turn:
                break
            game.apply(action)
            self.app.buttons.poll()
        return game.view(TABLE)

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
