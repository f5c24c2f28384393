"""A message, in the texts `<title>` and `<title>_why`, that waits for an answer."""

from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row


class Screen(menu.Screen):
    def enter(self) -> None:
        self.body = tr(self.title + "_why")
        self.rows = self.rows or [Row("understood", self.leave)]
        super().enter()
        self.app.guard.hesitate()

    def leave(self) -> None:
        self.app.screens.pop()
        self.app.guard.hesitate()  # a second tap must not fall through to the screen below
