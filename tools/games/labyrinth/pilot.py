"""Which choice on the screen a computer's advice comes to, for the simulator's autoplay."""

from typing import TYPE_CHECKING

from steinreich.core.labyrinth.bot import GREEDY
from steinreich.core.labyrinth.layout import COIN, QUARTERS, WALK
from steinreich.core.labyrinth.view import Position, shift_action, shift_parts
from steinreich.firmware.games.labyrinth.steps import PICK_ARROW, TURN_TILE
from steinreich.tools.sim import fingers

if TYPE_CHECKING:  # a screen can be imported only on a simulated handheld
    from steinreich.firmware.games.labyrinth.play import Screen

LEVEL = GREEDY


def choose(screen: "Screen", plan: list[int]) -> int | list[fingers.Gesture]:
    """The screen is the play screen or the peek over it, except when the plan is a coin or the game is over."""
    if not plan:
        return [("press", "ok")]
    if plan[0] >= COIN:
        return screen.offered.index(plan[0])
    arrow, quarters = shift_parts(plan[0])
    play: Screen = screen.app.screens.stack[0]  # pyright: ignore[reportAssignmentType]
    if screen is not play:
        return [("tap", fingers.on_choice(play.app, play.offered.index(arrow)) or "")]
    if play.step == PICK_ARROW:
        return play.offered.index(arrow)
    if play.step == TURN_TILE:
        return quarters
    if plan[-1] in play.preview.possible():
        return play.preview.possible().index(plan[-1])
    return [("press", "next" if _next_lights(play, plan[-1] - WALK) else "prev")]


def _next_lights(play: "Screen", cell: int) -> bool:
    """Whether one more turn of the tile would light a cell. By touch, the pilot turns it only until that is so."""
    arrow, quarters = shift_parts(play.staged[0])
    trial = Position(play.view)
    trial.shift(shift_action(arrow, (quarters + 1) % QUARTERS))
    return cell in trial.reachable()
