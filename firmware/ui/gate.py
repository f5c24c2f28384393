"""What stands before every secret, whatever it looks like: the guard's wait, the seat's code and the count of looks."""

from steinreich.core.game import NOBODY
from steinreich.core.match import CODES
from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import PlayScreen


class Gate(Base):
    def __init__(self, play: "PlayScreen", seat: int) -> None:
        super().__init__(play.app)
        self.play = play
        self.seat = seat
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

    def admit(self) -> bool:
        """OK was pressed. Say whether the secret may be shown now; if not, the seat's code is asked for."""
        if self.locked:
            from steinreich.firmware.screens import code

            self.app.screens.push(code.Screen(self.play, self.seat, self.unlock))
            return False
        self.play.session.note_look(self.seat)
        return True

    def release(self) -> None:
        """A gate that shows the secret itself does so only while OK is held."""
        if self.shown():
            self.private = NOBODY
            self.app.redraw()
