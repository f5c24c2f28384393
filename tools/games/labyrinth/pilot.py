"""Which choice on the screen a computer's advice comes to, for the simulator's autoplay."""

from steinreich.core.labyrinth.rules import COIN, WALK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def choose(screen: "Any", plan: list[int]) -> "int | list[tuple[str, str]]":
    if not plan:
        return [("press", "ok")]
    if plan[0] >= COIN:
        return plan[0] - COIN
    if screen.stage == "pick_an_arrow":
        return screen.choices.index(plan[0] // 4)
    if screen.stage == "turn_the_tile":
        return plan[0] % 4
    return screen.choices.index(plan[-1] - WALK)
