"""What a position offers to the deciding seat, for the screens' help. It uses public knowledge only.

The searches are generators that yield between slices of work, and return their answer.
"""

from steinreich.core.steinreich.layout import EMPTY, NOWHERE, WILD
from steinreich.core.steinreich.view import face_tool, tiles_worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from steinreich.core.steinreich.view import View


class Outlook:
    """What one more token could collect."""

    def __init__(self) -> None:
        self.hauls: dict[int, bytes] = {}  # for each rim space that would collect anything, its best tiles
        self.exposed: set[int] = set()  # the squares whose tile some token would collect


def outlook(view: "View") -> "Generator[None, None, Outlook]":
    found = Outlook()
    tools = sorted(set(map(face_tool, view.faces(view.seat))))
    squares = bytearray(len(view.squares))
    for space in view.free_spaces():
        for tool in tools:
            count = view.collectable(squares, space, tool)
            if count:
                found.exposed.update(squares[:count])
                tiles = bytes(map(view.piece, squares[:count]))
                found.hauls[space] = max(found.hauls.get(space, b""), tiles, key=tiles_worth)
        yield None
    return found


def best_haul(view: "View", tokens: Outlook) -> "Generator[None, None, bytes]":
    """The most that a whole turn could take: by a token, by placing the companion, or by descending first."""
    hauls = [tokens.hauls[space] for space in sorted(tokens.hauls)]
    squares = bytearray(len(view.squares))
    for landing in view.landings():
        under = b"" if view.piece(landing) == EMPTY else bytes((view.piece(landing),))
        if view.companion(view.seat) == NOWHERE:
            count = view.collectable(squares, landing, WILD)
            hauls.append(under + bytes(map(view.piece, squares[:count])))
            yield None
        else:
            descended = view.copy()
            descended.apply(view.square_action(landing))
            below = yield from outlook(descended)
            hauls.append(under)
            hauls += [under + below.hauls[space] for space in sorted(below.hauls)]
    return max(hauls, key=tiles_worth) if hauls else b""
