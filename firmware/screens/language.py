"""Choosing the language, at first boot and from the settings."""

from steinreich.firmware import packs
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App


class Screen(menu.Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "choose_language")

    def list_rows(self) -> list[Row]:
        codes = packs.tr("languages").decode().split()
        active = self.app.settings.text("lang") or "en"
        codes.sort(key=lambda code: (code != active, code))
        return [Row("in_" + code, lambda code=code: self._choose(code)) for code in codes]

    def _choose(self, code: str) -> None:
        app = self.app
        packs.speak(code)
        if not app.settings.set("lang", code):
            app.notices.append("settings_not_saved")
        for screen in app.screens.stack:
            screen.language_changed()
        app.screens.refresh()
        app.screens.pop()
