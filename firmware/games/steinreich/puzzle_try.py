"""A try at a puzzle, as it is entered."""

from steinreich.firmware.games.steinreich.entry import Entry
from steinreich.firmware.games.steinreich.steps import CONFIRM, PLACE


class Try(Entry):
    """The cursor shows no haul, so no area lists the moves that score, and no tool is picked for what it takes."""

    def previews(self) -> bool:
        return self.step == CONFIRM

    def prompt(self) -> bytes:
        return self.play.prompt() if self.step == PLACE and not (self.areas or self.staged) else super().prompt()
