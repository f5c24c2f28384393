"""The parts of the running firmware, gathered in the one object that every screen is handed."""

from steinreich.firmware import packs
from steinreich.firmware.guard import Guard
from steinreich.firmware.loop import Loop
from steinreich.firmware.memory import Memory
from steinreich.firmware.navigator import Navigator
from steinreich.firmware.ui.painter import Painter
from steinreich.firmware.ui.redraw import EVERYTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.power import Power
    from steinreich.firmware.protocols import Board, Buttons, Display
    from steinreich.firmware.session import Session
    from steinreich.firmware.settings import Settings
    from steinreich.firmware.ui.canvas import Canvas


class App:
    def __init__(
        self,
        board: "Board",
        display: "Display",
        buttons: "Buttons",
        power: "Power",
        settings: "Settings",
        canvas: "Canvas",
    ) -> None:
        self.board = board
        self.display = display
        self.buttons = buttons
        self.power = power
        self.settings = settings
        self.session: Session | None = None  # the game that is open
        self.notices: list[str] = []  # the names of messages that are waiting to be shown
        self.canvas = canvas
        self.guard = Guard()
        self.memory = Memory(buttons, canvas)
        self.painter = Painter(self)
        self.screens = Navigator(self)
        if buttons.finger:
            from steinreich.firmware.touch import TouchLoop

            self.loop: Loop = TouchLoop(self, buttons.finger)
        else:
            self.loop = Loop(self)
        self.memory.parts = self.loop, self.painter.bar, buttons.finger
        try:
            packs.speak(settings.text("lang") or "en")
        except OSError:  # a language that this build does not have
            packs.speak("en")

    def redraw(self) -> None:
        """The top screen has changed by other means than a key or its task."""
        self.painter.invalidate(EVERYTHING)
