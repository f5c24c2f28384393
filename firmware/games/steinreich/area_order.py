"""Sorts the free places into the areas of areas.py. It is loaded only at the start of a turn.

The areas keep their order all through a game. The moves that score come first, the richest foremost, then the upper and
lower rim of each cave, and last the squares for the companion. An area without a free place is left out.
"""

from steinreich.core.steinreich.layout import NOWHERE, RIM
from steinreich.core.steinreich.view import face_tool, tiles_worth
from steinreich.firmware.games.steinreich.areas import Areas
from steinreich.firmware.games.steinreich.steps import COMPANION_AREA, ONE_DIGIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.entry import Entry


def _scoring(entry: "Entry", cells: bytes) -> list[int]:
    """Up to nine rim spaces where a token would collect more than is ready anyway, the richest first."""
    view = entry.preview
    ready = tiles_worth(bytes(map(view.piece, view.ready())))
    ranks = []
    for cell in cells:
        entry.play.app.buttons.poll()
        if view.area(cell) == RIM:
            tool = face_tool(entry.best_face(cell))
            worth = tiles_worth(bytes(map(view.piece, entry.collects(cell, tool)))) if entry.scores(cell) else 0
            if worth > ready:
                ranks.append((-worth, cell))
    return [cell for _, cell in sorted(ranks)[:ONE_DIGIT]]


def offer(entry: "Entry", cells: bytes) -> Areas:
    """After a step back, the cursor is on the place that it was on."""
    view, board = entry.preview, entry.play.board
    places = bytearray(_scoring(entry, cells))  # a list of them all would need a large hole in the heap
    areas = bytearray(len(places))
    for cell, area in zip(board.spaces, board.areas):
        if bytes((cell,)) in cells:
            places.append(cell)
            areas.append(area)
    entry.play.app.buttons.poll()
    for _, cell in sorted((cell % view.width, cell) for cell in cells if view.area(cell) != RIM):
        places.append(cell)
        areas.append(COMPANION_AREA)
    start = entry.cell if not entry.play.fresh and bytes((entry.cell,)) in cells else NOWHERE
    picker = Areas(bytes(places), bytes(areas), max(0, bytes(places).find(bytes((start,)))))
    picker.wide = not start
    return picker
