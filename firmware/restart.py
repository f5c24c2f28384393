"""Changing to another game by a soft reset, which alone frees the names and the machine code of the game before.

The panel keeps its picture meanwhile, and a note in the RTC's memory tells the next start where the player was going.
"""

from time import sleep_us

import machine

from steinreich.core.compat import const
from steinreich.core.games import GAME_IDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen

_HEADER = b"lobby"  # followed by a byte for each field of the note
_FIELDS = const(3)
_SETTLE_US = const(10_000)


class Note:
    """What the start after a soft reset cannot find out for itself."""

    def __init__(self, game_id: str, invert: bool, battery_low: bool) -> None:
        self.game_id = game_id
        self.invert = invert  # of the panel as flashed; sensing that again would reset the panel
        self.battery_low = battery_low  # the player has been told so

    def to_bytes(self) -> bytes:
        return _HEADER + bytes((GAME_IDS.index(self.game_id), self.invert, self.battery_low))

    def arrive(self, app: "App") -> None:
        """Open the game's lobby, over the title screen."""
        if self.battery_low:
            app.power.low = app.loop.battery_low = True

        def open_screens() -> "Screen":
            app.memory.tidy()  # or the start's garbage would push what the lobby loads to the top of the heap
            from steinreich.firmware.screens import lobby, title

            app.screens.push(title.Screen(app, self.game_id))
            screen = lobby.Screen(app, self.game_id)
            sleep_us(_SETTLE_US)  # the OK that was let go during the start may still bounce
            app.buttons.poll()
            app.buttons.forget()  # whoever tapped during the wait had not seen the lobby
            return screen

        app.screens.switch(open_screens)


def into_lobby(app: "App", game_id: str) -> None:
    """Reset, unless that would lose a setting or a message. Only then does this return."""
    if app.notices or not app.settings.saved:
        return
    machine.RTC().memory(Note(game_id, bool(app.display.flashed[2]), app.loop.battery_low).to_bytes())
    lamp = getattr(app.board, "BACKLIGHT", None)
    if lamp is not None:
        machine.Pin(lamp, machine.Pin.OUT, value=1)  # the reset stops PWM low, but a plain pin keeps its level
    machine.soft_reset()  # raises SystemExit, on whose way out `main.run` stops the sound


def take_note() -> Note | None:
    """The note, if this start is the soft reset that it was left for. It is gone afterwards in any case."""
    rtc = machine.RTC()
    data = rtc.memory() or b""
    rtc.memory(b"")
    if machine.reset_cause() != machine.SOFT_RESET or data[:-_FIELDS] != _HEADER:
        return None
    game, invert, battery_low = data[-_FIELDS:]
    return Note(GAME_IDS[game], bool(invert), bool(battery_low)) if game < len(GAME_IDS) else None
