"""Light sleep until a button or the screen is pressed. Memory is kept, so play goes on where it stopped."""

from time import sleep_ms

import esp32
import machine

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Buttons, Display

_SETTLE_MS = const(140)  # the panel needs this to enter or to leave sleep
_CONFIRM_POLLS = const(10)
_TOUCH_POLLS = const(50)  # a finger may take a while to press hard enough, and its lift to be sure
_POLL_MS = const(2)
_ARMING_MS = const(10)


def until_pressed(display: "Display", buttons: "Buttons") -> None:
    if buttons.sound:
        buttons.sound.stop()
    display.light(0)
    display.command(b"\x28")  # display off
    display.command(b"\x10")  # enter sleep
    pressed = _watch(buttons, _SETTLE_MS // _POLL_MS)
    while not pressed:
        _until_changed(buttons)
        # Unless this finds a press, it was a glitch or a ghost touch, or a stuck button came free.
        pressed = _watch(buttons, _TOUCH_POLLS if buttons.finger else _CONFIRM_POLLS)
    display.command(b"\x11")  # leave sleep
    _watch(buttons, _SETTLE_MS // _POLL_MS)
    display.command(b"\x29")  # display on
    buttons.forget()


def _until_changed(buttons: "Buttons") -> None:
    """Sleeps until a button goes down, or one that is stuck down comes up.

    A pin that any earlier sleep armed cannot be disarmed, so a stuck button would wake the chip at once. It is armed
    for its release instead. The port arms pins only on entering a sleep, and for one level at a time, so that takes a
    brief sleep of its own.
    """
    pins = buttons.pins[::-1]
    stuck = [pin for i, pin in enumerate(pins) if buttons.down >> i & 1]
    if buttons.finger:  # PENIRQ is to the chip as one more button
        pins.append(buttons.finger.irq)
        if not buttons.finger.irq():
            stuck.append(buttons.finger.irq)
    free = [pin for pin in pins if pin not in stuck]
    for pin in pins:
        _hold(pin, True)
    try:
        if stuck:
            esp32.wake_on_gpio(stuck, esp32.WAKEUP_ANY_HIGH)
            machine.lightsleep(_ARMING_MS)
        if free:
            esp32.wake_on_gpio(free, esp32.WAKEUP_ALL_LOW)
        machine.lightsleep()
    finally:
        for pin in pins:
            _hold(pin, False)


def _hold(pin: machine.Pin, held: bool) -> None:
    """A pin that is held keeps its pull-up in sleep."""
    pin.init(hold=held)  # pyright: ignore[reportCallIssue] (the stubs lack `hold`)


def _watch(buttons: "Buttons", polls: int) -> int:
    """Polls for a while and returns the buttons that went down. A finger is the bit above theirs."""
    pressed = 0
    for _ in range(polls):
        before = _down(buttons)
        buttons.poll()
        pressed |= _down(buttons) & ~before
        sleep_ms(_POLL_MS)
    return pressed


def _down(buttons: "Buttons") -> int:
    return buttons.down | bool(buttons.finger and buttons.finger.down) << len(buttons.labels)
