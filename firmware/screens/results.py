"""The ranking, and what to do next."""

from steinreich.core import games
from steinreich.core.compat import const
from steinreich.core.match_layout import CODES, HELPED, KNOWN_DEAL, LOG_CUT, SECOND_GAME
from steinreich.firmware import flow, rooms
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import find, tr
from steinreich.firmware.screens import menu
from steinreich.firmware.tunes import FANFARE_TUNE
from steinreich.firmware.ui.rows import Row
from steinreich.firmware.ui.theme import BOLD, CREAM, GOLD, MUTED, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.screens.ending import Ending
    from steinreich.firmware.ui.canvas import Canvas

_PER_COLUMN = const(5)


def _acts():  # noqa: ANN202 (a module has no type of its own)
    """A plain game's results do without this module."""
    from steinreich.firmware.screens import results_acts

    return results_acts


class Screen(menu.Screen):
    def __init__(self, ending: "Ending") -> None:
        super().__init__(ending.app)
        self._ending = ending
        self._session = session = ending.session
        self._result = session.match.result()
        self.scopes = ending.scopes + self.scopes
        session.count()
        self._totals: list[int] = []  # over both games of a match
        if session.first_game:
            scores = enumerate(self._result.scores)
            self._totals = [score + session.first_game.get(str(session.emblem(seat)), 0) for seat, score in scores]
        ending.app.power.beep(FANFARE_TUNE)
        self._marks = b"", b""  # the signs after the heading, and the footnote that explains them

    def list_rows(self) -> list[Row]:
        """The first row is never one that replaces the game."""
        app, session, ending = self.app, self._session, self._ending
        looking = [] if session.match.has(LOG_CUT) else [Row("review", ending.review)]
        if ending.finale:
            looking.append(Row(ending.finale, lambda: flow.show(app, session)))
        playing = []
        if not session.archived:  # or another game is under way, which these would replace
            playing.append(Row("rematch", self._rematch))
            if games.facts(session.id).two_games and not (session.match.has(SECOND_GAME) or session.first_game):
                playing.append(Row("second_game", self._second_game))
        playing.append(Row("same_deal_again", lambda: _acts().same_deal(app, session)))
        if games.facts(session.id).coach and not session.match.has(LOG_CUT):
            playing.append(Row("coach", ending.coach))
        alone = session.has_computer() and session.seats[session.humans()[0]].player
        rung = _acts().next_rival(session) if alone and games.facts(session.id).ladder and not session.archived else 0
        if rung:
            playing.append(Row("next_opponent", lambda: _acts().challenge(app, session, rung)))
            playing[-1].label = tr("next_opponent", tr("rival%d" % rung))
        leaving = [Row("main_menu", lambda: flow.quit_game(app))]
        return looking + playing + leaving if looking else leaving + playing

    def enter(self) -> None:
        super().enter()
        if self._session.match.has(HELPED | KNOWN_DEAL):
            self._marks = _acts().marks(self._session)
        self.app.guard.hesitate()

    def leave(self) -> None:
        if self._session.revisited and not self._session.unsaved:
            flow.leave_to_lobby(self.app, self._session.id)
        else:
            self.picker.index = [row.name for row in self.rows].index("main_menu")

    def _rematch(self) -> None:
        self._session.count()
        self._again(0, None)

    def _second_game(self) -> None:
        """After a power cut the first game's scores come from the tally, so the flag is set only if they are there."""
        from steinreich.firmware.history import scores_by_emblem

        self._again(SECOND_GAME if self._session.count() else 0, scores_by_emblem(self._session.match))

    def _again(self, flags: int, first_game: dict[str, int] | None) -> None:
        session = self._session
        match = session.match
        seats = flow.seats_again(match.seats)
        options = rooms.setup(session.id).again(seats, match.game.options)
        flow.new_game(self.app, session.id, seats, options, match.flags & CODES | flags, first_game)

    def hints(self) -> "Hints":
        return super().hints() if self._session.revisited else ((NEXT, "move"), (OK, "choose"), (BACK, "menu"))

    def _remark(self) -> bytes:
        if not self._totals:
            return tr(self._ending.remark) if self._ending.remark else b""
        least, most = min(self._totals), max(self._totals)
        if least == most:
            return tr("both_level", most)
        return tr("both_won", self._session.name(self._totals.index(most)), most, least)

    def draw(self, g: "Canvas") -> None:
        session = self._session
        scores = self._result.scores
        winners = self._result.winners
        signs, footnote = self._marks
        gap = 3 if g.small else 8
        title = tr("winner", session.name(winners[0])) if len(winners) == 1 else tr("shared_win")
        top = menu.heading(g, title + signs) + gap
        for remark in self._remark(), footnote:
            if remark:
                top = g.paragraph(remark, gap + 2, top, g.width - 2 * gap - 4, MUTED) + gap
        count = len(scores)
        ladder = session.match.game.facts.ladder
        columns = 1 + (count > _PER_COLUMN)
        rows = (count + columns - 1) // columns
        split = g.width * 11 // 20
        width = (split - gap) // columns
        pitch = min((g.bottom - top - 1) // rows, 40 if g.small else 64)
        icon = min(pitch - 2, width // (4 if g.small and columns == 1 else 3))
        for place, seat in enumerate(sorted(range(count), key=lambda seat: (seat not in winners, -scores[seat], seat))):
            x = gap + place // rows * width
            y = top + place % rows * pitch
            middle = y + (pitch - g.line) // 2 - 1
            won = seat in winners
            g.rect(x, y, width - 3, pitch - 2, PANEL, 3)
            if won:
                g.frame(x, y, width - 3, pitch - 2, GOLD, 3)
            level = session.seats[seat].level
            if level in ladder:
                g.fit("face%d" % (ladder.index(level) + 1), x + 2, y, icon, pitch - 2)
            else:
                g.fit("emblem", x + 2, y, icon, pitch - 2, session.emblem(seat))
            score = (b"\x87 %d" if won else b"%d") % scores[seat]
            g.text(score, x + width - 8, middle - 2, GOLD if won else CREAM, BOLD | RIGHT_ALIGNED)
            if columns == 1:
                key = "short%d" if find("short0") else "seat%d"  # a game with long names has short ones too
                g.text(session.name(seat, key), x + icon + 4, middle)
        self.draw_rows(g, split + gap // 2, top, g.width - split - gap - gap // 2 - 2)
