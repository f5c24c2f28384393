"""The game being played. Screens reach it only through views and actions, and every change is saved."""

from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.core.match import CODES, EMBLEM, FLAGS, KIND, SECOND_GAME, Match
from steinreich.firmware import modules
from steinreich.firmware.packs import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.app import App

# The upper half of a seat's flags counts how often its secret was opened since it last played.
_ONE_LOOK = const(16)
_MOST_LOOKS = const(15)


class Session:
    def __init__(self, app: "App", game_id: str, match: Match, slots: "Any" = None) -> None:
        """Without `slots` nothing is saved, as in a tutorial."""
        self._app = app
        self._slots = slots
        self.id = game_id
        self.match = match  # for the shared screens; a game's own screens keep to `view`
        self.seats = match.seats
        self.unsaved = False
        self.archived = False  # it is an earlier, finished game, which is only being looked at
        self.first_game: dict[str, int] | None = None  # in a two-game match, the first game's scores by emblem
        self._counted = self._count_failed = False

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

    def looks(self, seat: int) -> int:
        """How often the seat's secret was opened without a code since the seat last played. This is public."""
        return self.seats[seat][FLAGS] // _ONE_LOOK

    def note_look(self, seat: int) -> None:
        """Count a look before it is granted. It is saved, so that switching off does not hide it."""
        anybody_could = len(self.humans()) > 1 and not self.match.flags & CODES
        if anybody_could and self.looks(seat) < _MOST_LOOKS:
            self.seats[seat][FLAGS] += _ONE_LOOK
            self.save()

    def forget_looks(self, seat: int) -> None:
        self.seats[seat][FLAGS] %= _ONE_LOOK

    def play(self, actions: list[int]) -> None:
        """Apply all of the actions and save, or raise and apply none."""
        match = self.match
        before = match.game.to_bytes() if len(actions) > 1 else None
        log = match.log
        seat = match.game.seat
        try:
            for action in actions:
                match.apply(action)
        except Exception:
            if before:
                match.game = match.game.from_bytes(before)
                match.log = log
            raise
        self.forget_looks(seat)
        self.save()

    def count(self) -> bool:
        """Add the finished game to the tally, unless it is there. False if it could not be, which is said once."""
        if self._counted or not (self._slots or self.archived):
            return self._counted
        tally = modules.load("firmware.history").Tally(self.id)
        modules.release("firmware.history")
        if self.match.flags & SECOND_GAME and not self.first_game:
            self.first_game = tally.scores_before(self.match)
        self._counted = self.archived or tally.count(self.match)
        if not self._count_failed and not self.archived:
            if tally.notice:
                self._app.notices.append(tally.notice)
            if not self._counted and tally.notice != "newer_tally":
                self._app.notices.append("tally_not_saved")
        self._count_failed = not self._counted
        return self._counted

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
