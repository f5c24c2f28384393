"""Plays the screens for the simulator's autoplay."""

from steinreich.core.amethyst.cards import action_for
from steinreich.core.amethyst.layout import DISCARD
from steinreich.core.amethyst.view import plays
from steinreich.core.game import HARD
from steinreich.firmware.games.amethyst.play import Screen
from steinreich.firmware.games.amethyst.steps import HAND, TO_BIN

LEVEL = HARD


def choose(screen: Screen, plan: list[int]) -> int | list[tuple[str, str]]:
    """The choice on the screen that leads to the first action of the plan."""
    if not screen.picker:
        return [("press", "ok")]
    if screen.step == HAND:
        view = screen.view
        for index, card in enumerate(view.hand):
            if plan[0] in (plays(view, card) or [action_for(card, DISCARD)]):  # an unplayable card goes to the bin
                return index
        return len(view.hand) + TO_BIN
    return screen.offered.index(plan[0]) if plan and plan[0] in screen.offered else 0
