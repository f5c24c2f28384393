"""What stands before every secret, whatever it looks like: the guard's wait, the seat's code and the count of looks."""

from steinreich.core.game import NOBODY
from steinreich.core.match_layout import CODES
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Hints, PlayScreen


class Gate(Base):
    def __init__(self, play: "PlayScreen", seat: int) -> None:
        super().__init__(play.app)
        self.play = play
        self.seat = seat
        self.standby = play.standby
        self.conceal()

    def shown(self) -> bool:
        return self.private != NOBODY

    def opens_secret(self) -> bool:
        return not self.shown()

    def enter(self) -> None:
        self.private = NOBODY

    def conceal(self) -> None:
        self.private = NOBODY
        self.locked = self.play.session.match.has(CODES)

    def unlock(self) -> None:
        """The right code has been entered."""
        self.locked = False

    def begins_code(self, key: int) -> bool:
        """While the gate is locked, any key but BACK and MENU opens the code's screen, and is its first press."""
        if not self.locked or key in (BACK, MENU):
            return False
        from steinreich.firmware.screens import code

        screen = code.Screen(self.play, self.seat, self.unlock)
        self.app.screens.push(screen)
        screen.key(key)
        return True

    def button(self) -> bytes:
        """What the OK button is called. A board with only touch has none, and spares itself the module that knows."""
        if not self.app.buttons.label(OK):
            return b""
        from steinreich.firmware.ui.hints import button

        return button(self.app, OK)

    def code_hints(self, back: str) -> "Hints":
        """The keys of a code, and what BACK does."""
        if self.app.canvas.touch:  # the button opens the code's keypad
            return ((OK, "code"), (BACK, back))
        keys = ((NEXT, "code"),) if self.app.buttons.dpad else ((NEXT, "code"), (OK, "code"))
        return keys + ((BACK, back),)

    def release(self) -> None:
        """A gate that shows the secret itself does so only while OK is held."""
        if self.shown():
            self.private = NOBODY
            self.app.redraw()
