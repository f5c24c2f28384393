"""The end of a game: the amethysts are turned over one by one beside the itemised gems."""

from steinreich.core.steinreich.layout import CELESTITES, GEODE, ONES, STAR, UNKNOWN
from steinreich.core.steinreich.outcome import result
from steinreich.core.steinreich.scoring import worth
from steinreich.core.steinreich.view import POINTS
from steinreich.firmware.games.steinreich import chips
from steinreich.firmware.games.steinreich.frames import AMETHYST_MINI
from steinreich.firmware.keys import BACK, LEFT, MENU, OK, PREV, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import COLLECT_TUNE
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, GOLD, MUTED, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(Base):
    scopes = ("steinreich_amethysts",)

    def __init__(self, play: "Table") -> None:
        super().__init__(play.app)
        self._play = play
        self._view = view = play.view
        self._names = [[name for _, name in view.amethysts(seat)] for seat in (0, 1)]
        self._order = sorted((i, seat) for seat in (0, 1) for i in range(len(self._names[seat])))  # turn about
        self.turned = 0

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU, LEFT, UP, PREV):
            self.turned = max(0, self.turned - 1)
        elif self.turned < len(self._order):
            self.turned += 1
            self.app.power.beep(COLLECT_TUNE)
        elif key == OK:
            outcome = result(self._view)
            tie = ""
            if outcome.scores[0] == outcome.scores[1]:
                tie = "tie_broken" if len(outcome.winners) == 1 else "tie_shared"
            self._play.show_results(tie, "scoring", self.scopes)
        return EVERYTHING

    def hints(self) -> "Hints":
        forward = (OK, "turn_over" if self.turned < len(self._order) else "result")
        return (forward, (BACK, "back")) if self.turned else (forward,)

    def draw(self, g: "Canvas") -> None:
        for seat in (0, 1):
            self._column(g, seat, 2 + self._play.session.emblem(seat) * g.width // 2, g.width // 2 - 4)
        words = tr("all_placed" if self._order else "no_amethysts")
        if self.turned:
            i, seat = self._order[self.turned - 1]
            name = self._names[seat][i]
            words = tr("scores", self._play.short_name(seat), worth(self._view, seat, name))
            if name >= ONES:
                words += b"\n" + chips.rule(name)
        g.paragraph(words, 4, g.bottom - 2 * g.line - (1 if g.small else 5), g.width - 8, GOLD, CENTER)

    def _column(self, g: "Canvas", seat: int, x: int, width: int) -> None:
        view = self._view
        small = g.small
        shown = sum(1 for _, owner in self._order[: self.turned] if owner == seat)
        names = self._names[seat]
        bonus = sum(worth(view, seat, name) for name in names[:shown])
        g.rect(x, 2, width, 97 if small else 187, PANEL, 4)
        g.sprite("emblem", x + 4, 4 if small else 6, self._play.session.emblem(seat))
        g.text(self._play.short_name(seat), x + (21 if small else 32), 6 if small else 11)
        g.number(view.open_score(seat) + bonus, x + width - 5, 4 if small else 9, GOLD, BOLD | RIGHT_ALIGNED)
        counts = view.collection(seat)
        counts[STAR] = sum(counts[:CELESTITES])  # the star's row stands for all celestites
        rows = [(kind, counts[kind], counts[kind] * POINTS[kind]) for kind in range(STAR, GEODE)]
        rows.append((AMETHYST_MINI, len(names), bonus))
        for place, (icon, count, points) in enumerate(rows):
            left = x + 5 + (place // 3 * 57 if small else 0)
            right = left + 45 if small else x + width - 6
            y = 20 + place % 3 * 11 if small else 33 + place * 15
            g.sprite("mini", left, y + 3 - small, icon)
            g.text(b"%d" % count if small else b"%d %s" % (count, tr("plural%d" % place)), left + 11, y, MUTED)
            g.text(b"= %d" % points, right, y, CREAM, RIGHT_ALIGNED)
        latest = self.turned > 0 and self._order[self.turned - 1][1] == seat
        cards = names[:shown] + [UNKNOWN] * (len(names) - shown)
        chips.row(g, cards, x + 5, 56 if small else 127, width - 8, shown - latest, shown)
