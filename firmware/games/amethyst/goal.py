"""The scene in which a seat sees the goal that its map shows."""

from steinreich.core.amethyst.cards import card_and_place
from steinreich.core.amethyst.layout import GO_ON, TREASURE
from steinreich.core.amethyst.table import GOALS
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.games.amethyst.steps import GOAL
from steinreich.firmware.packs import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.ui.canvas import Canvas


class Goal(Scene):
    def __init__(self, play: "Screen") -> None:
        super().__init__(play)
        _, self.cell = card_and_place(play.view.history[-1])
        goal = GOALS.index(self.cell)
        self.offer(GOAL, [GO_ON])
        play.app.guard.hesitate()
        play.caption = tr("is_treasure" if play.view.goals[goal] == TREASURE else "is_stone", tr("goal%d" % goal))

    def choose(self, index: int) -> None:
        """Note in the save that the answer was seen, so that it is not offered again. Then all see the map fly."""
        play = self.play
        seat = play.session.seats[play.private]
        seat.seen = play.view.turns
        seat.looks = 0
        play.session.save()
        play.view = play.view_of()
        play.fly_card(play.view)

    def overlay(self, g: "Canvas") -> None:
        self.frame_cell(g, self.cell)
        super().overlay(g)
