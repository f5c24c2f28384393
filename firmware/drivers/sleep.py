"""Light sleep until a button is pressed. Memory is kept, so play goes on where it stopped."""

from time import sleep_ms

import esp32
import machine

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.drivers.buttons import Buttons
    from steinreich.firmware.drivers.display import Display

_SETTLE_MS = const(140)  # the panel needs this to enter or to leave sleep
_CONFIRM_POLLS = const(10)
_POLL_MS = const(2)


def until_pressed(display: "Display", buttons: "Buttons") -> None:
    if buttons.sound:
        buttons.sound.stop()
    display.light(0)
    display.command(b"\x28")  # display off
    display.command(b"\x10")  # enter sleep
    pressed = _watch(buttons, _SETTLE_MS // _POLL_MS)
    while not pressed:
        # A button that is stuck down would wake the chip at once, so it is left out.
        # Typed loosely because the stubs lack `hold`.
        pins: list[Any] = [pin for i, pin in enumerate(reversed(buttons.pins)) if not buttons.down >> i & 1]
        if pins:
            for pin in pins:
                pin.init(hold=True)  # keeps its pull-up
            try:
                esp32.wake_on_gpio(pins, esp32.WAKEUP_ALL_LOW)
                machine.lightsleep()
            finally:
                for pin in pins:
                    pin.init(hold=False)
        pressed = _watch(buttons, _CONFIRM_POLLS)  # or it was a glitch
    display.command(b"\x11")  # leave sleep
    _watch(buttons, _SETTLE_MS // _POLL_MS)
    display.command(b"\x29")  # display on
    buttons.forget()


def _watch(buttons: "Buttons", polls: int) -> int:
    """Polls for a while and returns the buttons that went down."""
    pressed = 0
    for _ in range(polls):
        before = buttons.down
        buttons.poll()
        pressed |= buttons.down & ~before
        sleep_ms(_POLL_MS)
    return pressed
