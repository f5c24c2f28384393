"""A secret that shows only while its owner holds the button."""

from steinreich.firmware.keys import BACK, NEXT, OK, RELEASE
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import handover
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
        self.decorate: Callable[[Canvas], None] | None = None  # draws what an animation moves
        self.due = insist

    def unlock(self) -> None:
        self.locked = False  # the screen stays, for the button to be held

    def uncover(self) -> None:
        """Show the secret without a held button, to a player who is alone. Idleness covers it again."""
        self._uncovered = True
        self.private = self.seat
        self.due = False
        self.app.redraw()
        self.app.guard.hesitate()

    def conceal(self) -> None:
        super().conceal()
        self._uncovered = False

    def release(self) -> None:
        if not self._uncovered:
            super().release()

    def key(self, key: int) -> "Redraw":
        if self._uncovered:
            self.close()
        elif self.begins_code(key) or self.shown():
            pass
        elif key == OK:
            self.session.note_look(self.seat)
            self.private = self.seat
            self.due = False
        elif key == BACK or not self.due:
            self.close()
        return EVERYTHING

    def hints(self) -> "Hints":
        if self.shown():
            return ((OK, "done" if self._uncovered else "let_go"),)
        if self.locked:
            return self.code_hints("later" if self.due else "done")
        if self.due:
            return ((RELEASE, "look"), (BACK, "later"))
        return ((RELEASE, "look"), (BACK if self.app.buttons.dpad else NEXT, "done"))

    def addressed(self) -> bytes:
        return super().addressed() if self.due else self.session.name(self.seat)

    def instruction(self) -> bytes:
        if self.shown() or self.locked:
            return super().instruction()
        return tr("hold_to_look" if len(self.session.humans()) > 1 else "hold_to_look_alone", self.button())

    def draw(self, g: "Canvas") -> None:
        self._paint_secret(g, self.banner(g, self.instruction()), self.shown())

    def overlay(self, g: "Canvas") -> None:
        if self.decorate:
            self.decorate(g)
