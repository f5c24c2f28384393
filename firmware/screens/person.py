"""One player's page in one game: the record, the suggested opponent, and correcting or removing the name."""

from steinreich.core.games import GAME_IDS, facts
from steinreich.firmware.achievements import COMPUTER, DRAWN, LOST, MARKED, OVERALL, WON, Achievements
from steinreich.firmware.marks import signs
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.players import Players
    from steinreich.firmware.ui.canvas import Canvas


class Screen(menu.Screen):
    scopes = ("menus", "players")

    def __init__(self, app: "App", game_id: str, players: "Players", player: int) -> None:
        rows = [Row("head_to_head", self._head_to_head), Row("against_computers", self._against_computers)]
        super().__init__(app, "", rows + [Row("correct_name", self._correct), Row("remove_name", self._ask_to_remove)])
        self._players = players
        self._player = player
        self._has_rivals = bool(facts(game_id).ladder)
        self._achieved = Achievements(game_id)
        if self._achieved.notice:
            app.notices.append(self._achieved.notice)

    def _computer(self, level: int) -> bytes:
        rung = self._achieved.ladder.index(level) + 1
        return tr("on_rung", tr("rival%d" % rung), rung) if self._has_rivals else tr("kind%d" % (level + 1))

    def _head_to_head(self) -> None:
        names = self._players.names
        others = [(names[other], other) for other in self._players.listed() if other != self._player]
        self._show("head_to_head", others)

    def _against_computers(self) -> None:
        self._show("against_computers", [(self._computer(level), COMPUTER + level) for level in self._achieved.ladder])

    def _show(self, title: str, opponents: list[tuple[bytes, int]]) -> None:
        from steinreich.firmware.screens import standings

        rows = [(name, self._achieved.counts(self._player, subject)) for name, subject in opponents]
        self.app.screens.push(standings.Screen(self.app, title, self._players.names[self._player], rows))

    def _correct(self) -> None:
        from steinreich.firmware.screens import naming

        self.app.screens.push(naming.Screen(self.app, self._players, self._player, lambda player: None))

    def _ask_to_remove(self) -> None:
        rows = [Row("keep_name", self.app.screens.pop), Row("really_remove", self._remove)]
        self.ask("remove_name", rows, tr("remove_name_why", self._players.names[self._player]))

    def _remove(self) -> None:
        from steinreich.firmware.renaming import forget_puzzles_of_all_but

        if self._players.rename(self._player, b""):
            for game_id in GAME_IDS:
                Achievements(game_id).forget_all_but(self._players.names)
            forget_puzzles_of_all_but(self._players.names)
        else:
            self.app.notices.append("names_not_saved")
        self.app.screens.pop(2)
        self.app.guard.hesitate()

    def _has_marked_wins_ahead(self) -> bool:
        """Whether there are wins and marked games against the suggested opponent or a stronger one."""
        achieved, ladder = self._achieved, self._achieved.ladder
        ahead = ladder[ladder.index(achieved.suggested(self._player)) :]
        records = [achieved.counts(self._player, COMPUTER + level) for level in ahead]
        return any([counts[WON] and counts[MARKED] for counts in records])

    def draw(self, g: "Canvas") -> None:
        achieved, player = self._achieved, self._player
        counts = achieved.counts(player, OVERALL)
        played = counts[WON] + counts[DRAWN] + counts[LOST]
        best, marks = achieved.best(player)
        lines = [tr("outcomes", *counts[:MARKED]), tr("own_best", b"%d" % best + signs(marks), counts[MARKED])]
        lines = (lines if played else [tr("no_games")]) + [tr("try_next", self._computer(achieved.suggested(player)))]
        if self._has_marked_wins_ahead():
            lines.append(tr("no_climb"))
        margin = 6 if g.small else 16
        top = menu.heading(g, self._players.names[player], tr("played", played)) + margin // 2
        for line in lines:
            g.text(line, margin + 2, top)
            top += g.line + (0 if g.small else 5)
        self.draw_rows(g, margin, top + margin // 2, g.width - 2 * margin)
