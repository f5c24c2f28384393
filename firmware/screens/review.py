"""Stepping through a finished game, on the game's own screen."""

from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.firmware import rooms
from steinreich.firmware.keys import BACK, LEFT, MENU, NEXT, OK, PREV, TOUCH, UP
from steinreich.firmware.ui.redraw import NOTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CENTER, GOLD, NIGHT, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_BUTTON_FACE = const(76)  # pixels across


class Screen(Base):
    """It takes the place of the results screen, which `leave` brings back."""

    def __init__(self, app: "App", session: "Session", leave: "Callable[[], None]") -> None:
        super().__init__(app)
        self._leave = leave
        self._match = session.match
        self.turn = 0
        self._restart()
        app.memory.plan([self], session)
        app.memory.clear_the_decks()
        self.play = rooms.play(session.id).Screen(app, session)
        self.scopes = self.play.scopes
        self.parts = (self.play,)

    def _restart(self) -> None:
        self._game = self._match.restarted().game
        self._actions = self._match.actions()

    def enter(self) -> None:
        self.play.look_at(self._game.view(TABLE))
        self.background = self.play.background

    def _seek(self) -> "Task":
        while self._game.turns != self.turn:
            if self._game.turns > self.turn:
                self._restart()
            else:
                try:
                    self._game.apply(next(self._actions))
                except (ValueError, StopIteration):
                    self.app.notices.append("lost_log")
                    self._leave()
                    return
            yield None
        self.enter()

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU):
            self._leave()
        else:
            self.turn = (self.turn + (-1 if key in (LEFT, UP, PREV) else 1)) % (self._match.game.turns + 1)
            self.task = self._seek()
        return OVERLAY

    def touched(self, key: int, x: int, y: int) -> "Redraw | None":
        """A tap on the picture's left half goes back a turn, and one on its right half goes on."""
        g = self.app.canvas
        if key != TOUCH:
            return NOTHING
        return self.key(PREV if x < g.width // 2 else NEXT) if y < g.bottom else None

    def hints(self) -> "Hints":
        """The middle of a touch bar is left to the game's own words."""
        if self.app.canvas.touch:
            return ((OK, "turn"), (BACK, "back"), (PREV, "turn_before"))
        return ((NEXT, "turn"), (BACK, "back"))

    def draw(self, g: "Canvas") -> None:
        self.play.draw(g)

    def status(self, g: "Canvas") -> None:
        self.play.status(g)

    def overlay(self, g: "Canvas") -> None:
        self.play.overlay(g)
        count = b"%d/%d" % (self.turn, self._match.game.turns)
        if g.touch:  # the count takes the place of the gold button's word
            g.rect(g.width - _BUTTON_FACE - 4, g.baseline, _BUTTON_FACE, g.line, GOLD)
            g.text(count + b" \x81", g.width - _BUTTON_FACE // 2 - 4, g.baseline, NIGHT, CENTER)
        else:
            g.text(count, g.width - 12, g.height - g.line - (not g.small), GOLD, RIGHT_ALIGNED)
