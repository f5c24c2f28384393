"""For the simulator's autoplay: which choice on the screen leads to the planned actions."""

from steinreich.core.steinreich.position import PLACED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TOOL = 1  # the step


def choose(screen: "Any", plan: list[int]) -> "int | list[tuple[str, str]]":
    if not plan:
        return [("press", "ok")]
    view = screen.view
    options = list(screen.options)
    rest = plan[len(screen.actions) :]
    if screen.staged.step() == PLACED:
        wrong = screen.left ^ {view.action_cell(action) for action in rest[:-1]}
        return options.index(min(wrong)) if wrong else 0
    return options.index(rest[0] // 256 - 1 if screen.step == _TOOL else view.action_cell(rest[0]))
