"""A secret that shows only while its owner holds the button."""

from steinreich.firmware.keys import BACK, NEXT, OK, RELEASE
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import handover
from steinreich.firmware.ui.hints import button
from steinreich.firmware.ui.redraw import EVERYTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.protocols import Hints, PlayScreen
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(handover.Screen):
    """`paint(g, top, shown)` draws below the heading: the secret if `shown`, else what everybody may see.

    Any other button closes the screen and calls `then`. With `insist`, only BACK does so before the first look.
    """

    def __init__(
        self,
        play: "PlayScreen",
        seat: int,
        then: "Callable[[], None] | None",
        paint: "Callable[[Canvas, int, bool], None]",
        insist: bool = False,
    ) -> None:
        super().__init__(play, seat, then)
        self._paint_secret = paint
        self.due = insist

    def unlock(self) -> None:
        self.locked = False  # the screen stays, for the button to be held

    def key(self, key: int) -> "Redraw":
        if key != OK:
            if not self.shown() and (key == BACK or not self.due):
                self.close()
        elif self.admit():
            self.private = self.seat
            self.due = False
        return EVERYTHING

    def hints(self) -> "Hints":
        if self.shown():
            return ((OK, "let_go"),)
        look = (OK, "enter_code") if self.locked else (RELEASE, "look")
        if self.due:
            return (look, (BACK, "later"))
        return (look, (BACK if self.app.buttons.dpad else NEXT, "done"))

    def addressed(self) -> bytes:
        return super().addressed() if self.due else self.session.name(self.seat)

    def draw(self, g: "Canvas") -> None:
        words = tr("enter_code") if self.locked else tr("hold_to_look", button(self.app, OK))
        self._paint_secret(g, self.banner(g, tr("look_away") if self.shown() else words), self.shown())
