"""The computer's seekers and saboteurs.

Both measure the *gap*: the cards still needed to reach the treasure, averaged over the goals that it could be. Both
judge the other seats by what their cards did to the gap and to each other. Then every action gets a worth.
"""

from steinreich.core.amethyst.cards import BREAK, CROSSROADS, DEAD_END, DISCARD, MAP, REPAIR, ROCKFALL
from steinreich.core.amethyst.native import flood
from steinreich.core.amethyst.table import FACE_DOWN, GOALS
from steinreich.core.amethyst.view import View, place, plays
from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from steinreich.core.rng import Rng

# The computer looks at columns -2 to 10 and rows -4 to 4, in the grid that `flood` takes.
_ROWS = const(11)
_START = const(38)
_UPPER_GOAL = const(124)
_TAKEN = const(16)
_CARD = const(6)  # a gap of one card

_BLUFF_GAP = const(30)  # saboteurs play along while the gap is wider
_SUSPECT = const(5)  # the suspicion at which a seat is taken for a saboteur


def _spot(cell: int) -> int:
    """A cell's place in the grid; beyond it, a corner that no tunnel reaches."""
    column = (cell >> 7) - 61
    row = (cell & 127) - 59
    return column * _ROWS + row if 0 < column < 14 and 0 < row < 10 else 0


def _lay(grid: bytearray, spot: int, tile: int) -> None:
    """Put a tile in the grid. A face-down goal counts as an empty cell: it may lead anywhere, or the wrong way."""
    grid[spot] = 0 if tile == FACE_DOWN else _TAKEN if tile & DEAD_END else _TAKEN | tile & CROSSROADS


def _gap(grid: bytearray, work: bytearray, hopes: "list[int] | bytes") -> int:
    flood(grid, work, _START)
    total = 0
    for goal in hopes:
        total += work[_UPPER_GOAL + 2 * goal] - 1
    return total * _CARD // len(hopes)


def _judge(view: View, grid: bytearray, work: bytearray, suspicion: list[int]) -> "Iterator[None]":
    """Replay the round on `grid` and blame each seat for what it did. Helping counts against blame."""
    gap = _gap(grid, work, b"\0\1\2")
    for turn, play in enumerate(view.history):
        card = play >> 14
        seat = (view.opener + turn) % view.seats
        blame = 0
        if BREAK < card < ROCKFALL:
            other = play & 15
            guilty = suspicion[other] >= _SUSPECT
            if card < REPAIR:
                blame = -2 if guilty else 7
            elif other != seat:
                blame = 5 if guilty else -3
        elif card and card != MAP:
            spot = _spot(play & 0x3FFF)
            was_dead_end = grid[spot] == _TAKEN
            _lay(grid, spot, FACE_DOWN if card == ROCKFALL else card)
            change = _gap(grid, work, b"\0\1\2") - gap
            gap += change
            if card == ROCKFALL:
                blame = -4 if was_dead_end or change < 0 else 9
            else:
                blame = 9 if card & DEAD_END else 3 if change > 2 else -1 if change < 0 else 0
        if seat != view.viewer or view.saboteurs:  # a saboteur tracks how guilty it looks; a seeker knows better
            suspicion[seat] += blame
        if turn & 3 == 3:
            yield


def _keep(card: int, saboteur: int) -> int:
    """What a card is worth in the hand."""
    if card < BREAK:
        if card & DEAD_END:
            return 6 if saboteur else 0
        return 0 if saboteur else 7 if card & 10 == 10 else 3  # those that run from west to east are precious
    return 1 if card == MAP else 8 if card == ROCKFALL else 5


def think(view: View, level: int, rng: "Rng", hurry: "Callable[[], bool]") -> "Iterator[list[int] | None]":
    if view.phase:
        yield view.legal()[-1:]  # go on, or keep the best amethyst card
        return
    me = view.viewer
    saboteur = view.saboteurs
    hopes = [goal for goal in range(3) if view.goals[goal] == CROSSROADS] or [
        goal for goal in range(3) if not view.goals[goal]
    ]
    wall = b"\x10" * _ROWS
    grid = bytearray(wall + (b"\x10" + bytes(_ROWS - 2) + b"\x10") * 13 + wall)
    work = bytearray(430)
    _lay(grid, _START, CROSSROADS)
    suspicion = [0] * view.seats
    yield from _judge(view, grid, work, suspicion)
    for cell in GOALS:
        _lay(grid, _spot(cell), view.table[cell])
    gap = _gap(grid, work, hopes)
    bluffing = saboteur and gap > _BLUFF_GAP and suspicion[me] < _SUSPECT

    best = -9999
    choice = 0
    for card in sorted(set(view.hand)):
        yield
        for count, action in enumerate([card << 7 | DISCARD] + plays(view, card)):
            target = action & DISCARD
            if target == DISCARD:
                worth = 0
            elif card == MAP:
                worth = (4 if saboteur else 24) if len(hopes) > 1 and target in hopes else -1
                worth += target != 1  # ruling out an outer goal tells more
            elif BREAK < card < ROCKFALL:
                other = target & 15
                guilt = suspicion[other]
                if other == me:
                    worth = -99 if card < REPAIR else 12 if saboteur else 40
                else:
                    friend = (guilt >= _SUSPECT) == bool(saboteur)
                    if card < REPAIR:
                        worth = -99 if friend or bluffing else 8 if view.broken[other] else 22
                    else:
                        worth = (
                            -99 if not friend else 10 if saboteur else 20 if view.broken[other] == target >> 4 else 8
                        )
                    worth += max(-4, min(4, guilt if (card < REPAIR) != bool(saboteur) else -guilt)) // 2
            else:
                cell = place(view, action)
                spot = _spot(cell)
                before = grid[spot]
                _lay(grid, spot, FACE_DOWN if card == ROCKFALL else action >> 7)
                gain = gap - _gap(grid, work, hopes)
                grid[spot] = before
                if not saboteur:
                    worth = gain * 5 if card == ROCKFALL or not card & DEAD_END else -99
                    if gain == gap:
                        worth = 999
                elif bluffing:
                    worth = -99 if card & DEAD_END or gain < -2 else 3 - gain // 2
                else:
                    worth = -gain * 4 if gain < gap else -999
                if card < BREAK and not gain:  # a side branch makes sense only near the tunnel's head
                    worth += 2 + 2 * ((cell >> 7) - (view.sites[-1] >> 15))
            worth = (worth - _keep(card, saboteur)) * 4 + rng.below(b"\xa0\x20\x04"[level])
            if worth > best:
                best = worth
                choice = action
            if count % 6 == 5:
                yield
        if hurry():
            break
    yield [choice]
