"""How the digging ends: the offer to end a hopeless round, and the scene of the unmasking."""

from steinreich.core.amethyst.layout import PICKING, TREASURE, UNMASKING
from steinreich.core.amethyst.table import GOALS, treasure_reached
from steinreich.core.game import NOBODY
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CENTER, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Task
    from steinreich.firmware.ui.canvas import Canvas


def interlude(play: "Screen") -> "Task":
    """Offer to end the round if it is hopeless, and otherwise go on."""
    play.app.memory.make_room()
    from steinreich.core.amethyst import outlook

    play.hopeless = yield from outlook.hopeless(play.view)
    del outlook  # so that its room is free for what follows
    play.judged = play.view.turns
    play.app.memory.make_room()
    if play.hopeless:
        from steinreich.firmware.games.amethyst import giving_up

        play.private = NOBODY
        play.stale = True
        play.app.screens.push(giving_up.Screen(play))
        play.app.guard.hesitate()
    else:
        play.advance()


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
            play.caption = tr("cards_go_round")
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
