"""Plays the screens for the simulator's autoplay. It runs on the host only."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LEVEL = 2

_HAND = 4  # the step of `play` at which a card is chosen
_DISCARD = 127


def choose(screen: "Any", plan: list[int]) -> "int | list[tuple[str, str]]":
    if not screen.picker:  # the overview
        return [("press", "ok")]
    if screen.step == _HAND:
        from steinreich.core.amethyst.view import plays

        view = screen.view
        for index, card in enumerate(view.hand):
            if plan[0] in (plays(view, card) or [card << 7 | _DISCARD]):  # an unplayable card goes straight to the bin
                return index
        return len(view.hand)
    return screen.actions.index(plan[0]) if plan and plan[0] in screen.actions else 0
