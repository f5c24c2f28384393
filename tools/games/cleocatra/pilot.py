"""For the simulator's autoplay: which choice on the screen comes next in a plan."""

from steinreich.core.game import NORMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.cleocatra.play import Screen

LEVEL = NORMAL


def choose(screen: "Screen", plan: list[int]) -> int:
    done = len(screen.staged)
    if done >= len(plan):  # a plan ends at its Rescue, so the inspectors go where the cursor starts
        return screen.picker.index if screen.picker else 0
    return [option & screen.step for option in screen.options].index(plan[done] & screen.step)
