"""What follows an unexpected exception."""

from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu, start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App


class Screen(menu.Screen):
    def __init__(self, app: "App", cause: str) -> None:
        super().__init__(app, "crashed")
        self._cause = bytes(byte if 32 <= byte < 127 else 32 for byte in cause.encode()[:40])

    def enter(self) -> None:
        self.body = tr("crashed_why", self._cause)
        self.rows = [("main_menu", self.leave)]
        if self.app.session:
            self.rows.insert(0, ("resume", lambda: start.show(self.app)))
        super().enter()
        self.app.guard.hesitate()

    def leave(self) -> None:
        start.quit_game(self.app)
