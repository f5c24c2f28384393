"""Choosing the language, at first boot and from the settings."""

from steinreich.firmware import packs
from steinreich.firmware.screens import menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Screen(menu.Screen):
    def list_rows(self) -> "Any":
        self.title = "choose_language"
        codes = packs.tr("languages").decode().split()
        active = self.app.settings.get("lang", "en")
        codes.sort(key=lambda code: (code != active, code))
        return [("in_" + code, lambda code=code: self._choose(code)) for code in codes]

    def _choose(self, code: str) -> None:
        app = self.app
        packs.speak(code)
        if not app.settings.set("lang", code):
            app.notices.append("settings_not_saved")
        if app.session:  # what the game's screen holds is in the old language
            app.stack[0].stale = True
        app.refresh()
        app.pop()
