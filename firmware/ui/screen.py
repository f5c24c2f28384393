"""The base of every screen. It does nothing, so a screen overrides only what it uses."""

from steinreich.core.game import NOBODY
from steinreich.firmware.ui.redraw import HINTS, NOTHING
from steinreich.firmware.ui.theme import NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Animation, Hints, Task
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
    animating = False

    def __init__(self, app: "App") -> None:
        self.app = app

    def animate(self, frames: "Callable[[], Animation]", then: "Callable[[], None]") -> None:
        """Play an animation as this screen's task, and call `then` once it is over or has been skipped.

        `frames` is called when there is room to import it. If animations are off or the heap is cramped, it never is.
        """
        if self.app.memory.cramped:
            self.app.memory.make_room()
            then()
        elif self.app.settings.text("animation") == "off":
            then()
        else:
            self.animating = True
            self.task = self._animation(frames, then)

    def _animation(self, frames: "Callable[[], Animation]", then: "Callable[[], None]") -> "Task":
        self.app.memory.make_room()
        from steinreich.firmware.ui import motion

        playing = motion.play(self, frames())
        yield None  # loading took long, so the buttons come first, and the frames' clock starts after it
        self.app.painter.invalidate(HINTS)
        yield from playing
        self.animating = False
        self.app.painter.invalidate(HINTS)
        self.app.memory.make_room()  # the animation's modules go before those of the next step come
        then()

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

    def status(self, g: "Canvas") -> None:
        pass

    def overlay(self, g: "Canvas") -> None:
        pass

    def hints(self) -> "Hints":
        return ()
