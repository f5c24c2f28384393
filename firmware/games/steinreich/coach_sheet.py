"""The coach's picture: the graph, and below it the progress. coach_list.py puts the costliest turns in its place."""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import TURNS_IN_ALL
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.verdict import MOST_CHECKS
from steinreich.firmware.games.steinreich.coach_graph import Graph
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CENTER, EDGE, GOLD, MUTED, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.steinreich.verdict import Findings
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

_TURNS_A_CHECK = const(6)  # a check takes about as long as a glance at so many turns


def _draw_heading(g: "Canvas", note: bytes) -> None:
    """It looks like a menu's, whose code has no room beside the search."""
    height, margin = (16, 6) if g.small else (26, 10)
    g.rect(0, 0, g.width, height, PANEL)
    g.rect(0, height, g.width, 1, EDGE)
    g.text(tr("coach_title"), margin, 1 if g.small else 4, GOLD, BOLD)
    g.text(note, g.width - margin, 3 if g.small else 7, MUTED, RIGHT_ALIGNED)


class Sheet:
    def __init__(self, g: "Canvas", session: "Session", findings: "Findings", scores: "Sequence[int]") -> None:
        self._g = g
        self._session = session
        self._findings = findings
        self._scores = scores
        self._pitch = 17 if g.small else 34  # of the players' rows
        self._rows_top = g.bottom - 2 * self._pitch - (0 if g.small else 3)
        self._graph = Graph(g, 19 if g.small else 33, self._rows_top - (2 if g.small else 6))

    def _face(self, seat: int) -> tuple[str, int]:
        """The sprite and the frame of a person's character, or of an opponent on the ladder."""
        level, ladder = self._session.seats[seat].level, Game.facts.ladder
        return ("face%d" % (ladder.index(level) + 1), 0) if level in ladder else ("emblem", self._session.emblem(seat))

    def _draw_graph(self, caption: bytes) -> None:
        _draw_heading(self._g, caption)
        faces = [self._face(seat) for seat in (0, 1)]
        self._graph.draw(self._findings.leads, self._scores[0] - self._scores[1], faces)

    def draw(self) -> None:
        self._draw_graph(b"")
        g = self._g
        done, checked, margin = len(self._findings.leads), self._findings.checked, g.width // 8
        y, width = self._rows_top + self._pitch + 2, g.width - 2 * margin
        words = tr("judging", min(done + 1, TURNS_IN_ALL), TURNS_IN_ALL)
        if checked:
            words, done = tr("checking", checked[-1] + 1), done + _TURNS_A_CHECK * (len(checked) - 1)
        g.text(words, g.width // 2, y - g.line - 4, MUTED, CENTER)
        g.rect(margin, y, width, 6, EDGE)
        g.rect(margin, y, width * done // (TURNS_IN_ALL + _TURNS_A_CHECK * MOST_CHECKS), 6, GOLD)
