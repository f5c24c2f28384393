"""The settings menu."""

from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.tunes import CONFIRM_TUNE
from steinreich.firmware.ui.rows import Row, Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App

_BRIGHTNESS = (25, 50, 75, 100)
_PACES = ("normal", "fast", "off")


class Screen(menu.Screen):
    def __init__(self, app: "App", with_test_card: bool = True) -> None:
        self._with_test_card = with_test_card
        super().__init__(app, "settings")

    def note(self) -> bytes:
        battery = self.app.power.battery
        return tr("battery", battery) if battery >= 0 else b""

    def list_rows(self) -> "list[Row | Setting]":
        app = self.app
        rows: list[Row | Setting] = [Row("language", self._language)]
        rows.append(Setting("brightness", self._brighten, b"%d%%" % app.settings.number("brightness", 100)))
        if app.power.has_sound:
            rows.append(Setting("sound", self._mute, menu.on_or_off(not app.settings.flag("mute"))))
        rows.append(Setting("animation", self._change_pace, tr("animation_" + self._pace())))
        if app.buttons.finger:
            rows.append(Row("calibrate", self._calibrate))
        if self._with_test_card:
            rows.append(Row("test_card", self._test_card))
        rows.append(Row("about", self._about))
        return rows

    def _store(self, name: str, value: object) -> None:
        if not self.app.settings.set(name, value):
            self.app.notices.append("settings_not_saved")

    def _brighten(self, step: int) -> None:
        level = self.app.settings.number("brightness", 100) // _BRIGHTNESS[0] - 1
        self._store("brightness", _BRIGHTNESS[(level + step) % len(_BRIGHTNESS)])
        self.app.power.wake_screen()

    def _mute(self, step: int) -> None:
        self._store("mute", not self.app.settings.flag("mute"))
        self.app.power.beep(CONFIRM_TUNE)

    def _pace(self) -> str:
        stored = self.app.settings.text("animation")
        return stored if stored in _PACES else _PACES[0]

    def _change_pace(self, step: int) -> None:
        self._store("animation", _PACES[(_PACES.index(self._pace()) + step) % len(_PACES)])

    def _language(self) -> None:
        from steinreich.firmware.screens import language

        self.app.screens.push(language.Screen(self.app))

    def _calibrate(self) -> None:
        from steinreich.firmware.screens import calibration

        calibration.toggle(self.app)

    def _test_card(self) -> None:
        from steinreich.firmware.screens import testcard

        self.app.screens.push(testcard.Screen(self.app))

    def _about(self) -> None:
        from steinreich.firmware.screens import notice

        self.app.screens.push(notice.Screen(self.app, "about"))
