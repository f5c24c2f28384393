"""Plays the screens for the simulator's autoplay."""

from typing import cast

from steinreich.core.amethyst.cards import card_of, turned
from steinreich.core.amethyst.layout import DISCARD, TARGET_MASK
from steinreich.core.amethyst.table import column_of, row_of
from steinreich.core.amethyst.view import place_of
from steinreich.core.game import HARD
from steinreich.firmware.games.amethyst.play import Screen
from steinreich.firmware.games.amethyst.steps import HAND, TARGET, TO_BIN
from steinreich.firmware.games.amethyst.turn import Turn
from steinreich.firmware.keys import DOWN
from steinreich.tools.sim import fingers
from steinreich.tools.sim.pilot import route, screen_name

LEVEL = HARD

_OK = [("press", "ok")]
_LONGEST_DRAG = 2  # in cards, so that the finger stays on the map


def choose(screen: Screen, plan: list[int]) -> int | list[fingers.Gesture]:
    """The choice on the screen that leads to the first action of the plan. A hopeless round is ended."""
    if screen_name(screen) == "giving_up":
        return 0
    if not screen.picker:
        return _OK
    if screen.step == HAND:
        return _in_hand(screen, plan[0]) if screen.private == screen.view.seat else _OK
    fitting = [index for index, action in enumerate(screen.offered) if plan and action == plan[0]] or [0]
    index = _nearest(screen, fitting)
    if screen.step == TARGET and fingers.has_only_touch(screen.app) and not screen.spot(index):
        return [_drag_towards(screen, index)]
    return index


def _nearest(screen: Screen, choices: list[int]) -> int:
    """Of choices that are all the same, the one that takes the fewest presses."""
    if len(choices) == 1 or fingers.has_only_touch(screen.app):
        return choices[0]
    return min(choices, key=lambda index: len(route(screen.picker, index, screen.app.buttons)))


def _in_hand(screen: Screen, action: int) -> int | list[fingers.Gesture]:
    """A card that cannot be played goes to the bin by OK, any other by DOWN or else from the bin's own place."""
    turn, card = cast(Turn, screen.scene), card_of(action)
    fitting = [index for index, held in enumerate(turn.hand) if held in (card, turned(card))]
    discarding = action & TARGET_MASK == DISCARD and turn.playable[fitting[0]]
    index = _nearest(screen, fitting)
    if not discarding:
        return index
    if screen.app.buttons.label(DOWN):
        return [*route(turn.picker, index, screen.app.buttons), ("press", "down")]
    return len(turn.hand) + TO_BIN


def _drag_towards(screen: Screen, index: int) -> fingers.Gesture:
    """Drag the map from its middle, so that a target that is out of sight comes closer."""
    board = screen.board
    place = place_of(screen.view, screen.offered[index])
    x, y = board.columns // 2 * board.size, (board.top + board.bottom) // 2
    column, row = board.column + board.columns // 2, board.row + (y - board.top) // board.size
    across, down = (
        max(-_LONGEST_DRAG, min(_LONGEST_DRAG, gap)) for gap in (column - column_of(place), row - row_of(place))
    )
    return "drag", f"{x},{y},{x + across * board.size},{y + down * board.size}"
