"""Entering a new player's name, or correcting one."""

from steinreich.core.compat import const
from steinreich.core.names import fits, name_as_text, name_from_text
from steinreich.firmware.screens.keypad import Keypad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.players import Players

_SMALL = "abcdefghijklmnopqrstuvwxyzäöüßáéíóúñ- "
_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜßÁÉÍÓÚÑ- "
_BETWEEN_WORDS = "- "
_COLUMNS = const(7)


class Screen(Keypad):
    def __init__(self, app: "App", players: "Players", player: int, then: "Callable[[int], None]") -> None:
        """`player` is 0 for a new one. Once the name is saved, the screen closes and `then` is given the player."""
        super().__init__(app, "your_name", _SMALL, _COLUMNS, name_as_text(players.names.get(player, b"")))
        self._players = players
        self._player = player
        self._then = then

    def shown(self, text: str) -> bytes:
        return name_from_text(text)

    def character(self, index: int) -> str:
        """Each word starts with a capital."""
        return (_SMALL if self.typed and self.typed[-1] not in _BETWEEN_WORDS else _CAPITALS)[index]

    def accepts(self, text: str) -> bool:
        return fits(text)

    def finish(self) -> None:
        players, player = self._players, self._player
        name = name_from_text(self.typed.strip(_BETWEEN_WORDS))
        if not name:
            self.objection = "name_empty"
        elif name != players.names.get(player) and name in players.names.values():
            self.objection = "name_taken"
        else:
            saved = players.rename(player, name) and player if player else players.add(name)
            if saved:
                self.app.screens.pop()
                self._then(saved)
                self.app.guard.hesitate()  # a second tap on Done must not choose anything on the screen below
            else:
                self.app.notices.append("newer_names" if players.notice == "newer_names" else "names_not_saved")
