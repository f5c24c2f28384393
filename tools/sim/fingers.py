"""Where a finger goes to make a choice or to press a key, read from a CPython handheld's screen.

A gesture is a kind and an argument: `press`, `down` or `up` with a key's name, `tap`, `touch` or `slide` with "x,y",
`drag` with "x1,y1,x2,y2", or `lift`.
"""

import math
import random
from typing import Any

from steinreich.firmware import keys
from steinreich.firmware.ui import targets, touch_bar

Gesture = tuple[str, str]

_SLIDE_MS = 60  # for the driver to notice
_SHORT_OF_A_SWIPE = 44  # pixels across
_OTHER_KEY = {"back": "menu", "menu": "back", "next": "page_down", "prev": "page_up"}
_STEPS = {"left": "prev", "up": "prev", "right": "next", "down": "next"}


def _pixels(action: str) -> list[int]:
    return [int(number) for number in action.split(",") if number]


def make(handheld: Any, kind: str, action: str, settle: bool = True) -> None:
    """Make one gesture."""
    if kind in ("press", "down", "up"):
        getattr(handheld, kind)(action, settle=settle)
        return
    pixels = _pixels(action)
    if kind == "drag":
        handheld.touch(*pixels[:2])
        handheld.slide(*pixels[2:])
        handheld.lift(settle=settle)
    elif kind == "slide":  # in one jump, so that it is one step of the cursor
        handheld.slide(*pixels, settle=False, ms=0)
        handheld.wait(_SLIDE_MS, settle)
    else:
        getattr(handheld, kind)(*pixels, settle=settle)


def has_only_touch(app: Any) -> bool:
    return app.buttons.label(keys.OK) is None


def on_choice(app: Any, index: int) -> str | None:
    """The middle of a choice of the top screen, if it can be tapped."""
    screen = app.screens.top
    box = targets.box(screen, index) if targets.has_boxes(screen) else None
    return box and f"{box[0] + box[2] // 2},{box[1] + box[3] // 2}"


def on_button(app: Any, name: str) -> str | None:
    """The middle of the bar's button for a key, if it has one."""
    wanted = getattr(keys, name.upper())
    left = 0
    for key, right in app.painter.entries:
        if wanted == (keys.OK if key == keys.RELEASE else key):
            return f"{(left + right) // 2},{(app.canvas.bottom + app.canvas.height) // 2}"
        left = right
    return None


def instead_of(app: Any, kind: str, name: str) -> Gesture:
    """The touch that does what a gesture with a button would. Any other gesture stays as it is."""
    if kind == "up":
        return "lift", ""
    if kind not in ("press", "down"):
        return kind, name
    screen = app.screens.top
    name = _STEPS.get(name, name)
    place = on_button(app, name) or on_button(app, _OTHER_KEY.get(name, name))
    if not place and name == "ok" and touch_bar.tap_chooses(screen):
        place = on_choice(app, screen.picker.index)
    if not place:
        raise LookupError(f"no touch stands for {name} on {type(screen).__module__}, with the hints {screen.hints()}")
    return "tap" if kind == "press" else "touch", place


def chooses(app: Any, index: int) -> bool:
    """Whether the touch that `towards` gives is the last one."""
    screen = app.screens.top
    if touch_bar.tap_chooses(screen):
        return on_choice(app, index) is not None
    return screen.picker.index == index and not screen.picker.wide


def towards(app: Any, index: int) -> Gesture:
    """The next touch on the way to choosing one of the top screen's choices."""
    picker = app.screens.top.picker
    if chooses(app, index) and not touch_bar.tap_chooses(app.screens.top):
        return instead_of(app, "press", "ok")
    if place := on_choice(app, index):
        return "tap", place
    ahead = index > picker.index
    if on_button(app, "prev"):  # these go round, so take the shorter way
        ahead = 2 * ((index - picker.index) % len(picker.xs)) <= len(picker.xs)
    return instead_of(app, "press", "next" if ahead else "prev")


def drags(app: Any, place: str) -> bool:
    """Whether a finger that slides from there would drag the top screen, and not move its cursor."""
    screen = app.screens.top
    return bool(getattr(screen, "stride", 0)) and _pixels(place)[1] in getattr(screen, "pane", range(app.canvas.height))


def cursor(app: Any) -> tuple[Any, int]:
    """The top screen's picker, if it has one, and the choice that it is on."""
    picker = getattr(app.screens.top, "picker", None)
    return picker, picker.index if picker else -1


def in_parts(app: Any, gesture: Gesture) -> list[Gesture]:
    """A tap as its landing and its lifting. Where it can, the finger lands on the next choice and slides to its own."""
    kind, place = gesture
    if kind != "tap":
        return [gesture]
    screen = app.screens.top
    slides = targets.has_boxes(screen) and not drags(app, place) and not screen.opens_secret()  # a gate acts at once
    places = [on_choice(app, index) for index in range(len(screen.picker.xs))] if slides else []
    others = [other for other in places if other and other != place and not drags(app, other)]
    if on_button(app, "prev"):
        others = [other for other in others if abs(_pixels(other)[0] - _pixels(place)[0]) < _SHORT_OF_A_SWIPE]
    if place not in places or not others or (place == places[screen.picker.index] and not screen.picker.wide):
        return [("touch", place), ("lift", "")]
    beside = min(others, key=lambda other: math.dist(_pixels(other), _pixels(place)))
    return [("touch", beside), ("slide", place), ("lift", "")]


def scattered(gesture: Gesture, pixels: int, chance: random.Random) -> Gesture:
    """The gesture of a finger that lands up to so many pixels off, across and down."""
    kind, action = gesture
    if kind not in ("tap", "touch", "drag"):
        return gesture
    return kind, ",".join(str(number + chance.randint(-pixels, pixels)) for number in _pixels(action))
