"""Saves the battery: the clock, dimming and sleep. Also the battery's level, and the way to the speaker."""

from time import sleep_ms, ticks_diff, ticks_ms

from machine import freq

from steinreich.core.compat import const
from steinreich.firmware.clock import FAST_HZ, SLOW_HZ

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Buttons, Display, Gauge, Sound
    from steinreich.firmware.settings import Settings

_SLOW_AFTER_MS = const(3000)  # changing the clock can take milliseconds, so not between the presses of one turn
_FAST_NAP_MS = const(4)
_HELD_NAP_MS = const(1)  # a finger may slide, and a button with a long press be let go, at any moment
_SLOW_NAP_MS = const(20)  # MicroPython only rests the processor in naps above 10 ms
_DIM_AFTER_MS = const(90_000)
_SLEEP_AFTER_MS = const(300_000)  # counted from boot too, so there is always time to reach the REPL
_DIM_PERCENT = const(20)
_GAUGE_EVERY_MS = const(10_000)
_RECOVERED_BY = const(10)  # percent above the warning level, so that a wavering reading warns once


class Power:
    def __init__(
        self,
        display: "Display",
        buttons: "Buttons",
        settings: "Settings",
        sound: "Sound | None",
        gauge: "Gauge | None",
        warn_at: int,
    ) -> None:
        self._sound = sound
        self.has_sound = sound is not None
        self.battery = -1  # percent, where the board can tell
        self.low = False
        self._display = display
        self._buttons = buttons
        self._settings = settings
        self._gauge = gauge
        self._warn_at = warn_at
        self._dim = self._slow = False
        self._touched = self._worked = self._gauged = ticks_ms()
        self._measure()

    def rest(self, busy: bool) -> None:
        """Called between ticks. Naps unless there is more to do."""
        if busy:
            self._worked = ticks_ms()
            if self._slow:
                self._slow = False
                freq(FAST_HZ)
        elif self._slow:
            sleep_ms(_SLOW_NAP_MS)
        elif ticks_diff(ticks_ms(), self._worked) < _SLOW_AFTER_MS:
            finger = self._buttons.finger
            sleep_ms(_HELD_NAP_MS if self._buttons.down or (finger and finger.down) else _FAST_NAP_MS)
        else:
            self._slow_down()

    def _slow_down(self) -> None:
        self._slow = True
        freq(SLOW_HZ)

    def touch(self) -> bool:
        """Notes a sign of life. True if the screen was dimmed, so that the key should do nothing else."""
        self._touched = ticks_ms()
        self.rest(True)
        dim = self._dim
        if dim:
            self.wake_screen()
        return dim

    def idle_ms(self) -> int:
        return ticks_diff(ticks_ms(), self._touched)

    def tick(self) -> bool:
        """True when it is time to sleep."""
        if ticks_diff(ticks_ms(), self._gauged) >= _GAUGE_EVERY_MS:
            self._measure()
        idle = self.idle_ms()
        if idle >= _DIM_AFTER_MS and not self._dim:
            self.wake_screen(True)
        return idle >= _SLEEP_AFTER_MS

    def _measure(self) -> None:
        self._gauged = ticks_ms()
        if self._gauge:
            try:
                level = self._gauge()
            except Exception:  # play goes on without a level, and the next measurement tries again
                level = -1
            self.battery = level
            self.low = 0 <= level <= self._warn_at + self.low * _RECOVERED_BY

    def wake_screen(self, dim: bool = False) -> None:
        """Lights the screen at the chosen brightness, or dimly."""
        self._dim = dim
        percent = max(_DIM_PERCENT, min(100, self._settings.number("brightness", 100)))
        self._display.light(min(_DIM_PERCENT, percent // 2) if dim else percent)

    def beep(self, tune: int) -> None:
        """Start one of `tunes`, unless the sound is off."""
        if self._sound and not self._settings.flag("mute"):
            self._sound.beep(tune)

    def sleep(self) -> None:
        """Returns once a button or a touch has woken the board. That press does nothing else."""
        # Noted first: if sleeping fails, the next try is minutes away instead of on the next tick.
        self.touch()
        try:
            from steinreich.firmware.drivers import sleep

            self._slow_down()  # for the moments awake after a glitch or a release
            sleep.until_pressed(self._display, self._buttons)
        finally:
            self.touch()
            self.wake_screen()
        self._measure()
