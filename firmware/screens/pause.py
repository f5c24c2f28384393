"""The menu during a game."""

from steinreich.core.game import NORMAL
from steinreich.core.match import KIND
from steinreich.firmware import modules
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.app import App
    from steinreich.firmware.ui.play import Play


class Screen(menu.Screen):
    def __init__(self, app: "App", play: "Play") -> None:
        super().__init__(app, "menu")
        self._play = play
        self.scopes += play.menu_scopes

    def note(self) -> bytes:
        return tr("unsaved" if self._play.session.unsaved else "title")

    def list_rows(self) -> "Any":
        app = self.app
        session = self._play.session
        rows = [("resume", app.pop)] + self._play.menu_rows()
        rows.append(("rules", lambda: self._aside("rules", session.id)))
        if len(session.humans()) > 1:
            rows.append(("take_over", self._take_over))
        rows.append(("settings", lambda: self._aside("preferences")))
        rows.append(("main_menu", lambda: modules.load("firmware.screens.start").quit_game(app)))
        return rows

    def _aside(self, name: str, *args: "Any") -> None:
        """Open a large screen while the game's own are out of memory. A half-entered turn starts afresh."""
        app = self.app
        if not self._play.scripted:
            app.unload()
            app.open("away")
        app.open(name, *args)

    def _take_over(self) -> None:
        session = self._play.session
        rows: list[Any] = [("cancel", self.app.pop)]
        rows += [("seat%d" % session.emblem(seat), lambda seat=seat: self._replace(seat)) for seat in session.humans()]
        self.app.open("menu", "take_over", rows, tr("take_over_why"))

    def _replace(self, seat: int) -> None:
        play = self._play
        play.session.seats[seat][KIND] = NORMAL + 1
        play.session.save()
        play.stale = True
        play.trusted = False  # whoever is left has not been handed the device yet
        self.app.back_to(play)
