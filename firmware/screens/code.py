"""A seat's button code: choosing it, entering it and resetting it."""

from steinreich.core.compat import const
from steinreich.firmware.keys import BACK, MENU, NEXT, OK, PREV, RIGHT, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import handover
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.theme import BIG, CENTER, CREAM, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.protocols import Hints, PlayScreen
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_EMPTY = const(1)  # a code is a 1 followed by two bits a press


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
        self._length = 4 if play.app.buttons.dpad else 6
        self._typed = _EMPTY
        self._count = self._proposed = 0
        self.prompt = "code_enter" if self._owner.code else "code_choose"

    def conceal(self) -> None:
        pass

    def opens_secret(self) -> bool:
        return False  # here OK is a part of the code

    def _store(self, code: int) -> None:
        self._owner.code = code
        self.session.save()

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU):
            self._go_back()
        elif key in (range(UP, RIGHT + 1) if self.app.buttons.dpad else (NEXT, PREV, OK)):
            self._typed = self._typed << 2 | key & 3
            self._count += 1
            if self._count == self._length:
                self._check()
        return EVERYTHING

    def _go_back(self) -> None:
        screens = self.app.screens
        if self._count:
            self._typed, self._count = _EMPTY, 0
        elif self._owner.code:
            from steinreich.firmware.screens import menu

            rows = [menu.Row("cancel", lambda: screens.pop(2)), menu.Row("code_reset", self._reset)]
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
        return self.code_hints("code_forgot" if self._owner.code and not self._count else "back")

    def draw(self, g: "Canvas") -> None:
        top = self.banner(g, self.instruction())
        room = g.bottom - top
        g.paragraph(tr(self.prompt, self._length), 12, top + room // 6, g.width - 24, CREAM, CENTER)
        dots = b" ".join([b"\x88" if i < self._count else b"\x89" for i in range(self._length)])
        g.text(dots, g.width // 2, top + room // 2, GOLD, CENTER | BIG)
