"""Shows a reason from core/steinreich/reasons.py, for hints and for the coach. Its texts are in `steinreich_hint`."""

from steinreich.core.compat import const
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.reasons import Reason
    from steinreich.firmware.games.steinreich.board import Board

_ITEMS_TO_FOLLOW = const(8)  # of the display list


def words(why: "Reason", emblem: int, other: bytes) -> bytes:
    """The reason as it is put to the player with this emblem, who plays against `other`."""
    claim, number, _ = why
    if claim == "keeps":
        claim += str(number)  # each gem has its own article
    elif claim in ("sets_up", "watches"):
        claim += str(emblem)  # and so has each companion
    elif claim == "draws" and number == 1:
        claim += "1"
    return tr("why_" + claim, number, other)


def point_at(board: "Board", squares: bytes) -> None:
    for square in squares:
        if board.g.room() > _ITEMS_TO_FOLLOW:
            board.box(square, GOLD, 1 if board.g.small else 2)
