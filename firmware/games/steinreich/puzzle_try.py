"""A try at a puzzle, as it is entered."""

from steinreich.firmware.games.steinreich.entry import Entry
from steinreich.firmware.games.steinreich.steps import PLACE


class Try(Entry):
    """No step shows a haul, so no area lists the moves that score, and no tool is picked for what it takes."""

    def stage(self, actions: list[int]) -> None:
        """No gem is offered to be left. That would show what the turn takes, and no best turn leaves one."""
        super().stage(actions)
        self.ready = b""

    def previews(self) -> bool:
        return False

    def prompt(self) -> bytes:
        return self.play.prompt() if self.step == PLACE and not (self.areas or self.staged) else super().prompt()
