"""Stepping through a finished game, on the game's own screen."""

from steinreich.core.game import TABLE
from steinreich.firmware import modules
from steinreich.firmware.keys import BACK, LEFT, MENU, NEXT, PREV, UP
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import GOLD, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from steinreich.firmware.app import App
    from steinreich.firmware.ui.canvas import Canvas


class Screen(Base):
    """It takes the place of the results screen, and opens that again with the arguments `results`."""

    def __init__(self, app: "App", results: "Any") -> None:
        super().__init__(app)
        app.clear()
        self._results = results
        self.play = modules.load("firmware.games.%s.play" % app.session.id).Screen(app, app.session)
        self._match = app.session.match
        self.turn = 0
        self._restart()

    @property
    def scopes(self) -> "tuple[str, ...]":  # pyright: ignore[reportIncompatibleVariableOverride]
        return self.play.scopes

    def _restart(self) -> None:
        self._game = None
        self._game = self._match.restarted().game
        self._actions = self._match.actions()
        modules.release("core.%s.deal" % self.app.session.id)

    def enter(self) -> None:
        self._show()

    def _show(self) -> None:
        assert self._game
        self.play.load(self._game.view(TABLE))
        self.background = self.play.background

    def _seek(self) -> "Iterator[int | None]":
        while self._game and self._game.turns != self.turn:
            if self._game.turns > self.turn:
                self._restart()
            else:
                try:
                    self._game.apply(next(self._actions))
                except (ValueError, StopIteration):
                    self._leave()
                    self.app.notices.append("lost_log")
                    return
            yield None
        self._show()

    def _leave(self) -> None:
        self.app.unload()
        self.app.open("results", *self._results)

    def key(self, key: int) -> int | None:
        if key in (BACK, MENU):
            self._leave()
        else:
            self.turn = (self.turn + (-1 if key in (LEFT, UP, PREV) else 1)) % (self._match.game.turns + 1)
            self.task = self._seek()
        return True

    def hints(self) -> "tuple[tuple[int, str], ...]":
        return ((NEXT, "turn"), (BACK, "back"))

    def draw(self, g: "Canvas") -> None:
        self.play.draw(g)

    def overlay(self, g: "Canvas") -> None:
        self.play.overlay(g)
        count = b"%d/%d" % (self.turn, self._match.game.turns)
        g.text(count, g.width - 12, g.height - g.line - (not g.small), GOLD, RIGHT_ALIGNED)
