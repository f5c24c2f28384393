"""The gate before a private turn: it names the seat and shows nothing secret."""

from steinreich.firmware.keys import BACK, MENU, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.gate import Gate
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, MUTED, PANEL, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.protocols import Hints, PlayScreen
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


def reset_codes(session: "Session") -> bytes:
    """Tells everybody, for the rest of the game, whose code was reset."""
    names = [session.name(seat) for seat in session.humans() if session.seats[seat].code_was_reset]
    return tr("was_reset", b", ".join(names[:2]) + (b" +%d" % (len(names) - 2)) * (len(names) > 2)) if names else b""


class Screen(Gate):
    """`paint(g, top)` may draw below the heading; without it the seat's emblem fills the screen."""

    def __init__(
        self,
        play: "PlayScreen",
        seat: int,
        then: "Callable[[], None] | None",
        paint: "Callable[[Canvas, int], None] | None" = None,
    ) -> None:
        super().__init__(play, seat)
        self.session = play.session
        self._then = then
        self._paint = paint

    def unlock(self) -> None:
        self.locked = False
        self.close()

    def close(self) -> None:
        self.app.screens.pop()
        if self._then:
            self._then()

    def key(self, key: int) -> "Redraw":
        if self.begins_code(key):
            return EVERYTHING
        if key == OK:
            self.session.note_look(self.seat)
            self.close()
        elif key in (BACK, MENU):
            self.play.stale = True
            self.play.pause()
        return EVERYTHING

    def hints(self) -> "Hints":
        return self.code_hints("menu") if self.locked else ((OK, "thats_me"), (BACK, "menu"))

    def banner(self, g: "Canvas", words: bytes) -> int:
        """The seat's emblem and name along the top. Returns the y below."""
        session = self.session
        height = 28 if g.small else 40
        g.rect(0, 0, g.width, height, PANEL)
        g.rect(0, height, g.width, 1, EDGE)
        g.fit("emblem", 2, 0, height, height, session.emblem(self.seat))
        g.text(self.addressed(), height + 8, 1 if g.small else 4, GOLD, BOLD)
        warning = self.warning()
        g.text(warning or words, height + 8, 15 if g.small else 22, RED if warning else MUTED)
        return height + 1

    def instruction(self) -> bytes:
        if self.locked:
            return tr("enter_code")
        return tr("look_away") if len(self.session.humans()) > 1 else b""

    def warning(self) -> bytes:
        """What the secret's owner must know: whose code was reset, or without codes how often it was opened."""
        session = self.session
        looks = session.seats[self.seat].looks if not self.shown() else 0
        return tr("opened_before", looks) if looks else reset_codes(session)

    def addressed(self) -> bytes:
        session = self.session
        name = session.name(self.seat)
        return tr("pass_to", name) if len(session.humans()) > 1 else name

    def draw(self, g: "Canvas") -> None:
        if self._paint:
            self._paint(g, self.banner(g, self.instruction()))
            return
        session = self.session
        middle = g.width // 2
        size = 56 if g.small else 104
        top = 8 if g.small else 28
        g.rect(middle - size // 2, top, size, size, PANEL, 4)
        g.frame(middle - size // 2, top, size, size, GOLD, 4, 2)
        g.fit("emblem", middle - size // 2 + 4, top + 4, size - 8, size - 8, session.emblem(self.seat))
        top += size + top // 2
        g.text(self.addressed(), middle, top, GOLD, BOLD | CENTER)
        g.text(self.instruction(), middle, top + g.line + 8, CREAM, CENTER)
        g.text(self.warning(), middle, g.bottom - g.line - 4, RED, CENTER)
