"""The menu during a game. It is a card over the table, so that only the card's part of the panel is sent."""

from steinreich.core.compat import const
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.redraw import HINTS
from steinreich.firmware.ui.rows import Row, RowList, Setting, row_pitch
from steinreich.firmware.ui.theme import BOLD, GOLD, MUTED, NIGHT, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import PlayScreen
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_CARD_ITEMS = const(30)  # what the card adds to the display list


class Screen(RowList):
    def __init__(self, app: "App", play: "PlayScreen", over_table: bool) -> None:
        """`over_table` says that the game's screen is on the panel, and shows no secret."""
        super().__init__(app)
        self._play = play
        self.scopes += play.menu_scopes
        self.standby = play.standby
        self.borrows_base = over_table and app.canvas.room() > _CARD_ITEMS
        if self.borrows_base:
            self.background = play.background

    def enter(self) -> None:
        """The card is listed after the bar, which must know already whether all rows are in sight."""
        super().enter()
        g = self.app.canvas
        self.room = min(len(self.rows), 5 if g.touch else 6)
        self._box = 0, 0, 0, row_pitch(g)

    def language_changed(self) -> None:
        self.borrows_base = False  # the game's screen holds texts in the old language

    def key(self, key: int) -> "Redraw":
        super().key(key)
        return HINTS

    def draw(self, g: "Canvas") -> None:
        if self.borrows_base:
            self._play.draw(g)

    def overlay(self, g: "Canvas") -> None:
        width, margin, head = (176, 4, 16) if g.small else (208, 6, 26)
        height = head + self.room * row_pitch(g) + margin - 2
        x, y = (g.width - width) // 2, (g.bottom - height) // 2
        if self.borrows_base:
            g.card(x - 2, y - 2, width + 4, height + 4, NIGHT)
        g.frame(x - 2, y - 2, width + 4, height + 4, MUTED, 3, 2)
        g.text(tr("menu"), x + margin + 2, y + (1 if g.small else 4), GOLD, BOLD)
        note = tr("unsaved" if self._play.session.unsaved else "title")
        g.text(note, x + width - margin - 2, y + (3 if g.small else 7), MUTED, RIGHT_ALIGNED)
        self.draw_rows(g, x + margin, y + head, width - 2 * margin - 2, y + height)

    def list_rows(self) -> "list[Row | Setting]":
        rows: list[Row | Setting] = [Row("resume", self.leave)]
        rows += self._play.menu_rows()
        for name in "rules", "take_over", "settings", "main_menu":
            offered = name != "take_over" or len(self._play.session.humans()) > 1
            if offered and name not in [row.name for row in rows]:  # a game may bring its own
                rows.append(Row(name, lambda name=name: self._choose(name)))
        return rows

    def _choose(self, name: str) -> None:
        from steinreich.firmware.screens import pause_acts

        pause_acts.ACTS[name](self._play)
