"""The ranking, and what to do next."""

from steinreich.core.compat import const
from steinreich.core.match import CODES, FLAGS, LOG_CUT, MARK, SECOND_GAME, SPOTS
from steinreich.firmware import modules
from steinreich.firmware.keys import NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.theme import BOLD, CREAM, GOLD, MUTED, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.ui.canvas import Canvas

_FANFARE = const(4)
_PER_COLUMN = const(5)


class Screen(menu.Screen):
    """It takes the place of the game's screens, to make room.

    `remark` names a text that explains a tie-break, and `finale` a row that shows the game's own ending again.
    """

    final = True

    def __init__(self, app: "App", remark: str = "", finale: str = "", scopes: "tuple[str, ...]" = ()) -> None:
        super().__init__(app)
        self._remark = remark
        self._session = session = app.session
        self._result = session.match.game.result()
        for screen in app.stack:
            scopes += screen.scopes
        self.scopes = scopes + self.scopes
        app.unload()
        session.count()
        self.rows = []
        if not session.match.flags & LOG_CUT:
            self.rows.append(("review", lambda: app.open("review", (remark, finale, scopes))))
        if finale:
            self.rows.append((finale, lambda: modules.load("firmware.screens.start").show(app)))
        harmless = len(self.rows)
        if not session.archived:  # or another game is under way, which these would replace
            self.rows.append(("rematch", self._rematch))
            second = session.match.flags & SECOND_GAME or session.first_game
            if not second and getattr(modules.load("firmware.games.%s.setup" % session.id), "TWO_GAMES", False):
                self.rows.append(("second_game", self._second_game))
        self.rows.insert(len(self.rows) if harmless else 0, ("main_menu", self._quit))
        self._totals: list[int] = []  # over both games of a match
        if session.first_game:
            scores = enumerate(self._result.scores)
            self._totals = [score + session.first_game.get(str(session.emblem(seat)), 0) for seat, score in scores]
        app.power.beep(_FANFARE)

    def enter(self) -> None:
        super().enter()
        self.app.guard.hesitate()

    def _quit(self) -> None:
        modules.load("firmware.screens.start").quit_game(self.app)

    def leave(self) -> None:
        self.picker.index = [row[0] for row in self.rows].index("main_menu")

    def _rematch(self) -> None:
        self._session.count()
        self._again(0)

    def _second_game(self) -> None:
        """After a power cut the first game's scores come from the tally, so the flag is set only if they are there."""
        first_game = modules.load("firmware.history").scores_by_emblem(self._session.match)
        modules.release("firmware.history")
        self._again(SECOND_GAME if self._session.count() else 0)
        self.app.session.first_game = first_game

    def _again(self, flags: int) -> None:
        session = self._session
        match = session.match
        seats = [bytearray(seat) for seat in match.seats]
        for seat in seats:
            seat[MARK] = 0
            seat[FLAGS] &= SPOTS
        options = modules.load("firmware.games.%s.setup" % session.id).again(seats, match.game.options)
        self.app.clear()
        modules.load("firmware.screens.start").new_game(
            self.app, session.id, seats, options, match.flags & CODES | flags
        )

    def hints(self) -> "tuple[tuple[int, str], ...]":
        return ((NEXT, "move"), (OK, "choose"))

    def _both_games(self) -> bytes:
        least, most = min(self._totals), max(self._totals)
        if least == most:
            return tr("both_level", most)
        return tr("both_won", self._session.name(self._totals.index(most)), most, least)

    def draw(self, g: "Canvas") -> None:
        session = self._session
        scores = self._result.scores
        winners = self._result.winners
        gap = 3 if g.small else 8
        top = menu.heading(g, tr("winner", session.name(winners[0])) if len(winners) == 1 else tr("shared_win")) + gap
        remark = self._both_games() if self._totals else tr(self._remark) if self._remark else b""
        if remark:
            top = g.paragraph(remark, gap + 2, top, g.width - 2 * gap - 4, MUTED) + gap
        count = len(scores)
        columns = 1 + (count > _PER_COLUMN)
        rows = (count + columns - 1) // columns
        split = g.width * 11 // 20
        width = (split - gap) // columns
        pitch = min((g.bottom - top - 1) // rows, 40 if g.small else 64)
        icon = min(pitch - 2, width // 3)
        for place, seat in enumerate(sorted(range(count), key=lambda seat: (seat not in winners, -scores[seat], seat))):
            x = gap + place // rows * width
            y = top + place % rows * pitch
            middle = y + (pitch - g.line) // 2 - 1
            won = seat in winners
            g.rect(x, y, width - 3, pitch - 2, PANEL, 3)
            if won:
                g.frame(x, y, width - 3, pitch - 2, GOLD, 3)
            g.fit("emblem", x + 2, y, icon, pitch - 2, session.emblem(seat))
            score = (b"\x87 %d" if won else b"%d") % scores[seat]
            g.text(score, x + width - 8, middle - 2, GOLD if won else CREAM, BOLD | RIGHT_ALIGNED)
            if columns == 1:
                name = g.wrap(session.name(seat), 1)[-1]  # the last word: there is no room for titles
                g.text(name, x + icon + 4, middle)
        self.draw_rows(g, split + gap // 2, top, g.width - split - gap - gap // 2 - 2)
