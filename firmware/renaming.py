"""Carries a corrected or removed name into the saved games, so that a game never has to read the list of players."""

import os

from steinreich.core.games import GAME_IDS
from steinreich.core.match_layout import MATCH_HEADER, NUMBER_SIZE
from steinreich.core.restore import read_seats
from steinreich.firmware.storage import Slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container


def rename_in_saves(player: int, name: bytes) -> bool:
    """An empty name takes the player out of the seat. False if a save could not be written."""
    return all([_rename(Slots(game_id), player, name) for game_id in GAME_IDS])


def _rename(slots: Slots, player: int, name: bytes) -> bool:
    """Only the seats are read, since the rules of all games would not fit in memory."""
    data, (seats, end) = slots.read(lambda data: (data, read_seats(data))) or (b"", ([], 0))
    for seat in seats:
        if seat.player == player:
            seat.player, seat.name = player if name else 0, name
            stored = b"".join([other.to_bytes() for other in seats])
            return slots.save(data[: MATCH_HEADER + NUMBER_SIZE] + stored + data[end:])
    return True


def forget_puzzles_of_all_but(players: "Container[int]") -> None:
    """Delete removed players' items `<game>-puzzles<number>`. Any that are left now go with the next one."""
    try:
        for name in os.listdir("/data"):
            number = name.partition("-puzzles")[2].partition(".")[0]
            if number.isdigit() and int(number) and int(number) not in players:  # 0 is the guest
                os.remove("/data/" + name)
    except OSError:
        pass
