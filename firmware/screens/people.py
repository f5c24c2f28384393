"""The lobby's list of the named players, which leads to each one's own page."""

from steinreich.firmware.packs import tr
from steinreich.firmware.screens import who
from steinreich.firmware.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.match import Seat
    from steinreich.firmware.app import App


class Screen(who.Screen):
    def __init__(self, app: "App", game_id: str, seats: "Sequence[Seat]") -> None:
        """The lobby's `seats`, which its set-up offers again, follow any change of the names."""
        super().__init__(app, lambda player, name: None)
        self.title = "people"
        self._game_id = game_id
        self._seats = seats

    def list_rows(self) -> list[Row]:
        self.players.update(self._seats)
        self.body = b"" if self.players.names else tr("people_why")
        return [row for row in super().list_rows() if row.name != "no_name"]

    def note(self) -> bytes:
        return tr("title")

    def choose(self, player: int) -> None:
        from steinreich.firmware.screens import person

        self.app.screens.push(person.Screen(self.app, self._game_id, self.players, player))

    def added(self, player: int) -> None:
        self.point_at(player)
        self.enter()
