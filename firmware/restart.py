"""A soft reset, which alone frees names and machine code: on the way to another game, or to screens that need room.

The panel keeps its picture meanwhile, and a note in the RTC's memory tells the next start where the player was going.
"""

from time import sleep_us

import machine

from steinreich.core.compat import const
from steinreich.core.games import module
from steinreich.core.match_layout import SECOND_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen
    from steinreich.firmware.session import Session

_HEADER = const(b"errand")  # followed by a byte for each of the note's two flags, and then by its errand
_FLAGS = const(2)
_SETTLE_US = const(10_000)


class Note:
    """What the start after a soft reset cannot find out for itself."""

    def __init__(self, invert: bool, battery_low: bool, errand: bytes) -> None:
        self.invert = invert  # of the panel as flashed; sensing that again would reset the panel
        self.battery_low = battery_low  # the player has been told so
        self.errand = errand  # a module's name, a space, and what its `arrive` is given

    def arrive(self, app: "App") -> None:
        """Open the errand's screen."""
        if self.battery_low:
            app.power.low = app.loop.battery_low = True
        if app.loop.remount_due:  # a plain power-on has no time to collect before imports until its first pause
            from steinreich.firmware import finder

            finder.before_import = app.memory.sweep

        def open_screens() -> "Screen":
            app.memory.tidy()  # or the start's garbage would push what is loaded next to the top of the heap
            name, data = self.errand.split(b" ", 1)
            screen = module(name.decode()).arrive(app, data)
            sleep_us(_SETTLE_US)  # the OK that was let go during the start may still bounce
            app.buttons.poll()
            app.buttons.forget()  # whoever tapped during the wait had not seen the screen
            return screen

        app.screens.switch(open_screens)


def into_game(app: "App", session: "Session") -> None:
    """Reset, if the next start would bring back this very game. Otherwise return."""
    only_in_memory = session.unsaved or (session.first_game and not session.match.has(SECOND_GAME))
    if app.settings.text("last") == session.id and not (
        only_in_memory or session.archived or session.match.game.result()
    ):
        _reset(app, b"firmware.resuming ")


def into_lobby(app: "App", game_id: str) -> None:
    _reset(app, b"firmware.screens.lobby " + game_id.encode())


def into_module(app: "App", name: str, data: bytes) -> "Screen":
    """The screen that `arrive(app, data)` in the module `steinreich.<name>` makes, after a reset if one can be made."""
    _reset(app, name.encode() + b" " + data)
    return module(name).arrive(app, data)


def _reset(app: "App", errand: bytes) -> None:
    """It returns only if a reset would lose a setting or a message."""
    if app.notices or not app.settings.saved:
        return
    machine.RTC().memory(_HEADER + bytes((bool(app.display.flashed[2]), app.loop.battery_low)) + errand)
    lamp = getattr(app.board, "BACKLIGHT", None)
    if lamp is not None:
        machine.Pin(lamp, machine.Pin.OUT, value=1)  # the reset stops PWM low, but a plain pin keeps its level
    machine.soft_reset()  # raises SystemExit, on whose way out `main.run` stops the sound


def take_note() -> Note | None:
    """The note, if this start is the soft reset that it was left for. It is gone afterwards in any case."""
    rtc = machine.RTC()
    data = rtc.memory() or b""
    rtc.memory(b"")
    end = len(_HEADER) + _FLAGS
    if machine.reset_cause() != machine.SOFT_RESET or not data.startswith(_HEADER) or b" " not in data[end:]:
        return None
    return Note(bool(data[end - _FLAGS]), bool(data[end - 1]), data[end:])
