"""The people who have a name on this handheld, for all games.

The item `players` is JSON: `version`, and `players`, a list of [number, name]. A player's number is random and never
changes, so whatever is kept under it follows a corrected name, and never passes to somebody who comes later.
"""

import json
import os

from steinreich.core.compat import const
from steinreich.core.game import Newer, require
from steinreich.core.match_layout import NUMBER_SIZE
from steinreich.core.names import in_order, is_name, name_as_text, name_from_text
from steinreich.firmware.storage import Slots
from steinreich.firmware.storage_layout import DAMAGED, NEWER, RECOVERED, UNSURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.match import Seat

MOST_PLAYERS = 12
FIRST_PLAYER = 256  # lower numbers are free for other uses, and 0 stands for nobody

_VERSION = const(1)
_NOTICES = {RECOVERED: "older_names", UNSURE: "older_names", DAMAGED: "lost_names", NEWER: "newer_names"}


def parse_players(data: bytes) -> dict[int, bytes]:
    """The names by number. Raises `Newer` for a later format, and ValueError for a list that makes no sense."""
    values = json.loads(data)
    require(isinstance(values, dict) and isinstance(values.get("version"), int), "players")
    if values["version"] > _VERSION:
        raise Newer("players")
    entries = values.get("players", 0)
    require(isinstance(entries, list) and len(entries) <= MOST_PLAYERS, "players")
    names = {}
    for entry in entries:
        require(isinstance(entry, list) and [type(value) for value in entry] == [int, str], "player")
        number, name = entry[0], name_from_text(entry[1])
        require(FIRST_PLAYER <= number < 256**NUMBER_SIZE and number not in names and is_name(name), "player")
        names[number] = name
    return names


def update_names(seats: "Sequence[Seat]", names: dict[int, bytes]) -> None:
    """Give saved seats their players' present names. The seat of a removed player has no name any more."""
    for seat in seats:
        if seat.player in names:
            seat.name = names[seat.player]
        elif seat.player:
            seat.player, seat.name = 0, b""


class Players:
    """`names` has each name by its player's number. `notice` names the message that is due if they are not whole."""

    def __init__(self) -> None:
        self._slots = Slots("players")
        stored = self._slots.read(parse_players)
        self.known = stored is not None  # so whoever is not listed has been removed
        self.names = stored or {}
        self.notice = _NOTICES.get(self._slots.status, "")

    def listed(self) -> list[int]:
        """The players' numbers, in the order of their names."""
        return sorted(self.names, key=lambda player: in_order(self.names[player]))

    def update(self, seats: "Sequence[Seat]") -> None:
        if self.known:
            update_names(seats, self.names)

    def add(self, name: bytes) -> int:
        """The new player's number, or 0 if the name could not be saved."""
        player = 0
        while player < FIRST_PLAYER or player in self.names:
            player = int.from_bytes(os.urandom(NUMBER_SIZE), "little")
        return player if self._save(self._with(player, name)) else 0

    def rename(self, player: int, name: bytes) -> bool:
        """Correct a name, or remove the player with an empty one. False if that could not be saved.

        The saved games come first, so that after a power cut the list still shows what is left to do.
        """
        from steinreich.firmware.renaming import rename_in_saves

        return rename_in_saves(player, name) and self._save(self._with(player, name))

    def _with(self, player: int, name: bytes) -> dict[int, bytes]:
        names = self.names.copy()
        names[player] = name
        return {other: names[other] for other in names if names[other]}

    def _save(self, names: dict[int, bytes]) -> bool:
        """False if that failed, and then nothing has changed."""
        entries = [[player, name_as_text(names[player])] for player in sorted(names)]
        if not self._slots.save(json.dumps({"version": _VERSION, "players": entries}).encode()):
            return False
        self.names, self.known = names, True
        return True
