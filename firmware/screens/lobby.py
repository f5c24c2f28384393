"""One game's menu: continue, start, learn, and see the tally."""

from steinreich.core import games
from steinreich.firmware import flow, rooms, saves
from steinreich.firmware.keys import NEXT
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.session import Session
from steinreich.firmware.storage import Slots
from steinreich.firmware.ui.rows import Row
from steinreich.firmware.ui.theme import CENTER, MUTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.match import Seat
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen as AnyScreen
    from steinreich.firmware.ui.canvas import Canvas


def arrive(app: "App", game_id: bytes) -> "AnyScreen":
    """After a reset, open the lobby over the title screen."""
    from steinreich.firmware.screens import title

    app.screens.push(title.Screen(app, game_id.decode()))
    return Screen(app, game_id.decode())


class Screen(menu.Screen):
    def __init__(self, app: "App", game_id: str) -> None:
        super().__init__(app, "title")
        app.memory.plan(app.screens.stack + [self], app.session)  # or this screen's own modules would be unloaded
        app.memory.clear_the_decks()  # reading the save loads the rules and their check
        self.game_id = game_id
        self._facts = games.facts(game_id)
        slots = Slots(game_id)
        match = saves.read(game_id, slots)
        self._saved = match is not None
        self._seats = match.seats if match else ()
        self._unfinished = match is not None and match.game.result() is None
        if not match and saves.notice(slots):
            app.notices.append(saves.notice(slots))

        from steinreich.firmware.history import Tally

        tally = Tally(game_id)
        self._last_game = tally.last_game()
        if match and not self._unfinished and not tally.has_counted(match):  # before a new game replaces it
            Session(app, game_id, match, slots).count()

    def enter(self) -> None:
        """Whoever has played before starts on the row after the tutorial."""
        arriving = not self.rows
        super().enter()
        if arriving and self._saved and self._facts.tutorial:
            self.picker.key(NEXT)

    def list_rows(self) -> list[Row]:
        app, game_id = self.app, self.game_id
        rows = [Row("tutorial", self._tutorial)] if self._facts.tutorial else []
        if self._unfinished:
            rows.append(Row("resume", self._resume))
        rows.append(Row("new_game", lambda: self.app.screens.push(self.setup_screen(self._seats))))
        rows.append(Row("rules", self._rules))
        kept = self._last_game
        if self._saved and not self._unfinished:
            rows.append(Row("last_game", self._resume))
        elif kept:
            rows.append(Row("last_game", lambda: flow.look_back(app, game_id, kept)))
        rows.append(Row("tally", self._tally))
        if self._facts.puzzles:
            rows.append(Row("puzzles", lambda: app.screens.switch(lambda: rooms.puzzles(game_id).start(app))))
        rows.append(Row("people", self._people))
        return rows

    def _resume(self) -> None:
        flow.resume(self.app, self.game_id)

    def setup_screen(self, seats: "Sequence[Seat]") -> "AnyScreen":
        from steinreich.firmware.screens import setup

        return setup.Screen(self.app, self.game_id, self._unfinished, seats)

    def _tutorial(self) -> None:
        from steinreich.firmware import restart

        app, game_id = self.app, self.game_id
        app.painter.acknowledge("starting")
        app.screens.switch(lambda: restart.into_module(app, "firmware.games.%s.tutorial" % game_id, b""))

    def _rules(self) -> None:
        from steinreich.firmware.screens import rules

        self.app.screens.push(rules.Screen(self.app, self.game_id))

    def _tally(self) -> None:
        from steinreich.firmware.screens import tally

        self.app.screens.push(tally.Screen(self.app, self.game_id))

    def _people(self) -> None:
        from steinreich.firmware.screens import people

        self.app.screens.push(people.Screen(self.app, self.game_id, self._seats))

    def draw(self, g: "Canvas") -> None:
        top = menu.heading(g, tr("title"))
        split = 92 if g.small else 152
        g.fit("cover", 2, top + 2, split - 4, 72 if g.small else 140)
        g.paragraph(tr("unofficial"), 4, g.bottom - (26 if g.small else 50), split - 8, MUTED, CENTER)
        self.draw_rows(g, split, top + (4 if g.small else 24), g.width - split - (6 if g.small else 10))
