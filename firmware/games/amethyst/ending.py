"""The scene after the digging: the unmasking."""

from steinreich.core.amethyst.layout import PICKING, TREASURE, UNMASKING
from steinreich.core.amethyst.table import GOALS, treasure_reached
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CENTER, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.ui.canvas import Canvas


class Ending(Scene):
    """The table with the roles and the goals laid open, and which side has won."""

    def __init__(self, play: "Screen") -> None:
        super().__init__(play)
        view = play.view
        self.cell = GOALS[list(view.goals).index(TREASURE)]
        play.board.scroll(self.cell)
        if view.phase == UNMASKING:
            names = [play.session.name(seat) for seat in range(view.seats) if view.is_saboteur(seat)]
            play.caption = tr("unmasked" if len(names) > 1 else "unmasked_one", b", ".join(names))
            if play.app.canvas.measure(play.caption) > play.app.canvas.width:  # their seats show the role as well
                play.caption = b", ".join(names)
        elif view.phase == PICKING:
            play.caption = tr("sharing")
        else:
            play.caption = tr("totals")

    def choose(self, index: int) -> int | None:
        """A press leads to what the winners get."""
        from steinreich.firmware.games.amethyst import payment

        self.play.stage(payment.Payment(self.play))

    def draw(self, g: "Canvas") -> None:
        super().draw(g)
        self.frame_cell(g, self.cell)
        verdict = tr("seekers_win" if treasure_reached(self.play.view.table) else "saboteurs_win")
        top = self.play.board.bottom
        g.text(verdict, g.width // 2, top + (2 if g.small else (g.bottom - top - 34) // 2), GOLD, BOLD | CENTER)
