"""A seat's button code: choosing it, entering it and resetting it."""

from steinreich.core.compat import const
from steinreich.firmware.keys import BACK, DOWN, LEFT, MENU, NEXT, OK, PREV, RIGHT, TOUCH, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import handover
from steinreich.firmware.ui.redraw import EVERYTHING, NOTHING
from steinreich.firmware.ui.theme import BIG, CENTER, CREAM, EDGE, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.protocols import Hints, PlayScreen
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_EMPTY = const(1)  # a code is a 1 followed by two bits a press
_SIX_PRESSES = const(1 << 12)  # the least code that a board without a D-pad makes
_PAD_HEIGHT = const(64)
_ARROWS = ((LEFT, b"\x80"), (UP, b"\x82"), (DOWN, b"\x83"), (RIGHT, b"\x81"))
_STEPS = ((DOWN, b"\x80"), (LEFT, b"OK"), (UP, b"\x81"))  # these have the same two bits as PREV, OK and NEXT


def enrol(play: "PlayScreen", then: "Callable[[], None]") -> None:
    """Have the next person who lacks a code choose one."""
    seat = play.session.seat_without_code()
    if seat is not None:
        play.app.screens.push(Screen(play, seat, then))


class Screen(handover.Screen):
    scopes = ("menus",)

    def __init__(self, play: "PlayScreen", seat: int, then: "Callable[[], None]") -> None:
        super().__init__(play, seat, then)
        self.locked = False  # it is the lock
        self._owner = play.session.seats[seat]
        self._typed = _EMPTY
        self._count = self._proposed = 0
        self.prompt = "code_enter" if self._owner.code else "code_choose"

    def conceal(self) -> None:
        pass

    def opens_secret(self) -> bool:
        return False  # here OK is a part of the code

    def _length(self) -> int:
        """A code that was chosen on a board without a D-pad keeps its six presses everywhere."""
        return 4 if self.app.buttons.dpad and self._owner.code < _SIX_PRESSES else 6

    def _pad(self) -> "tuple[tuple[int, bytes], ...]":
        """The keys on the screen, with their labels. Without a D-pad the bar has them."""
        buttons = self.app.buttons
        if not (buttons.finger and buttons.dpad) or self.app.canvas.small:
            return ()
        return _ARROWS if self._length() == 4 else _STEPS

    def touched(self, key: int, x: int, y: int) -> "Redraw | None":
        """The pad has no cursor and no key lights up, so the picture tells only how many were tapped."""
        if key != TOUCH:
            return NOTHING
        g, pad = self.app.canvas, self._pad()
        if pad and g.bottom - _PAD_HEIGHT <= y < g.bottom:
            return self.key(pad[x * len(pad) // g.width][0])
        return None

    def _store(self, code: int) -> None:
        self._owner.code = code
        self.session.save()

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU):
            self._go_back()
        elif key in (range(UP, RIGHT + 1) if self.app.buttons.dpad else (NEXT, PREV, OK)):
            self._typed = self._typed << 2 | key & 3
            self._count += 1
            if self._count == self._length():
                self._check()
        return EVERYTHING

    def _go_back(self) -> None:
        screens = self.app.screens
        if self._count:
            self._typed, self._count = _EMPTY, 0
        elif self._owner.code:
            from steinreich.firmware.screens import menu
            from steinreich.firmware.ui.rows import Row

            rows = [Row("cancel", lambda: screens.pop(2)), Row("code_reset", self._reset)]
            screens.push(menu.Screen(self.app, "code_forgot", rows, tr("reset_why")))
        elif screens.stack[-2] is self.play:  # the game's first codes are being chosen
            super().key(BACK)
        else:
            screens.pop()

    def _check(self) -> None:
        typed = self._typed
        self._typed, self._count = _EMPTY, 0
        if typed == self._owner.code:
            self.close()
        elif self._owner.code:
            self.prompt = "code_wrong"
        elif not self._proposed:
            self._proposed = typed
            self.prompt = "code_repeat"
        elif typed == self._proposed:
            self._store(typed)
            self.close()
        else:
            self._proposed = 0
            self.prompt = "code_differs"

    def _reset(self) -> None:
        self._owner.code_was_reset = True
        self._store(0)
        self.prompt = "code_choose"
        self.app.screens.pop()

    def hints(self) -> "Hints":
        back = "code_forgot" if self._owner.code and not self._count else "back"
        return ((BACK, back),) if self.app.canvas.touch else self.code_hints(back)

    def draw(self, g: "Canvas") -> None:
        top = self.banner(g, self.instruction())
        pad = self._pad()
        room = g.bottom - top - (_PAD_HEIGHT if pad else 0)
        g.paragraph(tr(self.prompt, self._length()), 12, top + room // 6, g.width - 24, CREAM, CENTER)
        dots = b" ".join([b"\x88" if i < self._count else b"\x89" for i in range(self._length())])
        g.text(dots, g.width // 2, top + room // 2, GOLD, CENTER | BIG)
        for index, (_, label) in enumerate(pad):
            width, y = g.width // len(pad), g.bottom - _PAD_HEIGHT
            g.rect(index * width + 4, y, width - 8, _PAD_HEIGHT - 8, EDGE, 4)
            g.text(label, index * width + width // 2, y + 15, CREAM, CENTER | BIG)
