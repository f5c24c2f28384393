"""Keeps a slip of the thumb from opening a secret, or from answering a screen that nobody has seen yet.

While the guard is up, OK does nothing and the hint bar says so. It drops after 600 ms without a press, a wake or a
change of screen, counted from when the screen was last painted.
"""

from time import ticks_diff, ticks_ms

from steinreich.core.compat import const
from steinreich.firmware.keys import OK, RELEASE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Screen

_QUIET_MS = const(600)


class Guard:
    def __init__(self) -> None:
        self._quiet = False  # the wait is over, and nothing has happened since
        self._since = ticks_ms()
        self._ok_held = False
        self._hesitating = False
        self.has_heard = False  # any key, since the start

    def is_up(self, screen: "Screen") -> bool:
        """Whether OK is ignored on this screen for now. During an animation it is not, for there it only skips."""
        return not (self._quiet or screen.animating) and (self._hesitating or screen.opens_secret())

    def is_counting(self, screen: "Screen") -> bool:
        """Whether the guard is up and will drop by itself, which it does not while OK is held down."""
        return not self._ok_held and self.is_up(screen)

    def hesitate(self) -> None:
        """Protect what has just appeared unasked, until the wait is over or another key shows that it was seen."""
        self._hesitating = True
        self.disturb()

    def disturb(self) -> None:
        """Start the wait again."""
        self._quiet = False
        self._since = ticks_ms()

    def screen_changed(self) -> None:
        self._hesitating = False
        self.disturb()

    def woken(self) -> None:
        self._ok_held = False  # sleep drops the queue of keys, perhaps with a RELEASE in it
        self.hesitate()

    def painted(self) -> None:
        self._since = ticks_ms()

    def admits(self, key: int, screen: "Screen") -> bool:
        """Note a key, and say whether the screen may hear it."""
        self.has_heard = True
        refused = key == OK and self.is_up(screen)
        if key == OK or key == RELEASE:  # noqa: SIM109 (a tuple would be allocated)
            self._ok_held = key == OK
        else:
            self._hesitating = False
        self.disturb()
        return not refused

    def drop_if_due(self) -> bool:
        """Say whether the wait is over."""
        if ticks_diff(ticks_ms(), self._since) >= _QUIET_MS:
            self._quiet = True
            self._hesitating = False
        return self._quiet
