"""What follows an unexpected exception."""

from steinreich.firmware import flow
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App


class Screen(menu.Screen):
    def __init__(self, app: "App", cause: str) -> None:
        super().__init__(app, "crashed")
        self._cause = bytes(byte if 32 <= byte < 127 else 32 for byte in cause.encode()[:40])

    def list_rows(self) -> list[Row]:
        session = self.app.session
        rows = [Row("resume", lambda: flow.show(self.app, session))] if session else []
        return rows + [Row("main_menu", self.leave)]

    def enter(self) -> None:
        self.body = tr("crashed_why", self._cause)
        super().enter()
        self.app.guard.hesitate()

    def leave(self) -> None:
        flow.quit_game(self.app)
