"""The base of every screen. It does nothing, so a screen overrides only what it uses."""

from steinreich.core.game import NOBODY
from steinreich.firmware.ui.redraw import NOTHING
from steinreich.firmware.ui.theme import NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Base:
    """`Screen` in firmware/protocols.py says what each member is for."""

    scopes: "tuple[str, ...]" = ()
    parts: "tuple[object, ...]" = ()
    standby: "tuple[str, ...]" = ()
    background = NIGHT
    private = NOBODY
    borrows_base = False
    task: "Task | None" = None

    def __init__(self, app: "App") -> None:
        self.app = app

    def task_ended(self, task: "Task") -> None:
        if self.task is task:
            self.task = None

    def enter(self) -> None:
        pass

    def key(self, key: int) -> "Redraw":
        return NOTHING

    def opens_secret(self) -> bool:
        return False

    def release(self) -> None:
        pass

    def conceal(self) -> None:
        self.private = NOBODY

    def language_changed(self) -> None:
        pass

    def draw(self, g: "Canvas") -> None:
        pass

    def overlay(self, g: "Canvas") -> None:
        pass

    def hints(self) -> "Hints":
        return ()
