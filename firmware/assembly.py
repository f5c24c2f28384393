"""Puts the app together on a board's drivers. It is needed only at boot."""

from steinreich.core.compat import const
from steinreich.firmware import packs
from steinreich.firmware.app import App
from steinreich.firmware.guard import Guard
from steinreich.firmware.keys import OK, UP
from steinreich.firmware.loop import Loop
from steinreich.firmware.memory import Memory
from steinreich.firmware.navigator import Navigator
from steinreich.firmware.ui.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.power import Power
    from steinreich.firmware.protocols import Board, Buttons, Display
    from steinreich.firmware.settings import Settings
    from steinreich.firmware.ui.canvas import Canvas

_TOUCH_BAR = const(28)  # pixels high, which is 5 mm on a 2.8-inch panel


def assemble(
    board: "Board", display: "Display", buttons: "Buttons", power: "Power", settings: "Settings", canvas: "Canvas"
) -> App:
    """Each board loads only the bar, the loop and the steering that suit its buttons."""
    app = App()
    app.board, app.display, app.buttons = board, display, buttons
    app.power, app.settings, app.canvas = power, settings, canvas
    app.session = None
    app.notices = []
    app.guard = Guard()
    app.memory = Memory(buttons, canvas)
    if buttons.label(OK):
        from steinreich.firmware.ui import hints as bar
    else:
        from steinreich.firmware.ui import touch_bar as bar

        buttons.dpad = True  # a finger, too, reaches any choice without groups
        if not canvas.small:  # the small panel has no room for a bar that a finger can hit
            canvas.touch = True
            canvas.bottom = canvas.height - _TOUCH_BAR
            canvas.baseline = canvas.bottom + (_TOUCH_BAR - canvas.line + 1) // 2
    app.painter = Painter(app, bar.draw)
    app.screens = Navigator(app)
    if buttons.finger:
        from steinreich.firmware.touch import TouchLoop

        app.loop = TouchLoop(app, buttons.finger)
    else:
        app.loop = Loop(app)
    app.memory.parts = app, app.guard, app.memory, app.painter, app.screens, app.loop
    app.memory.parts += settings, canvas, bar, buttons.finger
    if buttons.label(UP):
        from steinreich.firmware.ui import steering

        app.memory.parts += (steering,)
    try:
        packs.speak(settings.text("lang") or "en")
    except OSError:  # a language that this build does not have
        packs.speak("en")
    return app
