"""Fills the search's buffers from a view. Each function is one slice of work."""

from steinreich.core.compat import const
from steinreich.core.steinreich import bot_native as search
from steinreich.core.steinreich.bot_layout import (
    COMPANIONS,
    COUNTS,
    HANDS,
    HERE,
    HOPE,
    LEFT,
    MASKS,
    PAD,
    PLACES,
    PLANE,
    POINT,
    ROW,
    SQUARES,
    STACK,
    STAKES,
    STEPS,
    TOKEN,
    TOOLS,
    UNMASKED,
    VALUES,
    WORTHS,
)
from steinreich.core.steinreich.position import GEODE, ONES, RIM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from steinreich.core.steinreich.position import Position

_CELLS = const(195)
_TURNS = const(32)
_CRYSTAL = const(3)
_OPAL = const(4)
_BLUE_LEFT = const(102)
_CLEAR_TURNS = const(4)  # in the last turns nothing is forecast
_HALF_EMPTY_TURNS = const(12)  # in which the blue cave loses half its tiles
_MOST_VALUE = const(255)


def lay_out(view: "Position", words: "array") -> bytearray:
    """The board, with the mat and what lies on it."""
    data = view.data
    rims = bytes(cell for cell in range(_CELLS) if data[cell] >> 5 == RIM)
    words[SQUARES] = PLACES + len(rims)
    words[STACK] = words[SQUARES] + len(view.squares)
    board = bytearray(words[STACK] + len(view.squares))
    board[STEPS : STEPS + 4] = bytes((PAD - 1, PAD + 1, PAD - view.width, PAD + view.width))
    at = words[SQUARES]
    for cell in view.squares:
        board[at] = spot = cell + PAD
        at += 1
        value = data[cell]
        board[spot] = value >> 5 << 3 | value & 7 | (value & 8) << 2  # its area, kind and here bits, rearranged
        board[LEFT + (value >> 5)] += value >> 3 & 1
        board[MASKS + spot] = board[MASKS + PLANE + spot] = UNMASKED
    at = PLACES
    for cell in rims:
        board[at] = spot = cell + PAD
        at += 1
        tool = view.piece(cell)
        if tool >= 0:
            board[spot] = TOKEN
            search.toggle(board, spot, TOOLS, tool + 1)
    return board


def count(view: "Position", board: bytearray, words: "array") -> None:
    """What the seats hold, and what a draw from each bag is worth to one who knows only this view."""
    unseen = [list(view.bag(cave)) for cave in (1, 2, 3)]
    seen = []
    left = max(0, _TURNS - _CLEAR_TURNS - view.turns)
    for seat in (0, 1):
        if view.companion(seat):
            board[COMPANIONS + seat] = spot = view.companion(seat) + PAD
            search.toggle(board, spot, MASKS + seat * PLANE, 3)
        at = HANDS + 4 * seat
        board[at : at + 3] = view.hand(seat)
        at = COUNTS + 16 * seat
        board[at : at + GEODE] = view.collection(seat)[:GEODE]
        sets = view.sets(seat)  # they have drawn already, so their celestites count as crystals
        for kind in range(_CRYSTAL):
            board[at + kind] -= sets
        # A variable amethyst is priced by a forecast of the end: of 1s and 3s a seat takes about one in five turns.
        board[at + _CRYSTAL] += 3 * sets + left // 5
        board[at + _OPAL] += left // 5
        for cave, name in view.amethysts(seat):
            if name:
                unseen[cave - 1].remove(name)
                seen.append(name)
                board[at + GEODE + 3] = 1
            else:
                board[at + GEODE + cave - 1] += 1
    unseen.append(seen)
    at = WORTHS
    for names in unseen:
        words[at] = 1  # for the tie-break
        for name in names:
            share = POINT if names is seen else POINT // len(names)
            if name >= _BLUE_LEFT:  # the caves will empty further, the blue one twice as fast
                pace = _HALF_EMPTY_TURNS << name - _BLUE_LEFT
                share = share * pace // (pace + left)
            if name < ONES:
                words[at] += share * name
            else:
                words[at + 1 + name - ONES] += share
        at += 5
    words[HOPE] = left * POINT // _TURNS


def appraise(board: bytearray, words: "array") -> None:
    """What each kind of tile in each cave adds to either seat's lead."""
    for seat in (0, 1):
        before = search.margin(board, words, seat)
        for at in range(words[SQUARES], words[STACK]):
            spot = board[at]
            tile = board[spot]
            if tile & HERE and not board[VALUES + seat * ROW + tile]:
                search.flip(board, spot, seat)
                value = min(max(0, search.margin(board, words, seat) - before) // (POINT // 8), _MOST_VALUE)
                search.flip(board, spot, seat)
                board[VALUES + seat * ROW + tile] = value
                board[STAKES + tile] = (board[VALUES + tile] + value) // 2
