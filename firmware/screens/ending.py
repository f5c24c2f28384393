"""The ways between the screens of a finished game. Each of them is in memory only while it is shown."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen as AnyScreen
    from steinreich.firmware.session import Session


class Ending:
    """What a game hands to the results screen, which takes the place of the game's own screens to make room.

    `remark` names a text that explains a tie-break, and `finale` a row that shows the game's own ending again. Both
    are in the packs `scopes`.
    """

    def __init__(self, app: "App", session: "Session", remark: str, finale: str, scopes: "tuple[str, ...]") -> None:
        self.app = app
        self.session = session
        self.remark = remark
        self.finale = finale
        self.scopes = scopes

    def show(self) -> None:
        self.app.screens.switch(self._results_screen)

    def _results_screen(self) -> "AnyScreen":
        from steinreich.firmware.screens import results

        return results.Screen(self)

    def review(self) -> None:
        self.app.screens.switch(self._review_screen)

    def _review_screen(self) -> "AnyScreen":
        from steinreich.firmware.screens import review

        return review.Screen(self.app, self.session, self.show)

    def coach(self) -> None:
        self.app.painter.acknowledge("wait")
        from steinreich.firmware import coach_errand

        self.app.screens.switch(lambda: coach_errand.go(self, True))

    def leave_coach(self) -> None:
        from steinreich.firmware import coach_errand

        self.app.screens.switch(lambda: coach_errand.go(self, False))
