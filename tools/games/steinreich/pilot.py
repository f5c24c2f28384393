"""For the simulator's autoplay: which choice on the screen leads to the planned actions."""

from steinreich.core.steinreich.view import action_face
from steinreich.firmware.games.steinreich.play import Screen
from steinreich.firmware.games.steinreich.steps import CONFIRM, TOOL


def choose(screen: Screen, plan: list[int]) -> int | list[tuple[str, str]]:
    entry = screen.entry if plan else None
    if not entry:
        return [("press", "ok")]
    view = screen.view
    offered = list(entry.offered)
    rest = plan[len(entry.staged) :]
    if entry.step == CONFIRM:
        wrong = entry.left.symmetric_difference(view.action_cell(action) for action in rest[:-1])
        return offered.index(min(wrong)) if wrong else 0
    return offered.index(action_face(rest[0]) if entry.step == TOOL else view.action_cell(rest[0]))
