"""A try at a puzzle, as it is entered."""

from steinreich.core.steinreich.layout import WILD
from steinreich.firmware.games.steinreich.entry import Entry
from steinreich.firmware.games.steinreich.steps import PLACE
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import MUTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.picker import Picker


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

    def draw(self, g: "Canvas", picker: "Picker") -> None:
        """A finger has no hint of its own in the bar, so it is told below the aim what to do."""
        super().draw(g, picker)
        if g.touch and self.step == PLACE and self.tool != WILD:
            self.play.panel.remark(tr("tap_a_space"), b"", MUTED)
