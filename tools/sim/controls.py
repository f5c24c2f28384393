"""From the names of actions and buttons to the board's contacts, which bounce."""

import random
from collections.abc import Iterable
from typing import Any, NamedTuple

from steinreich.tools.boardfile import Board
from steinreich.tools.errors import UserError

PRESS_MS = 50
HOLD_MS = 650
REST_MS = 40
TAP_MS = 80
SLIDE_MS = 150
LIFT_REST_MS = 120  # a driver must wait to tell a lift from a gap in the contact
_BOUNCE_MS = 5

Edge = tuple[int, int, int]  # ms from now, pin, level


class Control(NamedTuple):
    button: dict[str, Any]
    held: bool  # the action needs a long press


def controls(board: Board) -> dict[str, Control]:
    """A board's controls by lower-case name: its actions, then the labels on its buttons."""
    found: dict[str, Control] = {}
    for key, held in ("press", False), ("hold", True), ("label", False):
        for button in board.spec.BUTTONS:
            if button[key]:
                found.setdefault(button[key].lower(), Control(button, held))
    return found


def label_keys(buttons: Iterable[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """The buttons whose label is one character, and so a key of the keyboard, by that character in lower case."""
    return {button["label"].lower(): button for button in buttons if len(button["label"].lower()) == 1}


def find(board: Board, known: dict[str, Control], name: str) -> Control:
    try:
        return known[name.lower()]
    except KeyError:
        raise UserError(f"{board.id} has no button for {name[:40]!r}; it has {', '.join(known)}") from None


def bouncing(at: int, pin: int, before: int, after: int, chance: random.Random) -> list[Edge]:
    """A contact that changes at `at`, and goes back and forth up to twice in the next few milliseconds."""
    times = [0, *sorted(chance.sample(range(1, _BOUNCE_MS + 1), 2 * chance.randrange(3)))]
    return [(at + time, pin, before if index % 2 else after) for index, time in enumerate(times)]
