"""The scene in which a seat sees the goal that its map shows, and with table talk decides what to claim."""

from steinreich.core.amethyst.cards import card_and_place
from steinreich.core.amethyst.layout import GO_ON, SAYS_NOTHING, SAYS_STONE, SAYS_TREASURE, TREASURE
from steinreich.core.amethyst.table import GOALS
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.games.amethyst.steps import GOAL
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CENTER, CREAM, EDGE, GOLD, NIGHT, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Box, Hints
    from steinreich.firmware.ui.canvas import Canvas


class Goal(Scene):
    def __init__(self, play: "Screen") -> None:
        """The cursor starts between the two claims whatever the truth, so a lie takes the same presses."""
        super().__init__(play)
        view = play.view
        _, self.cell = card_and_place(view.history[-1])
        goal = GOALS.index(self.cell)
        if view.claiming:
            self.offer(GOAL, [SAYS_TREASURE, SAYS_NOTHING, SAYS_STONE], 1)
        else:
            self.offer(GOAL, [GO_ON])
        play.app.guard.hesitate()
        play.caption = tr("is_treasure" if view.goals[goal] == TREASURE else "is_stone", tr("goal%d" % goal))

    def choose(self, index: int) -> int | None:
        """Without a claim, the save notes that the answer was seen. Either way all then see the map fly."""
        play = self.play
        if play.view.claiming:
            return play.offered[index]
        seat = play.session.seats[play.private]
        seat.seen = play.view.turns
        seat.looks = 0
        play.session.save()
        play.view = play.view_of()
        play.fly_card(play.view)
        return None

    def hints(self) -> "Hints":
        if self.play.view.claiming:
            return ((NEXT, "move"), (OK, "tell_everyone"), (BACK, "menu"))
        return ((OK, "hide"), (BACK, "menu"))

    def spot(self, index: int) -> "Box | None":
        g = self.play.app.canvas
        height = 14 if g.small else 25
        width = g.width // 3
        return (index * width + 2, g.bottom - height - 2, width - 2, height) if self.play.view.claiming else None

    def overlay(self, g: "Canvas") -> None:
        play = self.play
        self.frame_cell(g, self.cell)
        self.draw_caption(g, GOLD)
        if not play.view.claiming:
            g.text(tr("hide_it_first"), g.width // 2, g.bottom - g.line - (2 if g.small else 8), RED, CENTER)
        for index, claim in enumerate(play.offered):
            box = self.spot(index)
            if box:
                x, y, width, height = box
                chosen = index == self.picker.index
                g.rect(x, y, width, height, CREAM if chosen else EDGE, 3)
                words = (b"\x81 " if chosen else b"") + tr("claim_button%d" % claim)
                g.text(words, x + width // 2, y + (height - g.line + 1) // 2, NIGHT if chosen else CREAM, CENTER)
