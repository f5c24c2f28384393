"""Turns pin levels into a queue of logical actions.

A flash write can keep `poll` away for most of a press, so one poll must be enough to accept it. An edge therefore
counts as soon as a second sample agrees, which rules out glitches, and that button is then ignored until its contact
has stopped bouncing.
"""

from time import sleep_us, ticks_add, ticks_diff, ticks_ms

from steinreich.core.compat import const
from steinreich.firmware.keys import OK, PREV, RELEASE, TOUCH, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import Pin

    from steinreich.firmware.protocols import Finger, Sound

    Ladder = tuple[Callable[[], int], list[tuple[int, int, int]]]  # an ADC's read, and (low, high, bit) a button

_CONFIRM_US = const(300)
_BOUNCE_MS = const(20)
_HOLD_MS = const(450)
_FIRST_REPEAT_MS = const(350)
_REPEAT_MS = const(110)
_STUCK_MS = const(20_000)  # a button squeezed in a bag stops repeating, so that the board can sleep
_QUEUE = const(32)


class Buttons:
    """Button i has bit i of `down`, and entry i of `labels`, `presses` and `holds` (0 for none)."""

    def __init__(
        self, pins: "list[Pin]", ladders: "list[Ladder]", labels: "list[str]", presses: bytes, holds: bytes
    ) -> None:
        self.pins = pins  # the digital buttons, which have the low bits; the highest of them comes first
        self.labels = labels
        self.presses = presses
        self.holds = holds
        self.dpad = bytes((UP,)) in presses
        self.down = 0
        self.sound: Sound | None = None  # a tune rides on `poll`, the only call that goes on during drawing
        self.finger: Finger | None = None  # a touch panel, whose keys join the queue
        self._ladders = ladders
        self._edges = [ticks_add(ticks_ms(), -_BOUNCE_MS)] * len(labels)
        self._queue = bytearray(_QUEUE)
        self._head = self._count = self._due = 0
        self._timed = -1  # the button pressed last, while it may still repeat or become a long press

    def sample(self) -> int:
        """The buttons that are down at this instant, bounces and all."""
        bits = 0
        for pin in self.pins:
            bits += bits + 1 - pin()
        return bits | self._rungs() if self._ladders else bits

    def _rungs(self) -> int:
        """The ladders' share of `sample`. With these variables, each poll would take a frame from the heap."""
        bits = 0
        for read, rungs in self._ladders:
            level = read()
            for low, high, bit in rungs:
                if low <= level <= high:
                    bits |= bit
        return bits

    def poll(self) -> None:
        if self.sound:
            self.sound.tick()
        if self.finger and self._count < _QUEUE - 1:  # it is not asked for a key that would find no room
            action = self.finger.poll()
            if action:
                self._put(action)
        changed = self.sample() ^ self.down
        if changed:
            sleep_us(_CONFIRM_US)
            changed &= self.sample() ^ self.down
            for i in range(len(self.labels)):
                # Below 0, the last edge is so old that the ticks have wrapped.
                if changed >> i & 1 and not 0 <= ticks_diff(ticks_ms(), self._edges[i]) < _BOUNCE_MS:
                    self._edge(i)
        i = self._timed
        if i >= 0 and ticks_diff(ticks_ms(), self._due) >= 0:
            if self.holds[i]:
                self._put(self.holds[i])
                self._timed = -1
            elif ticks_diff(ticks_ms(), self._edges[i]) > _STUCK_MS:
                self._timed = -1
            elif not self._count:  # repeats never pile up, so the cursor stops with the finger
                self._put(self.presses[i])
                self._due = ticks_add(ticks_ms(), _REPEAT_MS)

    def _edge(self, i: int) -> None:
        now = self._edges[i] = ticks_ms()
        self.down ^= 1 << i
        pressed = self.down >> i & 1
        action = self.presses[i]
        timed = self._timed
        if timed >= 0 and (pressed or i == timed):
            if self.holds[timed]:  # let go early, or overtaken by another button: a short press
                self._put(self.presses[timed])
            self._timed = -1
        if not pressed:
            if action == OK:
                self._put(RELEASE)
        elif self.holds[i]:
            self._timed = i
            self._due = ticks_add(now, _HOLD_MS)
        else:
            self._put(action)
            if action <= PREV:  # the keys that move a cursor repeat
                self._timed = i
                self._due = ticks_add(now, _FIRST_REPEAT_MS)

    def _put(self, action: int) -> None:
        # The last place is kept for RELEASE, which wipes a secret.
        if self._count < _QUEUE - (action != RELEASE):
            self._queue[(self._head + self._count) % _QUEUE] = action
            self._count += 1

    def get(self) -> int:
        """The oldest queued action, or 0."""
        if not self._count:
            return 0
        action = self._queue[self._head]
        self._head = (self._head + 1) % _QUEUE
        self._count -= 1
        if action >= TOUCH and self.finger:
            self.finger.get()
        return action

    def forget(self) -> None:
        """Drops the queue, and the long press or repeat that a held button would still give."""
        self._count = 0
        self._timed = -1
        if self.finger:
            self.finger.forget()

    def label(self, action: int) -> "tuple[str, bool] | None":
        """The button that gives an action, and whether it must be held for that."""
        for table in self.presses, self.holds:
            for i in range(len(table)):
                if table[i] == action:
                    return self.labels[i], table is not self.presses
        return None
