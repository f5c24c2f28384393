"""Stands in for a game's screen while the rules or the settings have its memory, and brings it back afterwards."""

from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen as AnyScreen
    from steinreich.firmware.session import Session


class Screen(Base):
    def __init__(self, app: "App", session: "Session", make_screen: "Callable[[], AnyScreen]", resets: bool) -> None:
        """With `resets`, the game comes back by a reset, which frees the names of all that was visited."""
        super().__init__(app)
        self.scopes = (session.id + "_cover",)
        self._session = session
        self._make_screen = make_screen
        self._resets = resets
        self._coming_back = False

    def enter(self) -> None:
        if self._coming_back:
            from steinreich.firmware import flow

            self.app.painter.acknowledge("wait")
            show = flow.show_afresh if self._resets else flow.show
            show(self.app, self._session)
        else:
            self._coming_back = True
            self.app.screens.push(self._make_screen())
