"""The game being played. Screens reach it only through views and actions, and every change is saved."""

from steinreich.core.game import TABLE
from steinreich.core.match import Match
from steinreich.core.match_layout import CODES, MOST_LOOKS
from steinreich.firmware.packs import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.protocols import View
    from steinreich.firmware.app import App
    from steinreich.firmware.storage import Slots


class Session:
    def __init__(self, app: "App", game_id: str, match: Match, slots: "Slots | None" = None) -> None:
        """Without `slots` nothing is saved, as in a tutorial."""
        self._app = app
        self._slots = slots
        self.id = game_id
        self.match = match  # for the shared screens; a game's own screens keep to `view`
        self.seats = match.seats
        self.unsaved = False
        self.revisited = False  # it was over when it was opened from its lobby, where BACK leads again
        self.archived = False  # it is an earlier, finished game, which is only being looked at
        self.first_game: dict[str, int] | None = None  # in a two-game match, the first game's scores by emblem
        self.counted: bool | None = None  # whether the tally has it, once that has been tried

    def view(self, viewer: int = TABLE) -> "View":
        return self.match.game.view(viewer)

    def human(self, seat: int) -> bool:
        return self.seats[seat].is_person()

    def humans(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if self.human(seat)]

    def has_computer(self) -> bool:
        return len(self.humans()) < len(self.seats)

    def emblem(self, seat: int) -> int:
        """The seat's frame of the game's `emblem` sprite."""
        return self.seats[seat].emblem

    def name(self, seat: int, key: str = "seat%d") -> bytes:
        """A person's own name, that of an opponent on the ladder, or else the character's text `key`."""
        place, ladder = self.seats[seat], self.match.game.facts.ladder
        if place.level in ladder:
            return tr("rival%d" % (ladder.index(place.level) + 1))
        return place.name or tr(key % place.emblem)

    def seat_without_code(self) -> int | None:
        """In a game with codes, the first person who has yet to choose one."""
        for seat in self.humans() if self.match.has(CODES) else ():
            if not self.seats[seat].code:
                return seat
        return None

    def note_look(self, seat: int) -> None:
        """Count a look at a secret before it is granted. It is saved, so that switching off does not hide it."""
        anybody_could = len(self.humans()) > 1 and not self.match.has(CODES)
        if anybody_could and self.seats[seat].looks < MOST_LOOKS:
            self.seats[seat].looks += 1
            self._app.painter.acknowledge()
            self.save()

    def play(self, actions: list[int]) -> None:
        """Apply all of the actions and save, or raise and apply none."""
        match = self.match
        before = match.game.to_bytes() if len(actions) > 1 else None
        log = match.log
        seat = match.game.seat
        if self._slots and self.human(seat):
            self._app.painter.acknowledge()
        try:
            for action in actions:
                match.apply(action)
        except Exception:
            if before:
                match.game = match.game.from_bytes(before)
                match.log = log
            raise
        self.seats[seat].looks = 0
        if self._app.memory.short:  # what dealing and scoring have loaded gives way to the save
            self._app.memory.make_room()
        self.save()

    def count(self) -> bool:
        """Add the finished game to the tally, unless it is there. False if it could not be, which is said once."""
        from steinreich.firmware import history

        return history.count(self, self._app.notices) if self._slots or self.archived else False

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
