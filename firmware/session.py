"""The game being played. Screens reach it only through views and actions, and every change is saved."""

from steinreich.core.game import TABLE
from steinreich.core.match import EMBLEM, KIND, Match
from steinreich.firmware.packs import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.app import App


class Session:
    def __init__(self, app: "App", game_id: str, match: Match, slots: "Any" = None) -> None:
        """Without `slots` nothing is saved, as in a tutorial."""
        self._app = app
        self._slots = slots
        self.id = game_id
        self.match = match  # for the shared screens; a game's own screens keep to `view`
        self.seats = match.seats
        self.unsaved = False

    def view(self, viewer: int = TABLE) -> "Any":
        return self.match.game.view(viewer)

    def human(self, seat: int) -> bool:
        return not self.seats[seat][KIND]

    def humans(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if self.human(seat)]

    def emblem(self, seat: int) -> int:
        """The seat's frame of the game's `emblem` sprite."""
        return self.seats[seat][EMBLEM]

    def name(self, seat: int) -> bytes:
        return tr("seat%d" % self.emblem(seat))

    def play(self, actions: list[int]) -> None:
        """Apply all of the actions and save, or raise and apply none."""
        match = self.match
        before = match.game.to_bytes() if len(actions) > 1 else None
        log = match.log
        try:
            for action in actions:
                match.apply(action)
        except Exception:
            if before:
                match.game = match.game.from_bytes(before)
                match.log = log
            raise
        self.save()

    def saves(self) -> bool:
        return self._slots is not None

    def save(self) -> None:
        if self._slots is None:
            return
        poll = self._app.buttons.poll  # the flash blocks for most of a short press
        data = self.match.to_bytes()
        poll()
        failed = not self._slots.save(data)
        poll()
        if failed and not self.unsaved:
            self._app.notices.append("not_saved")
        self.unsaved = failed
