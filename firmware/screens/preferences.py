"""The settings menu."""

from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BRIGHTNESS = (25, 50, 75, 100)


class Screen(menu.Screen):
    def note(self) -> bytes:
        battery = self.app.power.battery
        return tr("battery", battery) if battery >= 0 else b""

    def list_rows(self) -> "Any":
        app = self.app
        self.title = "settings"
        rows: list[Any] = [("language", lambda: app.open("language"))]
        rows.append(("brightness", self._brighten, b"%d%%" % app.settings.get("brightness", 100), -1))
        if app.power.has_sound:
            rows.append(("sound", self._mute, tr("off" if app.settings.get("mute", False) else "on"), -1))
        rows.append(("test_card", lambda: app.open("testcard")))
        rows.append(("about", lambda: app.open("notice", "about")))
        return rows

    def _store(self, name: str, value: "Any") -> None:
        if not self.app.settings.set(name, value):
            self.app.notices.append("settings_not_saved")

    def _brighten(self, step: int) -> None:
        level = self.app.settings.get("brightness", 100) // _BRIGHTNESS[0] - 1
        self._store("brightness", _BRIGHTNESS[(level + step) % len(_BRIGHTNESS)])
        self.app.power.wake_screen()

    def _mute(self, step: int) -> None:
        self._store("mute", not self.app.settings.get("mute", False))
        self.app.power.beep(1)
