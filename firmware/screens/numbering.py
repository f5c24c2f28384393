"""Entering the number of a deal, which is the deal of `seed: N` in a record."""

from steinreich.core.compat import const
from steinreich.core.match_layout import DEAL_DIGITS
from steinreich.firmware.screens.keypad import Keypad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.screens.setup import Screen as Setup

_COLUMNS = const(4)


class Screen(Keypad):
    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup.app, "which_deal", "1234567890", _COLUMNS, str(setup.number) * (setup.number >= 0))
        self._setup = setup

    def accepts(self, text: str) -> bool:
        return len(text) <= DEAL_DIGITS

    def finish(self) -> None:
        self._setup.number = int(self.typed) if self.typed else -1
        self.app.screens.pop()
        self.app.guard.hesitate()
