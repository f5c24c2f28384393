"""The end of a game: the amethysts are turned over one by one beside the itemised gems."""

from steinreich.core.steinreich.layout import CELESTITES, GEODE, ONES, STAR, UNKNOWN
from steinreich.core.steinreich.scoring import worth
from steinreich.core.steinreich.view import POINTS, printed_points
from steinreich.firmware.games.steinreich import chips
from steinreich.firmware.games.steinreich.frames import AMETHYST_MINI
from steinreich.firmware.games.steinreich.table import portrait
from steinreich.firmware.keys import BACK, LEFT, MENU, OK, PREV, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import COLLECT_TUNE
from steinreich.firmware.ui.redraw import EVERYTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, GOLD, MUTED, PANEL, RIGHT_ALIGNED, X2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Animation, Hints
    from steinreich.firmware.protocols import Screen as AnyScreen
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
        self._totals = [0, 0]  # with the amethysts turned over so far
        self._owed = [0, 0]  # what the scores have yet to count up
        self._flying: tuple[int, int] | None = None

    def key(self, key: int) -> "Redraw":
        session = self._play.session
        if key == BACK and not self.turned and session.revisited:
            from steinreich.firmware import flow

            flow.leave_to_lobby(self.app, session.id)
        elif key == BACK and not self.turned:  # whoever has seen them need not turn them all over again
            self.turned = len(self._order)
        elif key in (BACK, MENU, LEFT, UP, PREV):
            self.turned = max(0, self.turned - 1)
        elif self.turned < len(self._order):
            self._turn_over()
        elif key == OK:
            app = self.app

            def victory_screen() -> "AnyScreen":
                from steinreich.firmware.games.steinreich import victory

                return victory.Screen(app, session)

            app.screens.switch(victory_screen)
        return EVERYTHING

    def _turn_over(self) -> None:
        i, seat = self._order[self.turned]
        self.turned += 1
        self._owed[seat] = worth(self._view, seat, self._names[seat][i])
        self.app.power.beep(COLLECT_TUNE)
        self.animate(lambda: self._count_up(seat), self._counted)

    def _count_up(self, seat: int) -> "Animation":
        """The amethyst flies from its card to the score, which then counts up."""
        from steinreich.firmware.ui.motion import arc, between, during

        g = self.app.canvas
        left, owed = self._left(g, seat), self._owed[seat]
        for progress in during(240):
            y = between(56 if g.small else 127, 6, progress)
            self._flying = between(left + 8, left + g.width // 2 - 44, progress) - arc(16, progress), y
            yield OVERLAY
        self._flying = None
        for progress in during(280):
            self._owed[seat] = between(owed, 0, progress)
            yield OVERLAY

    def _counted(self) -> None:
        self._owed, self._flying = [0, 0], None

    def _left(self, g: "Canvas", seat: int) -> int:
        return 2 + self._play.session.emblem(seat) * g.width // 2

    def hints(self) -> "Hints":
        forward = (OK, "turn_over" if self.turned < len(self._order) else "result")
        if self.turned or self._play.session.revisited:
            return forward, (BACK, "back")
        return (forward, (BACK, "skip")) if self._order else (forward,)

    def overlay(self, g: "Canvas") -> None:
        for seat in (0, 1):
            x = self._left(g, seat) + g.width // 2 - 9
            g.number(self._totals[seat] - self._owed[seat], x, 4 if g.small else 9, GOLD, BOLD | RIGHT_ALIGNED)
        if self._flying:
            g.sprite("mini", self._flying[0], self._flying[1], AMETHYST_MINI, X2)

    def draw(self, g: "Canvas") -> None:
        for seat in (0, 1):
            self._column(g, seat, self._left(g, seat), g.width // 2 - 4)
        words = tr("all_placed" if self._order else "no_amethysts")
        last_haul = printed_points(self._view.latest().tiles)
        if not self.turned and last_haul:  # the table is gone before anybody could study that turn
            words = tr("last_haul", self._play.short_name(1), b"+%d" % last_haul) + b"\n" + words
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
        g.rect(x, 2, width, 97 if small else g.bottom - 37, PANEL, 4)
        portrait(g, self._play.session, seat, x + 4, 4 if small else 6)
        g.text(self._play.short_name(seat), x + (21 if small else 32), 6 if small else 11)
        self._totals[seat] = view.open_score(seat) + bonus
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
            unknown = icon == AMETHYST_MINI and count and not shown
            g.text(b"= ?" if unknown else b"= %d" % points, right, y, CREAM, RIGHT_ALIGNED)
        latest = self.turned > 0 and self._order[self.turned - 1][1] == seat
        cards = names[:shown] + [UNKNOWN] * (len(names) - shown)
        chips.row(g, cards, x + 5, 56 if small else 127, width - 8, shown - latest, shown)
