"""Plays animations at a steady rate. A screen starts one with `animate`, and this module is loaded only meanwhile.

An animation is a generator. For each frame it changes what its screen will draw, and yields how much that is, mostly
OVERLAY. It may be dropped after any frame, so nothing but the picture and the sounds may depend on it.
"""

from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from steinreich.core.compat import const
from steinreich.firmware.ui.redraw import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from steinreich.firmware.protocols import Animation, Task
    from steinreich.firmware.ui.screen import Base

_FRAME_MS = const(40)
_NAP_MS = const(8)
_WHOLE = const(256)  # the progress at the end of a movement


def play(screen: "Base", frames: "Animation") -> "Task":
    """A task that shows the frames until they end or a press skips them. At the fast setting it shows every other."""
    app = screen.app
    frames_a_picture = 2 if app.settings.text("animation") == "fast" else 1
    due = ticks_ms()
    for count, level in enumerate(frames, 1):
        app.painter.invalidate(level)
        if count % frames_a_picture == 0:
            due = ticks_add(due, _FRAME_MS)
            yield None
            while screen.animating and ticks_diff(due, ticks_ms()) > 0:
                sleep_ms(min(_NAP_MS, ticks_diff(due, ticks_ms())))
                yield None
            if not screen.animating:
                return
            due = ticks_ms()  # a slow frame is not made up for by a rushed one


def during(ms: int) -> "Iterator[int]":
    """The progress of a movement at each of its frames, for `between` and `arc`."""
    count = max(1, ms // _FRAME_MS)
    for frame in range(1, count + 1):
        yield _WHOLE * frame // count


def still(ms: int) -> "Animation":
    for _ in during(ms):
        yield NOTHING


def between(start: int, end: int, progress: int) -> int:
    """The value on the way from `start` to `end`. It sets off quickly and arrives gently."""
    rest = _WHOLE - max(0, min(_WHOLE, progress))
    return end + (start - end) * rest * rest // (_WHOLE * _WHOLE)


def arc(height: int, progress: int) -> int:
    """How far a thrown thing is above its straight path."""
    progress = max(0, min(_WHOLE, progress))
    return 4 * height * progress * (_WHOLE - progress) // (_WHOLE * _WHOLE)
