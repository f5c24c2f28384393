"""A message that waits for a press."""

from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu


class Screen(menu.Screen):
    def enter(self) -> None:
        self.body = tr(self.title + "_why")
        self.rows = (("understood", self.app.pop),)
        super().enter()
