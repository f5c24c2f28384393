"""The parts of the running firmware, gathered in the one object that every screen is handed."""

from steinreich.firmware.ui.redraw import EVERYTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.guard import Guard
    from steinreich.firmware.loop import Loop
    from steinreich.firmware.memory import Memory
    from steinreich.firmware.navigator import Navigator
    from steinreich.firmware.power import Power
    from steinreich.firmware.protocols import Board, Buttons, Display
    from steinreich.firmware.session import Session
    from steinreich.firmware.settings import Settings
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.painter import Painter


class App:
    """assembly.py fills it in."""

    board: "Board"
    display: "Display"
    buttons: "Buttons"
    power: "Power"
    settings: "Settings"
    canvas: "Canvas"
    guard: "Guard"
    memory: "Memory"
    painter: "Painter"
    screens: "Navigator"
    loop: "Loop"
    session: "Session | None"  # the game that is open
    notices: list[str]  # the names of messages that are waiting to be shown

    def redraw(self) -> None:
        """The top screen has changed by other means than a key or its task."""
        self.painter.invalidate(EVERYTHING)
