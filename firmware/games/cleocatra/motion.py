"""Cleocatra's animation: a Rescue's points fly to the panel, where the score counts up. It is loaded only meanwhile."""

from steinreich.core.cleocatra.actions import tile_of
from steinreich.core.cleocatra.rescue import Rescue
from steinreich.core.compat import const
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import TICK_TUNE
from steinreich.firmware.ui.motion import arc, between, during, still
from steinreich.firmware.ui.redraw import OVERLAY
from steinreich.firmware.ui.theme import FIGURES, GOLD, NIGHT, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.cleocatra.play import Screen
    from steinreich.firmware.protocols import Animation
    from steinreich.firmware.ui.canvas import Canvas

_BREATH_MS = const(160)
_FLIGHT_MS = const(240)


class Scoring:
    """The Rescue that stands at `index` among the actions of a saved turn."""

    def __init__(self, play: "Screen", actions: list[int], index: int) -> None:
        before = play.view.after(actions[:index])
        rescue = Rescue(before, actions[index])
        self._play = play
        self._seat = before.seat
        self._score = before.scores[before.seat]
        self._prompt = tr("scored", play.session.name(before.seat), rescue.points)
        self._badges = play.board.badges(rescue, tile_of(actions[index]))  # the last one flies
        self._progress = 0

    def frames(self) -> "Animation":
        self._play.actor = self._draw
        yield OVERLAY
        yield from still(_BREATH_MS)
        while self._badges:
            for progress in during(_FLIGHT_MS):
                self._progress = progress
                yield OVERLAY
            self._score += self._badges.pop()[2]
            self._progress = 0
            self._play.app.power.beep(TICK_TUNE)
        yield OVERLAY
        yield from still(_BREATH_MS)

    def _draw_count(self, g: "Canvas") -> tuple[int, int]:
        """Cover the seat's score with one that is counting up, and say where a badge lands on it."""
        x, y, width, height = self._play.panel.seat_box(g, self._seat)
        plate = 19 if g.small else 24
        g.rect(x + width - plate, y, plate, height, GOLD, 2)
        g.number(self._score, x + width - 4, y + 1, NIGHT, RIGHT_ALIGNED | (0 if g.small else FIGURES))
        return x + width - plate // 2, y + height // 2

    def _draw(self, g: "Canvas") -> None:
        self._play.panel.draw_prompt(g, self._prompt)
        to_x, to_y = self._draw_count(g)
        for number, (x, y, points) in enumerate(self._badges, 1):
            progress = self._progress if number == len(self._badges) else 0
            height = between(y, to_y, progress) - arc(g.line, progress)
            self._play.board.grid.badge(g, between(x, to_x, progress), height, points)
