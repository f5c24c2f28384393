"""Runs the firmware in the web page's worker, a tick at each call: the port collects garbage only between calls."""

import builtins
import json
import sys

import uctypes
import vfs
import web_files
import web_machine as chip
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STEADY_MS = const(30)  # the firmware takes a quicker change for the bouncing of a contact
_LIFTED_MS = const(80)  # and a shorter lift for a gap in the touch
_STEP_MS = const(10)
_SLACK_MS = const(4)  # a timer that is late by less does not move the clock, so that animations keep their rate
_MOST_TICKS_TO_HIDE = const(200)

app: "Any" = None
_pins: dict[str, int] = {}  # of each action's button, and the one that signals a "touch"
_edges: "list[tuple[int, int, bool, tuple[int, int] | None]]" = []  # changes to come: ms, pin, whether down, pixel
_believed = 0  # when the firmware will have taken the last change in
_for_fingers = False


def _board() -> "Any":
    return __import__("steinreich.boards.custom", None, None, ("NAME",))


def power_on(language: str, for_fingers: bool) -> int:
    """Start the firmware, in `language` unless another has been chosen. Returns the address of the panel's pixels.

    `for_fingers` asks for the large targets and the words of a board with only touch.
    """
    global _for_fingers
    _for_fingers = for_fingers
    for name in "machine", "esp32", "time":
        sys.modules[name] = chip
    sys.modules["os"] = web_files
    builtins.open = web_files.open  # pyright: ignore[reportAttributeAccessIssue]
    chip.wire(_board())
    _pins.update({button["press"]: button["pin"] for button in _board().BUTTONS})
    _pins["touch"] = _board().TOUCHSCREEN["irq"]

    from steinreich.firmware.settings import Settings

    settings = Settings()
    if not settings.text("lang"):
        settings.set("lang", language)
    _start()
    return uctypes.addressof(chip.panel.pixels)


def _start() -> None:
    global app
    from steinreich.firmware import main
    from steinreich.firmware.drivers.buttons import Buttons

    if _for_fingers:  # the buttons still work, but the firmware names none
        Buttons.label = lambda self, action: None
    app = main.start(_board())
    app.power.tick = lambda: False  # never dim or sleep: the phone sees to its own battery


def _soft_reset() -> None:
    """Forget every module of the firmware and start it again. The pins, the panel and the RTC's memory stay."""
    if app.buttons.sound:
        app.buttons.sound.stop()
    for name in [name for name in sys.modules if name.startswith("steinreich")]:
        del sys.modules[name]
    for _, place in vfs.mount():  # pyright: ignore
        if place != "/":
            try:
                vfs.umount(place)
            except AttributeError:  # it is gone by now; the firmware's own mounts only have no `umount` to be told
                pass
    chip.cause = chip.SOFT_RESET
    _start()


def press(action: str, down: bool, ms: int) -> None:
    """Queue a change of a button. Each gets a tick of its own, so that none is lost while the computer thinks."""
    _edges.append((ms, _pins[action], down, None))


def touch(x: int, y: int, down: bool, ms: int) -> None:
    """Queue a finger's landing, sliding or lifting. Of a slide that is still waiting, only the end counts."""
    pin = _pins["touch"]
    if down and [edge[1:3] for edge in _edges[-2:]] == [(pin, True)] * 2:
        _edges.pop()
    _edges.append((ms, pin, down, (x, y) if down else None))


def _readings(x: int, y: int) -> tuple[int, int]:
    """What the touch driver will take for this very pixel, whatever the test card or a calibration has told it."""
    finger = app.buttons.finger
    swap, left, right, top, bottom = finger.axes
    across = left + (2 * x + 1) * (right - left) // (2 * finger.width)
    down = top + (2 * y + 1) * (bottom - top) // (2 * finger.height)
    return (down, across) if swap else (across, down)


def _take_edge() -> None:
    """Make the oldest change happen, once the firmware has had the time to believe the one before it."""
    global _believed
    ms, pin, down, pixel = _edges[0]
    slides = pixel and chip.finger
    if chip.now < _believed and not slides:
        chip.now = min(_believed, chip.now + _STEP_MS)
        return
    _edges.pop(0)
    chip.now = max(chip.now, ms)
    chip.levels[pin] = not down
    _believed = chip.now + _STEADY_MS
    if pin == _pins["touch"]:
        chip.finger = pixel and _readings(*pixel)
        _believed = chip.now + (_STEADY_MS if down else _LIFTED_MS)


def _tick(ms: int) -> bool:
    if _edges:
        _take_edge()
    else:
        chip.now = max(chip.now, ms - _SLACK_MS)
    try:
        busy = app.loop.tick()
        app.power.rest(busy)
    except SystemExit:
        _soft_reset()
        return True
    return busy or bool(_edges) or chip.now < _believed


def tick(ms: int) -> str:
    """Run one tick at this real time, and say in JSON what came of it. `State` in play/types.d.ts has the keys."""
    busy = _tick(ms)
    state = {
        "due": 0 if _edges else chip.now,
        "busy": busy,
        "animating": app.screens.top.animating,
        "painted": chip.panel.changed,
        "stored": web_files.changed,
        "tones": chip.tones,
        "light": (chip.light / 0xFFFF) ** 0.5,
        "screen": type(app.screens.top).__module__.rpartition(".")[2],
        "language": app.settings.text("lang"),
        "muted": app.settings.flag("mute"),
    }
    chip.panel.changed, web_files.changed = None, False
    chip.tones = []
    return json.dumps(state)


def hide() -> None:
    """Wipe every secret, as the firmware does when it is left alone. The page has let go of all buttons."""
    concealed = False
    for _ in range(_MOST_TICKS_TO_HIDE):
        screen = app.screens.top
        if _edges or chip.now < _believed or app.painter.stale:
            chip.now += _STEP_MS
        elif screen.animating:  # it must end first, for it may go on to uncover something
            screen.animating = False
        elif concealed and app.painter.private < 0:
            app.guard.hesitate()
            return
        else:
            concealed = True
            screen.conceal()
            app.redraw()
        _tick(0)
    raise RuntimeError("a secret stays on the screen")
