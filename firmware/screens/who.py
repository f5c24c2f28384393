"""The list of the named players, from which one is picked. A new name can be entered on the way."""

from steinreich.firmware.packs import tr
from steinreich.firmware.players import MOST_PLAYERS, Players
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App


class Screen(menu.Screen):
    """Push it. It closes itself and calls `then(player, name)`, with 0 and b"" for nobody. BACK only closes it."""

    scopes = ("menus", "players")

    def __init__(self, app: "App", then: "Callable[[int, bytes], None]", player: int = 0) -> None:
        """The cursor starts on `player`."""
        super().__init__(app, "who_plays")
        self._then = then
        self.players = Players()
        if self.players.notice:
            app.notices.append(self.players.notice)
        self.point_at(player)

    def point_at(self, player: int) -> None:
        """Have the cursor on a player's row when the screen is next entered."""
        self.rows = [self._row(player)] if player in self.players.names else []
        self.picker.index = 0

    def _row(self, player: int) -> Row:
        row = Row("player%d" % player, lambda: self.choose(player))
        row.label = self.players.names[player]
        return row

    def list_rows(self) -> list[Row]:
        rows = [Row("no_name", lambda: self.choose(0))]
        return rows + [self._row(player) for player in self.players.listed()] + [Row("new_name", self._add)]

    def choose(self, player: int) -> None:
        self.app.screens.pop()
        self._then(player, self.players.names.get(player, b""))

    def _add(self) -> None:
        if len(self.players.names) >= MOST_PLAYERS:
            self.ask("list_full", [Row("understood", self.app.screens.pop)], tr("list_full_why", MOST_PLAYERS))
            return
        from steinreich.firmware.screens import naming

        self.app.screens.push(naming.Screen(self.app, self.players, 0, self.added))

    def added(self, player: int) -> None:
        self.choose(player)
