"""The winner gives the cave its name: a sign comes down over its mouth, and the gems spill out."""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import BERYL, CRYSTAL, EMERALD, MOON, OPAL, STAR, SUN
from steinreich.firmware.games.steinreich.table import portrait
from steinreich.firmware.keys import OK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import CHIME_TUNE, LAND_TUNE
from steinreich.firmware.ui.redraw import NOTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, NIGHT, PANEL, X2, X4, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Animation, Hints
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_WOOD = rgb(0x8A5230)
_DARK_WOOD = rgb(0x4D2D1E)
_SPILL = (BERYL, OPAL, STAR, EMERALD, CRYSTAL, MOON, EMERALD, SUN, OPAL, BERYL)
_SPILL_GAP = const(4)  # places in the middle that stay free for the winner


class Screen(Base):
    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app)
        self.scopes = ("steinreich_cover", "steinreich", "steinreich_amethysts", "menus")
        self.session = session
        self._result = session.match.result()
        self._winners = sorted(self._result.winners, key=session.emblem)
        self._settle()

    def _settle(self) -> None:
        """Everything where it comes to rest."""
        self._sign_y = 12 if self.app.canvas.small else 26
        self._gems = [self._resting_place(number) for number in range(len(_SPILL))]
        self.app.painter.invalidate(OVERLAY)

    def enter(self) -> None:
        self.animate(self._frames, self._rest)
        if self.animating:
            self._sign_y, self._gems = -self.app.canvas.height // 4, []

    def _rest(self) -> None:
        self._settle()
        self.app.guard.hesitate()

    def _resting_place(self, number: int) -> tuple[int, int]:
        g = self.app.canvas
        size = 18 if g.small else 22
        step, right = divmod(number, 2)  # they lie in pairs, from the outside in
        slot = len(_SPILL) + _SPILL_GAP - 1 - step if right else step
        x = (g.width - (len(_SPILL) + _SPILL_GAP) * (size - g.small)) // 2 + slot * (size - g.small)
        return x, g.bottom - (33 if g.small else 44) - step % 2 * 4

    def _frames(self) -> "Animation":
        from steinreich.firmware.ui.motion import arc, between, during, still

        g = self.app.canvas
        start, end = self._sign_y, 12 if g.small else 26
        yield from still(200)
        for progress in during(400):
            self._sign_y = between(start, end, progress)
            yield OVERLAY
        self.app.power.beep(LAND_TUNE)
        yield from still(160)
        self.app.power.beep(CHIME_TUNE)
        for first in range(0, len(_SPILL), 2):
            landed = self._gems
            for progress in during(200):
                self._gems = landed[:]
                for x, y in self._resting_place(first), self._resting_place(first + 1):
                    self._gems.append((between(g.width // 2, x, progress), y - arc(g.height // 5, progress)))
                yield OVERLAY

    def key(self, key: int) -> "Redraw":
        if key == OK:
            from steinreich.firmware.screens.ending import Ending

            tie = ""
            if self._result.scores[0] == self._result.scores[1]:
                tie = "tie_broken" if len(self._winners) == 1 else "tie_shared"
            Ending(self.app, self.session, tie, "scoring", self.scopes[:-1]).show()
        return NOTHING

    def hints(self) -> "Hints":
        return ((OK, "next"),)

    def draw(self, g: "Canvas") -> None:
        middle = g.width // 2
        ground = g.bottom - (17 if g.small else 28)
        top, face = (24, 56) if g.small else (50, 88)
        for grow, colour in (36, PANEL), (22, EDGE), (14, NIGHT):  # the hill, and the cave's mouth in it
            half = face * len(self._winners) // 2 + grow * (1 if g.small else 2)
            g.rect(middle - half, top + 36 - grow, 2 * half, g.height, colour, 15)
        g.rect(0, ground, g.width, g.bottom - ground, EDGE)
        for place, seat in enumerate(self._winners):
            portrait(g, self.session, seat, middle + (2 * place - len(self._winners)) * face // 2, ground - face, X4)
        for x in range(0, g.width, 80 if g.small else 160):
            g.sprite("roof", x, 0, 0, 0 if g.small else X2)
        for i in range(4):
            g.sprite("sparkle", (18, 290, 46, 262)[i] * g.width // 320, (84, 96, 130, 140)[i] * g.height // 240, i % 2)
        scores = self._result.scores
        words = tr("victory_score" if len(self._winners) == 1 else "victory_shared", max(scores), min(scores))
        g.text(words, middle, (ground + g.bottom - g.line) // 2, CREAM, CENTER)

    def overlay(self, g: "Canvas") -> None:
        seat = self._winners[0]
        if len(self._winners) > 1:
            name = tr("cave_name_shared")
        elif not self.session.human(seat) or self.session.seats[seat].name:
            name = tr("cave_name_of", self.session.name(seat))
        else:
            name = tr("cave_name%d" % self.session.emblem(seat))
        width, height = g.measure(name, BOLD) + 24, 22 if g.small else 30
        x, y = (g.width - width) // 2, self._sign_y
        if y > 0:
            for rope in (x + 12, x + width - 14):
                g.rect(rope, 0, 2, y, GOLD)
        if y > -height:
            g.rect(x - 2, y - 2, width + 4, height + 4, _DARK_WOOD, 4)
            g.rect(x, y, width, height, _WOOD, 3)
        if y >= 0:
            g.text(name, g.width // 2, y + (4 if g.small else 6), CREAM, BOLD | CENTER)
        for kind, (x, y) in zip(_SPILL, self._gems):
            g.sprite("lens_gem" if g.small else "gem", x, y, kind)
