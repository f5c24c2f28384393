"""The coach, after a game: it judges every turn, draws the expected lead, and lists each player's costliest turns."""

from steinreich.core.steinreich.layout import TURNS_IN_ALL
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.verdict import costliest, whole_points
from steinreich.firmware.games.steinreich.coach_graph import SEAT_COLOURS, Graph
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import HINTS, NOTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, GREEN, MUTED, PANEL, RED, RIGHT_ALIGNED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.core.steinreich.verdict import Verdict
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


def start(app: "App", session: "Session", leave: "Callable[[], None]") -> "Screen":
    return Screen(app, session, leave)


def _draw_heading(g: "Canvas", note: bytes) -> None:
    """It looks like a menu's, whose code has no room beside the search."""
    height, margin = (16, 6) if g.small else (26, 10)
    g.rect(0, 0, g.width, height, PANEL)
    g.rect(0, height, g.width, 1, EDGE)
    g.text(tr("coach_title"), margin, 1 if g.small else 4, GOLD, BOLD)
    g.text(note, g.width - margin, 3 if g.small else 7, MUTED, RIGHT_ALIGNED)


class Screen(Base):
    scopes = ("steinreich_cover", "steinreich", "steinreich_coach")

    def __init__(self, app: "App", session: "Session", leave: "Callable[[], None]") -> None:
        super().__init__(app)
        self._leave = leave
        self._session = session
        self._result = session.match.result()
        self.leads: list[int] = []  # seat 0's, in points, after each turn that has been judged
        self.costly: list[Verdict] = []  # seat 0's, then seat 1's
        self._positions: dict[int, View] = {}  # before each of the costly turns
        self.picker: Picker | None = None
        g = app.canvas
        self._pitch = 17 if g.small else 34  # of the players' rows
        self._rows_top = g.bottom - 2 * self._pitch - (0 if g.small else 3)
        self._graph = Graph(g, 19 if g.small else 33, self._rows_top - (2 if g.small else 6))
        self.task = self._analyse()

    def _analyse(self) -> "Task":
        yield None  # the empty graph is shown before the search is loaded
        match = self._session.match
        dealt = match.restarted().game
        assert isinstance(dealt, Game)
        yield None
        self.app.memory.clear_the_decks()  # what deals a game goes before the search comes
        from steinreich.core.steinreich.analysis import judge_match

        try:
            yield from judge_match(match, dealt, self._note)
        except ValueError:
            self.app.notices.append("lost_log")
            self._leave()
            return
        if self.costly:
            xs = [self._column(verdict) for verdict in self.costly]
            losses = [verdict.loss for verdict in self.costly]
            self.picker = Picker(xs, [verdict.seat for verdict in self.costly], losses.index(max(losses)))
        self.app.guard.hesitate()

    def _note(self, verdict: "Verdict", position: "View") -> None:
        self.leads.append(whole_points(verdict.lead))
        so_far = self.costly + [verdict]
        self.costly = costliest(so_far, 0) + costliest(so_far, 1)
        self._positions[verdict.turn] = position
        self._positions = {costly.turn: self._positions[costly.turn] for costly in self.costly}
        self.app.memory.make_room()  # or what is kept would be strewn among 32 turns of garbage, all over the heap
        self.app.redraw()

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU):
            self._leave()
        elif self.task or not self.picker:
            return NOTHING
        elif self.picker.key(key):
            return OVERLAY
        elif key == OK:
            self.task = self._open(self.costly[self.picker.index])
        return HINTS

    def _open(self, verdict: "Verdict") -> "Task":
        """It is a task so that the press is answered before the mat's code is loaded."""
        self.app.memory.clear_the_decks()
        yield None
        from steinreich.firmware.games.steinreich import coach_turn

        yield None
        self.task = None
        self.app.screens.push(
            coach_turn.Screen(self.app, self._session, verdict, self._positions[verdict.turn], self._leave)
        )

    def hints(self) -> "Hints":
        if self.picker:
            return ((NEXT, "move"), (OK, "wait" if self.task else "look"), (BACK, "back"))
        return ((BACK, "stop_judging" if self.task else "back"),)

    def _column(self, verdict: "Verdict") -> int:
        return [costly for costly in self.costly if costly.seat == verdict.seat].index(verdict)

    def _chip(self, g: "Canvas", seat: int, column: int) -> tuple[int, int, int, int]:
        """The box of one of a seat's three turns."""
        left = 66 if g.small else 104
        width = (g.width - left - (0 if g.small else 4)) // 3
        return (
            left + column * width,
            self._rows_top + seat * self._pitch,
            width - 3,
            self._pitch - (2 if g.small else 4),
        )

    def _face(self, seat: int) -> tuple[str, int]:
        """The sprite and the frame of a person's character, or of an opponent on the ladder."""
        level, ladder = self._session.seats[seat].level, Game.facts.ladder
        return ("face%d" % (ladder.index(level) + 1), 0) if level in ladder else ("emblem", self._session.emblem(seat))

    def draw(self, g: "Canvas") -> None:
        session = self._session
        judging = self.task and not self.picker
        _draw_heading(g, b"" if judging else tr("lead_caption"))
        scores = self._result.scores
        faces = [self._face(seat) for seat in (0, 1)]
        self._graph.draw(self.leads, scores[0] - scores[1], faces)
        if judging:
            self._draw_progress(g)
            return
        for seat in (0, 1):
            x, y, _, height = self._chip(g, seat, 0)
            middle = y + (height - g.line + 1) // 2
            g.fit(faces[seat][0], 2, y, height, height, faces[seat][1])
            g.text(session.name(seat, "short%d"), height + 4, middle, SEAT_COLOURS[seat])
            if not costliest(self.costly, seat):
                g.text(tr("no_slips"), x + 2, middle, GREEN)
        for verdict in self.costly:
            self._graph.flag(verdict.turn, verdict.seat, RED)
            self._draw_chip(g, verdict)

    def _draw_chip(self, g: "Canvas", verdict: "Verdict") -> None:
        x, y, width, height = self._chip(g, verdict.seat, self._column(verdict))
        g.rect(x, y, width, height, PANEL, 3)
        turn, loss = tr("chip_turn", verdict.turn + 1), b"-%d" % whole_points(verdict.loss)
        if g.small:
            g.text(turn, x + 3, y + 2, CREAM)
            g.text(loss, x + width - 3, y + 2, RED, RIGHT_ALIGNED)
        else:
            g.text(turn, x + width // 2, y + 2, CREAM, CENTER)
            g.text(loss, x + width // 2, y + 15, RED, CENTER)

    def _draw_progress(self, g: "Canvas") -> None:
        done, margin = len(self.leads), g.width // 8
        y, width = self._rows_top + self._pitch + 2, g.width - 2 * margin
        words = tr("judging", min(done + 1, TURNS_IN_ALL), TURNS_IN_ALL)
        g.text(words, g.width // 2, y - g.line - 4, MUTED, CENTER)
        g.rect(margin, y, width, 6, EDGE)
        g.rect(margin, y, width * done // TURNS_IN_ALL, 6, GOLD)

    def overlay(self, g: "Canvas") -> None:
        if self.picker:
            verdict = self.costly[self.picker.index]
            x, y, width, height = self._chip(g, verdict.seat, self._column(verdict))
            g.frame(x - 1, y - 1, width + 2, height + 2, WHITE, 3, 2)
            self._graph.single_out(verdict.turn, verdict.seat)
