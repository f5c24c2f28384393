"""Choosing one of the ladder's opponents, each with its face, its name and a line about it."""

from steinreich.core.game import HARD
from steinreich.core.games import facts
from steinreich.firmware.achievements import COMPUTER, LOST, WON
from steinreich.firmware.keys import BACK, DOWN, MENU, NEXT, OK, PREV, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.screens.menu import heading
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, GREEN, MUTED, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_STAR, _TICK = b"\x87", b"\x85"


class Screen(Base):
    scopes = ("menus", "players")

    def __init__(self, app: "App", game_id: str, player: int, level: int, then: "Callable[[int], None]") -> None:
        """The cursor starts on the suggestion for `player`, or for nobody on `level`. `then` is given the choice."""
        super().__init__(app)
        self._then = then
        self._ladder = ladder = facts(game_id).ladder
        self._counts = [[0] * 4] * len(ladder)
        self._suggested = -1
        if player:
            from steinreich.firmware.achievements import Achievements

            achieved = Achievements(game_id)
            self._counts = [achieved.counts(player, COMPUTER + rival) for rival in ladder]
            self._suggested = ladder.index(achieved.suggested(player))
        start = self._suggested if player else ladder.index(level) if level in ladder else 0
        self.picker = Picker(range(len(ladder)), bytes(len(ladder)), start)

    def key(self, key: int) -> "Redraw":
        if key in (OK, BACK, MENU):
            if key == OK:
                self._then(self._ladder[self.picker.index])
            self.app.screens.pop()
            self.app.guard.hesitate()  # a double tap must not start the game
        else:
            self.picker.key(NEXT if key == DOWN else PREV if key == UP else key)
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((NEXT, "move"), (OK, "choose"), (BACK, "back"))

    def draw(self, g: "Canvas") -> None:
        gap = 4 if g.small else 10
        top = heading(g, tr("choose_rival"), tr("rung_of", self.picker.index + 1, len(self._ladder))) + gap
        self._draw_card(g, gap, self._draw_ladder(g, top) + gap // 2)

    def _draw_ladder(self, g: "Canvas", top: int) -> int:
        """All the faces, each over its rung, a star if it is suggested, or a tick if beaten. Returns the y below."""
        count = len(self._ladder)
        pitch = (g.width - 6) // count
        height = pitch - 2
        for rung in range(count):
            x = (g.width - count * pitch) // 2 + rung * pitch + 1
            chosen = rung == self.picker.index
            g.rect(x, top, height, height, EDGE if chosen else PANEL, 3)
            g.fit("face%d" % (rung + 1), x, top, height, height)
            if chosen:
                g.frame(x - 1, top - 1, height + 2, height + 2, GOLD, 3, 2)
            sign = _STAR if rung == self._suggested else _TICK if self._counts[rung][WON] else b""
            ink = GOLD if chosen else GREEN if sign else MUTED
            g.text(sign + b"%d" % (rung + 1), x + pitch // 2, top + pitch, ink, CENTER)
        return top + pitch + g.line

    def _draw_card(self, g: "Canvas", gap: int, top: int) -> None:
        rung = self.picker.index
        level, counts = self._ladder[rung], self._counts[rung]
        height = g.bottom - gap - top
        size = 52 if g.small else 100
        left, right = gap + size + 4, g.width - 2 * gap
        g.rect(gap, top, g.width - 2 * gap, height, PANEL, 4)
        g.fit("face%d" % (rung + 1), gap, top, size, height)
        y = top + (2 if g.small else 14)
        g.text(tr("rival%d" % (rung + 1)), left, y, GOLD, BOLD)
        if level <= HARD:
            g.text(tr("kind%d" % (level + 1)), right, y + 2, MUTED, RIGHT_ALIGNED)
        g.paragraph(tr("rival%d_why" % (rung + 1)), left, y + (13 if g.small else 24), right - left, CREAM)
        y = top + height - g.line - (2 if g.small else 14)
        if any(counts):
            g.text(tr("won_and_lost", counts[WON], counts[LOST]), left, y, MUTED)
        if rung == self._suggested:
            g.text(tr("suggested"), right, y if g.small else y - g.line - 2, GREEN, RIGHT_ALIGNED)
