"""Which choice on the screen a computer's advice comes to, for the simulator's autoplay."""

from typing import TYPE_CHECKING

from steinreich.core.labyrinth.bot import GREEDY
from steinreich.core.labyrinth.layout import COIN
from steinreich.core.labyrinth.view import shift_parts
from steinreich.firmware.games.labyrinth.steps import PICK_ARROW, TURN_TILE

if TYPE_CHECKING:  # a screen can be imported only on a simulated handheld
    from steinreich.firmware.games.labyrinth.play import Screen

LEVEL = GREEDY


def choose(screen: "Screen", plan: list[int]) -> int | list[tuple[str, str]]:
    """The screen is the play screen, except when the plan is a coin or the game is over."""
    if not plan:
        return [("press", "ok")]
    if plan[0] >= COIN:
        return screen.offered.index(plan[0])
    arrow, quarters = shift_parts(plan[0])
    if screen.step == PICK_ARROW:
        return screen.offered.index(arrow)
    if screen.step == TURN_TILE:
        return quarters
    return screen.preview.possible().index(plan[-1])
