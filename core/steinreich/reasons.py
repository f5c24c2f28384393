"""Why a turn is good, in a claim that is true of the position. It reads only what lies open on the table.

A hint loads this module in the middle of a game, where every new name costs memory for good, so it has few.
"""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import CRYSTAL, EMPTY, NOWHERE, TOOL_KINDS
from steinreich.core.steinreich.view import face_tool, printed_points, tiles_worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from steinreich.core.steinreich.view import View

    Reason = tuple[str, int, bytes]  # the claim, its number, and the squares that it is about

_NO_SIDE = const(-1)


def can_take(view: "View", seat: int, square: int, companion: bool = True) -> bool:
    """Whether a seat could take a square's tile if it were to play now, with its `companion` or by tools alone."""
    if not view.turns_left(seat):
        return False
    stands = view.companion(seat)
    ends = view.reach(square)
    tools = [view.piece(end) for end in ends]
    held = set(map(face_tool, view.faces(seat)))

    def seen(side: int, held: set[int]) -> bool:
        """Whether three tools see it, if the companion looks from this `side` and one of the `held` tools is added."""
        others = [tools[i] for i in range(len(tools)) if i != side]
        lying = set(others) - {EMPTY}
        return len(lying) + (side != _NO_SIDE) + bool(EMPTY in others and held - lying) >= TOOL_KINDS

    if seen(_NO_SIDE, held):
        return True
    if not companion:
        return False
    may_enter = view.area(square) == view.area(stands) + 1
    if may_enter and view.piece(square) <= CRYSTAL:
        return True
    for side, step in enumerate(view.sides):
        for cell in range(square + step, ends[side], step):
            lands = may_enter and view.piece(cell) <= CRYSTAL and cell != view.companion(1 - seat)
            if cell == stands or lands:
                if seen(side, held if stands != NOWHERE else set()):  # placing the companion is the whole turn
                    return True
                break
    return False


def reason(before: "View", actions: list[int]) -> "Generator[None, None, Reason]":
    """A task that returns the weightiest of these claims about a turn:

    takes   it collects so many printed points, from these squares
    draws   it earns so many amethysts, and collects from these squares
    keeps   the other seat could have taken the tile of this kind on this square, and now cannot
    sets_up the seat could not take these tiles, and next turn it could, but only with its companion; the other cannot
    watches its companion has moved, and sees these tiles, each worth more than a point
    safe    it brings no tile within the other seat's reach; the squares are the tiles that the new piece sees
    best    none of these can be said
    """
    after = before.copy()
    for action in actions:
        after.apply(action)
    yield None
    seat, turn = before.seat, after.latest()
    moved = after.companion(seat) != before.companion(seat)
    in_sight = set(after.seen(turn.target))
    watched = set(after.seen(after.companion(seat))) if moved else set()
    kept, set_up, opens = [], [], False
    for square in after.squares if turn.origin != NOWHERE else sorted(in_sight):  # a descent also frees a square
        if after.piece(square) == EMPTY:
            continue
        yield None
        was_open, is_open = can_take(before, 1 - seat, square), can_take(after, 1 - seat, square)
        opens |= is_open and not was_open
        if is_open or after.piece(square) <= CRYSTAL:
            continue
        if was_open:
            kept.append(square)
        elif can_take(after, seat, square) and not (
            can_take(after, seat, square, False) or can_take(before, seat, square)
        ):
            set_up.append(square)

    def worth(squares: "list[int] | bytearray") -> int:
        return tiles_worth(bytes(map(before.piece, squares)))

    kept.sort(key=lambda square: (-worth([square]), square))
    if turn.draws:
        return "draws", turn.draws, bytes(turn.taken)
    if turn.taken and worth(turn.taken) >= max(worth(kept[:1]), worth(set_up) // 2):  # a plan counts half
        return "takes", printed_points(turn.tiles), bytes(turn.taken)
    if kept and worth(kept[:1]) >= worth(set_up) // 2:
        return "keeps", after.piece(kept[0]), bytes(kept[:1])
    if set_up:
        return "sets_up", 0, bytes(set_up)
    if any(after.piece(square) > CRYSTAL for square in watched):
        return "watches", 0, bytes(sorted(square for square in watched if after.piece(square) > CRYSTAL))
    if opens or not after.turns_left(1 - seat):
        return "best", 0, b""
    return "safe", 0, bytes(sorted(square for square in in_sight if after.piece(square) != EMPTY))
