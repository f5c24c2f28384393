"""Stands in for a game's screen while the rules or the settings have its memory, and brings it back afterwards."""

from steinreich.firmware import modules
from steinreich.firmware.ui.screen import Base


class Screen(Base):
    def enter(self) -> None:
        if self.scopes:
            self.app.unload()
            modules.load("firmware.screens.start").show(self.app)
        self.scopes = (self.app.session.id + "_cover",)
