"""Fills the search's buffers from a view. Each function is one slice of work."""

from steinreich.core.compat import const
from steinreich.core.steinreich import bot_native
from steinreich.core.steinreich.bot_layout import (
    CAVE_SHIFT,
    COMPANIONS,
    COUNTS,
    COUNTS_SIZE,
    HAND_SIZE,
    HANDS,
    HAS_SEEN,
    HERE,
    HOPE,
    LEFT,
    MASKS,
    ONE_SIDE,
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
    UNSEEN_DRAWS,
    VALUES,
    WORTHS,
    WORTHS_SIZE,
)
from steinreich.core.steinreich.layout import (
    BLUE_CAVE,
    BLUE_LEFT,
    CELESTITES,
    CRYSTAL,
    EMPTY,
    GEODE,
    GREEN_CAVE,
    GRID_CELLS,
    ONES,
    OPAL,
    RED_CAVE,
    RIM,
    TOKEN_KINDS,
    TURNS_IN_ALL,
    UNKNOWN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from steinreich.core.steinreich.view import View

_CLEAR_TURNS = const(4)  # in the last turns nothing is forecast
_HALF_EMPTY_TURNS = const(12)  # in which the blue cave loses half its tiles
_TURNS_A_TILE = const(5)  # a seat takes about one 1 and one 3 in so many turns
_MOST_VALUE = const(255)


def lay_out(view: "View", words: "array") -> bytearray:
    """The board, with the mat and what lies on it."""
    rims = bytes(cell for cell in range(GRID_CELLS) if view.area(cell) == RIM)
    words[SQUARES] = PLACES + len(rims)
    words[STACK] = words[SQUARES] + len(view.squares)
    board = bytearray(words[STACK] + len(view.squares))
    board[STEPS : STEPS + 4] = bytes((PAD - 1, PAD + 1, PAD - view.width, PAD + view.width))
    at = words[SQUARES]
    for cell in view.squares:
        board[at] = spot = cell + PAD
        at += 1
        cave = view.area(cell)
        board[spot] = cave << CAVE_SHIFT | view.dealt(cell)
        if view.piece(cell) != EMPTY:
            board[spot] |= HERE
            board[LEFT + cave] += 1
        board[MASKS + spot] = board[MASKS + PLANE + spot] = UNMASKED
    at = PLACES
    for cell in rims:
        board[at] = spot = cell + PAD
        at += 1
        tool = view.piece(cell)
        if tool != EMPTY:
            board[spot] = TOKEN
            bot_native.toggle(board, spot, TOOLS, tool + 1)
    return board


def count(view: "View", board: bytearray, words: "array") -> None:
    """What the seats hold, and what a draw from each bag is worth to one who knows only this view."""
    unseen = [list(view.bag(cave)) for cave in (BLUE_CAVE, GREEN_CAVE, RED_CAVE)]
    seen = []
    left = max(0, TURNS_IN_ALL - _CLEAR_TURNS - view.turns)
    for seat in (0, 1):
        if view.companion(seat):
            board[COMPANIONS + seat] = spot = view.companion(seat) + PAD
            bot_native.toggle(board, spot, MASKS + seat * PLANE, ONE_SIDE)
        at = HANDS + HAND_SIZE * seat
        board[at : at + TOKEN_KINDS] = view.hand(seat)
        at = COUNTS + COUNTS_SIZE * seat
        board[at : at + GEODE] = view.collection(seat)[:GEODE]
        sets = view.sets(seat)  # they have drawn already, so their celestites count as crystals
        for kind in range(CELESTITES):
            board[at + kind] -= sets
        # A variable amethyst is priced by a forecast of the end.
        board[at + CRYSTAL] += CELESTITES * sets + left // _TURNS_A_TILE
        board[at + OPAL] += left // _TURNS_A_TILE
        for cave, name in view.amethysts(seat):
            if name != UNKNOWN:
                unseen[cave - BLUE_CAVE].remove(name)
                seen.append(name)
                board[at + HAS_SEEN] = 1
            else:
                board[at + UNSEEN_DRAWS + cave - BLUE_CAVE] += 1
    unseen.append(seen)
    at = WORTHS
    for names in unseen:
        words[at] = 1  # for the tie-break
        for name in names:
            share = POINT if names is seen else POINT // len(names)
            if name >= BLUE_LEFT:  # the caves will empty further, the blue one twice as fast
                pace = _HALF_EMPTY_TURNS if name == BLUE_LEFT else 2 * _HALF_EMPTY_TURNS
                share = share * pace // (pace + left)
            if name < ONES:
                words[at] += share * name
            else:
                words[at + 1 + name - ONES] += share
        at += WORTHS_SIZE
    words[HOPE] = left * POINT // TURNS_IN_ALL


def appraise(board: bytearray, words: "array") -> None:
    """What each kind of tile in each cave adds to either seat's lead."""
    for seat in (0, 1):
        before = bot_native.margin(board, words, seat)
        for at in range(words[SQUARES], words[STACK]):
            spot = board[at]
            tile = board[spot]
            if tile & HERE and not board[VALUES + seat * ROW + tile]:
                bot_native.flip(board, spot, seat)
                value = min(max(0, bot_native.margin(board, words, seat) - before) // (POINT // 8), _MOST_VALUE)
                bot_native.flip(board, spot, seat)
                board[VALUES + seat * ROW + tile] = value
                board[STAKES + tile] = (board[VALUES + tile] + value) // 2
