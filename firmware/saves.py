"""Reading a saved match, and what to tell the players if it was not whole."""

from steinreich.core import games
from steinreich.core.match import Match
from steinreich.firmware.storage import Slots
from steinreich.firmware.storage_layout import DAMAGED, NEWER, RECOVERED, SPARE_DAMAGED, UNSURE

_NOTICES = {
    RECOVERED: "older_save",
    SPARE_DAMAGED: "spare_save",
    UNSURE: "unsure_save",
    DAMAGED: "lost_save",
    NEWER: "newer_save",
}


def read(game_id: str, slots: Slots) -> Match | None:
    return slots.read(lambda data: Match.from_bytes(data, games.rules(game_id)))


def notice(slots: Slots) -> str:
    """The name of the message that is due after `read`, or nothing."""
    return _NOTICES.get(slots.status, "")
