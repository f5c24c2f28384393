"""The computer player."""

from steinreich.core.steinreich.position import COLLECT, POINTS, RIM, face_tool, token_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from steinreich.core.rng import Rng
    from steinreich.core.steinreich.position import Position


def think(view: "Position", level: int, rng: "Rng", hurry: "Callable[[], bool]") -> "Iterator[list[int] | None]":
    out = bytearray(len(view.squares))
    hand = view.hand(view.seat)
    best, action = -1, 0
    for cell in range(view.width * view.height()):
        if view.area(cell) == RIM and view.piece(cell) < 0:
            for face in range(6):
                if hand[face // 2]:
                    score = 0
                    for i in range(view.collectable(out, cell, face_tool(face))):
                        score += POINTS[view.piece(out[i])] or 5
                    score = score * 64 + rng.below(64)
                    if score > best:
                        best, action = score, token_action(face, cell)
            yield None
    yield [action or view.square_action(view.landings()[0]), COLLECT]
