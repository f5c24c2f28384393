"""The menu during a game. It is a card over the table, so that only the card's part of the panel is sent."""

from steinreich.core.compat import const
from steinreich.core.game import NORMAL
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.screens.menu import Row, Setting
from steinreich.firmware.ui.redraw import HINTS
from steinreich.firmware.ui.theme import BOLD, GOLD, MUTED, NIGHT, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import PlayScreen
    from steinreich.firmware.protocols import Screen as AnyScreen
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_CARD_ITEMS = const(30)  # what the card adds to the display list


class Screen(menu.Screen):
    def __init__(self, app: "App", play: "PlayScreen", over_table: bool) -> None:
        """`over_table` says that the game's screen is on the panel, and shows no secret."""
        super().__init__(app, "menu")
        self._play = play
        self.scopes += play.menu_scopes
        self.standby = play.standby
        self.borrows_base = over_table and app.canvas.room() > _CARD_ITEMS
        if self.borrows_base:
            self.background = play.background

    def language_changed(self) -> None:
        self.borrows_base = False  # the game's screen holds texts in the old language

    def key(self, key: int) -> "Redraw":
        super().key(key)
        return HINTS

    def draw(self, g: "Canvas") -> None:
        if self.borrows_base:
            self._play.draw(g)

    def overlay(self, g: "Canvas") -> None:
        width, margin, head, most_rows = (176, 4, 16, 6) if g.small else (208, 6, 26, 6)
        height = head + min(len(self.rows), most_rows) * menu.row_pitch(g) + margin - 2
        x, y = (g.width - width) // 2, (g.bottom - height) // 2
        g.card(x - 2, y - 2, width + 4, height + 4, NIGHT)
        g.frame(x - 2, y - 2, width + 4, height + 4, MUTED, 3, 2)
        g.text(tr("menu"), x + margin + 2, y + (1 if g.small else 4), GOLD, BOLD)
        g.text(self.note(), x + width - margin - 2, y + (3 if g.small else 7), MUTED, RIGHT_ALIGNED)
        self.draw_rows(g, x + margin, y + head, width - 2 * margin - 2, y + height)

    def note(self) -> bytes:
        return tr("unsaved" if self._play.session.unsaved else "title")

    def list_rows(self) -> "list[Row | Setting]":
        rows: list[Row | Setting] = [Row("resume", self.leave)]
        rows += self._play.menu_rows()
        rows.append(Row("rules", lambda: self._aside(_rules)))
        if len(self._play.session.humans()) > 1:
            rows.append(Row("take_over", self._take_over))
        rows.append(Row("settings", lambda: self._aside(_preferences)))
        rows.append(Row("main_menu", self._quit))
        return rows

    def _aside(self, make_screen: "Callable[[App, str], AnyScreen]") -> None:
        """Open a large screen while the game's own are out of memory. A half-entered turn starts afresh."""
        app, session = self.app, self._play.session
        if self._play.scripted:
            app.screens.push(make_screen(app, session.id))
        else:
            from steinreich.firmware.screens import away

            app.screens.switch(lambda: away.Screen(app, session, lambda: make_screen(app, session.id)))

    def _take_over(self) -> None:
        session = self._play.session
        rows = [Row("cancel", self.app.screens.pop)]
        for seat in session.humans():
            rows.append(Row("seat%d" % session.emblem(seat), lambda seat=seat: self._replace(seat)))
        self.ask("take_over", rows, tr("take_over_why"))

    def _replace(self, seat: int) -> None:
        play = self._play
        play.session.seats[seat].level = NORMAL
        play.session.save()
        play.stale = True
        play.trusted = False  # whoever is left has not been handed the device yet
        self.app.screens.back_to(play)

    def _quit(self) -> None:
        from steinreich.firmware import flow

        flow.quit_game(self.app)


def _rules(app: "App", game_id: str) -> "AnyScreen":
    from steinreich.firmware.screens import rules

    return rules.Screen(app, game_id)


def _preferences(app: "App", game_id: str) -> "AnyScreen":
    from steinreich.firmware.screens import preferences

    alone = len(app.screens.stack) < 2  # the tutorial stays loaded below, which leaves no room for the test card
    return preferences.Screen(app, alone)
