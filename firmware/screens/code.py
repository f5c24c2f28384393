"""A seat's button code: choosing it, entering it and resetting it."""

from steinreich.core.compat import const
from steinreich.core.match import CODE, CODE_WAS_RESET, FLAGS
from steinreich.firmware.keys import BACK, MENU, NEXT, OK, PREV, RIGHT, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import handover
from steinreich.firmware.ui.theme import BIG, CENTER, CREAM, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.ui.canvas import Canvas

_EMPTY = const(1)  # a code is a 1 followed by two bits a press


class Screen(handover.Screen):
    scopes = ("menus",)

    def __init__(self, app: "App", seat: int, then: "Callable[[], None]") -> None:
        super().__init__(app, seat, then)
        self._record = app.session.seats[seat]
        self._length = 4 if app.buttons.dpad else 6
        self._typed = _EMPTY
        self._count = self._proposed = 0
        self.prompt = "code_enter" if self._stored() else "code_choose"

    def opens_secret(self) -> bool:
        return False  # here OK is a part of the code

    def _stored(self) -> int:
        return self._record[CODE] << 8 | self._record[CODE + 1]

    def _store(self, code: int) -> None:
        self._record[CODE] = code >> 8
        self._record[CODE + 1] = code & 255
        self.app.session.save()

    def key(self, key: int) -> int | None:
        app = self.app
        if key in (BACK, MENU):
            if self._count:
                self._typed, self._count = _EMPTY, 0
            elif self._stored():
                app.open(
                    "menu", "code_forgot", (("cancel", self._give_up), ("code_reset", self._reset)), tr("reset_why")
                )
            elif len(app.stack) > 2:
                app.pop()
            else:
                super().key(key)
            return
        symbols = range(UP, RIGHT + 1) if app.buttons.dpad else (NEXT, PREV, OK)
        if key in symbols:
            self._typed = self._typed << 2 | key & 3
            self._count += 1
            if self._count == self._length:
                self._check()

    def _check(self) -> None:
        typed = self._typed
        self._typed, self._count = _EMPTY, 0
        if typed == self._stored():
            self.close()
        elif self._stored():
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

    def _give_up(self) -> None:
        self.app.back_to(self.app.stack[-3])

    def _reset(self) -> None:
        self._record[FLAGS] |= CODE_WAS_RESET
        self._store(0)
        self.prompt = "code_choose"
        self.app.pop()

    def hints(self) -> "tuple[tuple[int, str], ...]":
        back = (BACK, "code_forgot" if self._stored() and not self._count else "back")
        return ((NEXT, "code"), back) if self.app.buttons.dpad else ((NEXT, "code"), (OK, "code"), back)

    def draw(self, g: "Canvas") -> None:
        top = self.banner(g, tr("look_away"))
        room = g.bottom - top
        g.paragraph(tr(self.prompt, self._length), 12, top + room // 6, g.width - 24, CREAM, CENTER)
        dots = b" ".join([b"\x88" if i < self._count else b"\x89" for i in range(self._length)])
        g.text(dots, g.width // 2, top + room // 2, GOLD, CENTER | BIG)
