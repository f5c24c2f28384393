"""The hand-over: the maze stays in sight, and the target and its place show only while the button is held.

A person who plays alone needs one press instead. It leaves the target in view on the play screen, turn after turn.
"""

from steinreich.core.game import NOBODY
from steinreich.core.labyrinth.layout import SPARE
from steinreich.core.match_layout import CODES
from steinreich.firmware.games.labyrinth.steps import PICK_ARROW
from steinreich.firmware.keys import BACK, MENU, NEXT, OK, RELEASE, TOUCH
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.gate import Gate
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS
from steinreich.firmware.ui.theme import NIGHT, PANEL, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.labyrinth.play import Screen as PlayScreen
    from steinreich.firmware.protocols import Box, Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.picker import Picker
    from steinreich.firmware.ui.redraw import Redraw


class Screen(Gate):
    """OK looks, after the seat's code if the game has codes. Any other button goes on, and so does a tapped arrow."""

    borrows_base = True

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play, play.seat)
        self._table = play
        self._alone = len(play.session.humans()) == 1
        self._looked = False
        self.picker = play.picker if play.step == PICK_ARROW else None

    def spot(self, index: int) -> "Box | None":
        return None if self.locked else self._table.spot(index)

    def enter(self) -> None:
        super().enter()
        self._warning = b""
        if self.play.session.match.has(CODES):
            from steinreich.firmware.screens import handover

            self._warning = handover.reset_codes(self.play.session)

    def key(self, key: int) -> "Redraw":
        arrows = self.picker
        on_card = key == TOUCH and arrows and self.spot(arrows.aim) == self._table.panel.box
        if self.shown() or self.begins_code(key):
            pass
        elif self._alone and (key == OK or on_card):
            self.play.trusted = self.play.stale = True
            self.app.screens.pop()
        elif key == OK:
            self.play.session.note_look(self.seat)
            self.private, self._looked = self.seat, True
            return EVERYTHING  # the table tells how often the card has been opened
        elif key == MENU:
            self.play.stale = True
            self.play.pause()
        elif not on_card:
            self.app.screens.pop()
            if key == TOUCH and arrows:
                self._push_in(arrows)
        return HINTS

    def _push_in(self, arrows: "Picker") -> None:
        """Hand the tapped arrow on to the turn, where another tap may still change it."""
        play = self._table
        play.choose(arrows.aim)
        if play.picker and arrows.boxes:
            play.picker.earlier = (arrows.boxes,)
        self.app.painter.invalidate(HINTS if play.sliding else EVERYTHING)

    def hints(self) -> "Hints":
        if self.shown():
            return ((OK, "let_go"),)
        menu = ((MENU, "menu"),) if self.app.canvas.touch else ()
        if self.locked:
            return self.code_hints("start_playing") + menu
        if self._alone and menu:  # nobody could look on, so there is no reason to leave the card covered
            return ((OK, "look"),) + menu
        return ((OK if self._alone else RELEASE, "look"), (BACK if menu else NEXT, "start_playing")) + menu

    def release(self) -> None:
        if self.shown():
            self.private = NOBODY
            self.app.painter.invalidate(HINTS)

    def draw(self, g: "Canvas") -> None:
        self._table.draw(g)

    def _draw_secret(self, g: "Canvas") -> None:
        """The target lies over the card's back, so the table below never holds a secret."""
        play = self._table
        panel = play.panel
        target = play.view_of(self.seat).wanted[self.seat][0]
        place = play.preview.place_of(target)
        panel.say(tr("on_the_spare" if place == SPARE else "find_this_one"))
        g.rect(panel.left - 4, panel.cards, g.width, panel.seats - 3 - panel.cards, PANEL)
        panel.card(target, tr("treasure%d" % target))
        panel.ring(place)

    def overlay(self, g: "Canvas") -> None:
        if self.shown():
            self._draw_secret(g)
            return
        panel = self._table.panel
        how_to_look = "uncover_card" if self._alone else "pass_and_hold"
        if self._looked and self.picker and g.touch:
            how_to_look = "pick_an_arrow"
        panel.say(tr("code_comes_first" if self.locked else how_to_look, self.button()))
        if self._warning:
            g.rect(0, 0, panel.left - 4, g.line * len(g.wrap(self._warning, panel.left - 8)), NIGHT)
            g.paragraph(self._warning, 2, 0, panel.left - 8, RED)
