"""One game's menu: continue, start, learn, and see the tally."""

from steinreich.firmware import modules
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu, start
from steinreich.firmware.session import Session
from steinreich.firmware.ui.theme import CENTER, MUTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.app import App
    from steinreich.firmware.ui.canvas import Canvas


class Screen(menu.Screen):
    def __init__(self, app: "App", game: tuple[str, int, int]) -> None:
        super().__init__(app, "title")
        self.game_id = game_id = game[0]
        self._game = game
        match, slots, notice = start.read(game_id)
        self._saved = match is not None
        self._unfinished = match is not None and match.game.result() is None
        if notice == "lost_save" or notice == "newer_save":  # noqa: SIM109
            app.notices.append(notice)
        tally = modules.load("firmware.history").Tally(game_id)
        modules.release("firmware.history")
        self._last_game = tally.last_game()
        if match and not self._unfinished and not tally.has_counted(match):  # before a new game replaces it
            Session(app, game_id, match, slots).count()

    def list_rows(self) -> "Any":
        app = self.app
        rows: list[Any] = [("new_game", self._new)]
        if self._unfinished:
            rows.insert(0, ("resume", self._resume))
        if getattr(modules.load("firmware.games.%s.setup" % self.game_id), "TUTORIAL", False):
            rows.insert(len(rows) if self._saved else 0, ("tutorial", self._tutorial))
        rows.append(("rules", lambda: app.open("rules", self.game_id)))
        if self._saved and not self._unfinished:
            rows.append(("last_game", self._resume))
        elif self._last_game:
            rows.append(("last_game", lambda: start.look_back(app, self.game_id, self._last_game)))
        rows.append(("tally", lambda: app.open("tally", self.game_id)))
        return rows

    def _resume(self) -> None:
        start.resume(self.app, self.game_id)

    def _new(self) -> None:
        self.app.open("setup", self._game, self._unfinished)

    def _tutorial(self) -> None:
        self.app.clear()
        modules.load("firmware.games.%s.tutorial" % self.game_id).start(self.app)

    def draw(self, g: "Canvas") -> None:
        top = menu.heading(g, tr("title"))
        split = 92 if g.small else 152
        g.fit("cover", 2, top + 2, split - 4, 72 if g.small else 140)
        g.paragraph(tr("unofficial"), 4, g.bottom - (26 if g.small else 50), split - 8, MUTED, CENTER)
        self.draw_rows(g, split, top + (4 if g.small else 24), g.width - split - (6 if g.small else 10))
