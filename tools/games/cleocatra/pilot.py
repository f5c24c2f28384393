"""For the simulator's autoplay: which choice on the screen comes next in a plan."""

from steinreich.core.game import NORMAL
from steinreich.firmware.games.cleocatra.play import Screen
from steinreich.firmware.games.cleocatra.questions import answer

LEVEL = NORMAL


def choose(screen: Screen, plan: list[int]) -> int:
    done = len(screen.staged)
    if done >= len(plan):  # a plan ends at its Rescue, so the inspectors go where the cursor starts
        return screen.picker.index if screen.picker else 0
    answers = [answer(action, screen.step) for action in screen.offered]
    return answers.index(answer(plan[done], screen.step))
