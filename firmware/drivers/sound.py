"""Short tunes on a buzzer or speaker, which play while the firmware goes on. A failing part only ends the tune."""

from time import ticks_add, ticks_diff, ticks_ms

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import PWM, Pin

    from steinreich.firmware.protocols import Buttons

# A note is two bytes: its pitch in 10 Hz and its length in ms. Pitch 0 ends a tune.
_NOTES = (
    b"\xb0\x0c\0"  # tick
    b"\x69\x28\x9d\x3c\0"  # confirm
    b"\x21\x46\x16\x78\0"  # refuse
    b"\x84\x32\x9d\x32\xd1\x5a\0"  # collect
    b"\x4e\x6e\x69\x6e\x84\x6e\x9d\xc8\x84\x6e\x9d\xfa\0"  # fanfare
    b"\x2c\x14\x1a\x28\0"  # land
    b"\xc8\x0c\x1e\x14\xe6\x0c\x19\x14\xfa\x1e\0"  # crack
    b"\x9d\x46\xc6\x46\xeb\xa0\0"  # chime
)
_STARTS = const(b"\x00\x03\x08\x0d\x14\x21\x26\x31")
_DUTY = const(4096)  # a sixteenth: the amplified speakers are harsh at a half


class Sound:
    def __init__(self, pwm: "PWM", enable: "Pin | None", buttons: "Buttons") -> None:
        self._pwm = pwm
        self._enable = enable
        self._buttons = buttons
        self._head = self._due = 0  # the next note, and when

    def beep(self, tune: int) -> None:
        self._head = _STARTS[tune]
        self._due = ticks_ms()
        self._buttons.sound = self
        self.tick()

    def tick(self) -> None:
        at = self._head
        if ticks_diff(ticks_ms(), self._due) < 0:
            return
        if not _NOTES[at]:
            self.stop()
            return
        try:
            if self._enable:
                self._enable(1)
            self._pwm.freq(_NOTES[at] * 10)
            self._pwm.duty_u16(_DUTY)
        except Exception:
            self.stop()
            return
        self._due = ticks_add(ticks_ms(), _NOTES[at + 1])
        self._head = at + 2

    def stop(self) -> None:
        self._buttons.sound = None
        # Either of these silences the speaker, so each gets its own try.
        try:  # noqa: SIM105
            self._pwm.duty_u16(0)
        except Exception:
            pass
        try:
            if self._enable:
                self._enable(0)
        except Exception:
            pass
