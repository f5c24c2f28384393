"""A secret that shows only while its owner holds the button."""

from steinreich.firmware.keys import BACK, NEXT, OK, RELEASE
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import handover
from steinreich.firmware.ui.hints import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.ui.canvas import Canvas


class Screen(handover.Screen):
    """`paint(g, top, shown)` draws below the heading: the secret if `shown`, else what everybody may see.

    Any other button closes the screen and calls `then`. With `insist`, only BACK does so before the first look.
    """

    def __init__(
        self,
        app: "App",
        seat: int,
        then: "Callable[[], None] | None",
        paint: "Callable[..., None]",
        insist: bool = False,
    ) -> None:
        super().__init__(app, seat, then, paint)
        self.due = insist
        self._guarded = self.locked

    def enter(self) -> None:
        self.private = -1

    def unlock(self) -> None:
        self.locked = False

    def conceal(self) -> None:
        self.private = -1
        self.locked = self._guarded

    def key(self, key: int) -> int | None:
        if key != OK:
            if self.private < 0 and (key == BACK or not self.due):
                self.close()
        elif self.locked:
            self.app.open("code", self.seat, self.unlock)
        else:
            self.app.session.note_look(self.seat)
            self.private = self.seat
            self.due = False

    def release(self) -> None:
        if self.private >= 0:
            self.private = -1
            self.app.redraw()

    def hints(self) -> "tuple[tuple[int, str], ...]":
        if self.private >= 0:
            return ((OK, "let_go"),)
        look = (OK, "enter_code") if self.locked else (RELEASE, "look")
        if self.due:
            return (look, (BACK, "later"))
        return (look, (BACK if self.app.buttons.dpad else NEXT, "done"))

    def addressed(self) -> bytes:
        return super().addressed() if self.due else self.app.session.name(self.seat)

    def draw(self, g: "Canvas") -> None:
        words = tr("enter_code") if self.locked else tr("hold_to_look", button(self.app, OK))
        self.paint(g, self.banner(g, tr("look_away") if self.private >= 0 else words), self.private >= 0)
