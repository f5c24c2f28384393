"""Wins and best scores of one game, by character."""

from steinreich.core.match_layout import HELPED, KNOWN_DEAL
from steinreich.firmware import history
from steinreich.firmware.keys import BACK, NEXT
from steinreich.firmware.marks import signs
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, MUTED, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_ROWS = 5


class Screen(Base):
    scopes = ("menus",)

    def __init__(self, app: "App", game_id: str) -> None:
        super().__init__(app)
        tally = history.Tally(game_id)
        if tally.notice:
            app.notices.append(tally.notice)
        values = tally.values
        self._played = values["played"]
        self._marks = values.get("marks", {})
        self._rows = sorted((-wins, -values["best"].get(key, -1), int(key)) for key, wins in values["wins"].items())
        self._first = 0

    def key(self, key: int) -> "Redraw":
        if key == BACK or len(self._rows) <= _ROWS:
            self.app.screens.pop()
        else:
            self._first = _ROWS - self._first
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((NEXT, "page"), (BACK, "back")) if len(self._rows) > _ROWS else ((BACK, "back"),)

    def draw(self, g: "Canvas") -> None:
        marked = signs(HELPED * bool(self._marks.get("helped")) | KNOWN_DEAL * bool(self._marks.get("known_deal")))
        y = heading(g, tr("tally"), tr("played", self._played) + marked) + (1 if g.small else 8)
        if not self._rows:
            g.paragraph(tr("no_tally"), 16, g.bottom // 2 - g.line, g.width - 32, CREAM, CENTER)
            return
        margin = 6 if g.small else 16
        pitch = 16 if g.small else 30
        best_x = g.width - margin - 8
        wins_x = best_x - g.width // 4
        g.text(tr("wins"), wins_x, y, MUTED, RIGHT_ALIGNED)
        g.text(tr("best"), best_x, y, MUTED, RIGHT_ALIGNED)
        y += g.line + (1 if g.small else 3)
        for wins, best, emblem in self._rows[self._first : self._first + _ROWS]:
            base = y + (pitch - g.line - 1) // 2
            g.rect(margin, y, g.width - 2 * margin, pitch - 2, PANEL, 3)
            g.fit("emblem", margin + 2, y, pitch, pitch - 2, emblem)
            g.text(tr("seat%d" % emblem), margin + pitch + 6, base)
            g.number(-wins, wins_x, base, GOLD, RIGHT_ALIGNED)
            score = b"%d" % -best + signs(self._marks.get(str(emblem), 0))
            g.text(score if best <= 0 else b"-", best_x, base, CREAM, RIGHT_ALIGNED)  # computers have none
            y += pitch
        legend = [tr("games_" + name, self._marks[name]) for name in ("helped", "known_deal") if self._marks.get(name)]
        g.text(b"   ".join(legend), g.width // 2, g.bottom - g.line - (1 if g.small else 4), MUTED, CENTER)
