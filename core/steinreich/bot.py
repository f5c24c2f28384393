"""The computer player: an alpha-beta search on an explicit stack, so that it can pause anywhere and never allocates.

core/steinreich/bot_native.py rates all moves of a position at once, and the search follows up the most promising few.
"""

from array import array

from steinreich.core.compat import const
from steinreich.core.game import EASY, HARD
from steinreich.core.steinreich import bot_native as search
from steinreich.core.steinreich.bot_board import appraise, count, lay_out
from steinreich.core.steinreich.bot_layout import (
    ALL_MOVES,
    ALPHA,
    ANY_MOVE,
    BATCH,
    BEST,
    BETA,
    CEILING,
    COMPANION,
    COMPANIONS,
    DESCENDED,
    END,
    EVEN,
    EXACT,
    FIRST_TILE,
    FRAME,
    HANDS,
    HERE,
    HORIZON,
    KEYS,
    KILLER,
    LAST_BEST,
    LAST_TURN,
    MARGIN,
    MASKS,
    MOVE,
    MOVE_BITS,
    NEVER_ENOUGH,
    NO_CEILING,
    NO_GAIN,
    NODES,
    ORIGIN,
    PAD,
    PLANE,
    PUT_BACK,
    RATING_SHIFT,
    ROOT,
    ROW,
    SALT,
    STACK,
    STAKES,
    STEP,
    TAKEN,
    TOKEN,
    TOOLS,
    TOP,
    TRIED,
    TURN,
    VALUES,
    WIDTH,
)
from steinreich.core.steinreich.bot_tables import TABLES
from steinreich.core.steinreich.position import BLUE, COLLECT, PLACED, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from steinreich.core.rng import Rng
    from steinreich.core.steinreich.position import Position

_BUDGET = const(210_000)  # nodes a turn
_SLICE = const(1_800)
_NODES_A_MOVE = const(100)
_USUAL_WIDTH = const(8)  # twice as many in the turn that is being chosen
_MOST_TURNS = const(7)  # what the frames can hold
_MOST_EXACT_TURNS = const(4)
_SPARE_FRAMES = const(6)  # for putting back a gem, ending that turn, and the four descents of a game
_ONE_POINT = const(8)  # among the tiles' values
_TOKEN_ACTION = const(256)


def think(view: "Position", level: int, rng: "Rng", hurry: "Callable[[], bool]") -> "Iterator[list[int] | None]":
    """Yield None after each slice of work, then the actions that complete the deciding seat's turn."""
    actions = []
    if view.step() != PLACED:
        words = array("I", bytearray(4 * END))
        yield from deepen(view, level, rng, hurry, words)
        for frame in range(ROOT, words[LAST_BEST] + 1, FRAME):
            move = words[frame + BEST]
            if move < COMPANION << 8:
                actions.append(move + _TOKEN_ACTION - PAD)
            elif move != PUT_BACK:
                actions.append(view.square_action((move & 0xFF) - PAD))
    actions.append(COLLECT)
    yield actions


def deepen(view: "Position", level: int, rng: "Rng", hurry: "Callable[[], bool]", words: array) -> "Iterator[None]":
    """Search in ever deeper passes, leaving the best turn and the count of nodes in the zeroed `words`."""
    board = lay_out(view, words)
    yield None
    count(view, board, words)
    yield None
    appraise(board, words)
    if level != HARD:  # each turn, normal is careless with half the kinds of tile. Easy is with all, and overlooks half
        for tile in range(FIRST_TILE, FIRST_TILE + ROW):
            minded = rng.below(2)
            board[STAKES + tile] *= minded * level
            board[VALUES + view.seat * ROW + tile] *= minded | level
    words[SALT] = rng.below(ANY_MOVE + 1)
    words[TOP] = ROOT
    words[WIDTH] = _USUAL_WIDTH
    words[HORIZON] = words[ROOT + TURN] = turn = view.turns
    words[ROOT + STEP] = view.step()
    words[ROOT + BETA] = 2 * EVEN
    words[ROOT + MARGIN] = search.margin(board, words, view.seat)
    words[ROOT + TAKEN] = words[STACK]
    while True:
        # Each pass looks one turn further. One that sees the end is repeated with every move, and then exactly.
        if words[HORIZON] <= LAST_TURN and words[HORIZON] < turn + _MOST_TURNS:
            words[HORIZON] += 1
        elif words[WIDTH] < ALL_MOVES:
            words[WIDTH] = ALL_MOVES
        elif turn > LAST_TURN - _MOST_EXACT_TURNS and not words[EXACT]:
            words[EXACT] = 1
        else:
            return
        words[ROOT + ALPHA] = words[ROOT + TRIED] = 0
        words[ROOT + CEILING] = NO_CEILING
        for frame in range(ROOT, words[LAST_BEST] + 1, FRAME):  # the best turn first, so that a pass may be cut short
            words[frame + KILLER] = words[frame + BEST]
        done = False
        while not done:
            yield None
            if words[LAST_BEST] and (words[NODES] >= _BUDGET or hurry()):
                return
            done = _advance(board, words, words[NODES] + _SLICE)
        if level == EASY or (level != HARD and turn < LAST_TURN - 1):
            return


def _advance(board: bytearray, words: array, until: int) -> bool:
    """Carry on with a pass of alpha-beta until the nodes reach `until`. True when the pass is complete."""
    frame = words[TOP]
    while words[NODES] < until:
        turn = words[frame + TURN]
        ours = turn == words[ROOT + TURN]
        leaf = turn + 1 == words[HORIZON] and not words[EXACT]
        move = score = 0
        if turn > LAST_TURN:
            words[frame + ALPHA] = words[frame + MARGIN]
        elif words[frame + ALPHA] >= words[frame + BETA]:
            pass
        elif words[frame + STEP] == PLACED:
            move = _doubtful(board, words, frame) if words[frame + MOVE] else PUT_BACK
        elif (tried := words[frame + TRIED]) < words[WIDTH] << ours:
            if not tried % BATCH:
                enough = NEVER_ENOUGH
                if leaf:
                    enough = NO_GAIN - (words[frame + MARGIN] - words[frame + BETA] >> RATING_SHIFT)
                    words[frame + KILLER] = 0  # it would lose its true rating
                search.rate(board, TABLES, words, frame, enough)
            words[frame + CEILING] = key = words[frame + KEYS + tried % BATCH]
            words[frame + TRIED] = tried + 1
            move = key and key & ANY_MOVE ^ words[SALT]
            # At a leaf the best placement's rating is the answer; only descents are played out.
            if leaf and move and (move < COMPANION << 8 or not board[COMPANIONS + turn % 2]):
                score = words[frame + MARGIN] + ((key >> MOVE_BITS) - NO_GAIN << RATING_SHIFT)
                words[frame + TRIED] = 2 * ALL_MOVES
        if move:
            words[frame + MOVE] = move
            if not score:
                _enter(board, words, frame, words[EXACT] or (ours and not leaf))
                frame += FRAME
                continue
        elif frame == ROOT:
            words[TOP] = frame
            return True
        else:
            score = words[frame + ALPHA]
            frame -= FRAME
            mover = words[frame + TURN]
            for at in range(words[frame + TAKEN], words[frame + FRAME + TAKEN]):
                search.flip(board, board[at], mover % 2)
            _shift(board, words, frame, -1)
            ours = turn > mover == words[ROOT + TURN]  # the move ended the turn that is being chosen
            if turn > mover:
                score = 2 * EVEN - score
        if score > words[frame + ALPHA]:
            words[frame + ALPHA] = score
            words[frame + KILLER] = words[frame + MOVE]
            if ours:
                words[LAST_BEST] = frame
                for at in range(ROOT, frame + 1, FRAME):
                    words[at + BEST] = words[at + MOVE]
    words[TOP] = frame
    return False


def _shift(board: bytearray, words: array, frame: int, change: int) -> int:
    """Put down the piece of a frame's move (`change` 1) or pick it up again (-1). Returns its spot."""
    seat = words[frame + TURN] % 2
    face = words[frame + MOVE] >> 8
    spot = words[frame + MOVE] & 0xFF
    if face < COMPANION:
        board[spot] ^= TOKEN
        board[HANDS + 4 * seat + face // 2] -= change
        search.toggle(board, spot, TOOLS, (face + 1) // 2 % 3 + 1)
    elif face == COMPANION:
        if change > 0:
            words[frame + ORIGIN] = board[COMPANIONS + seat]
        origin = words[frame + ORIGIN]
        board[COMPANIONS + seat] = spot if change > 0 else origin
        search.toggle(board, spot, MASKS + seat * PLANE, 3)
        if origin:
            search.toggle(board, origin, MASKS + seat * PLANE, 3)
    elif spot:
        search.flip(board, spot, seat)
    return spot


def _enter(board: bytearray, words: array, frame: int, careful: int) -> None:
    """Play a frame's move and open the next frame. A placement collects all; if `careful`, gems may then go back."""
    spot = _shift(board, words, frame, 1)
    turn = words[frame + TURN]
    move = words[frame + MOVE]
    top = words[frame + TAKEN]
    step = 0
    if move >= PUT_BACK:
        tried = words[frame + TRIED]
        if spot:
            step = PLACED
    else:
        if board[spot] & HERE:
            search.flip(board, spot, turn % 2)
            board[top] = spot
            top += 1
        tried = top
        if move >= COMPANION << 8 and words[frame + ORIGIN]:
            step = DESCENDED
        else:
            top = search.ready(board, TABLES, words, turn % 2, top)
            for at in range(tried, top):
                search.flip(board, board[at], turn % 2)
                if careful:
                    step = PLACED
    words[NODES] += _NODES_A_MOVE
    lead = search.margin(board, words, turn % 2) if step or top > words[frame + TAKEN] else words[frame + MARGIN]
    alpha = words[frame + ALPHA]
    beta = words[frame + BETA]
    if not step:
        turn += 1
        lead, alpha, beta = 2 * EVEN - lead, 2 * EVEN - beta, 2 * EVEN - alpha
    frame += FRAME
    words[frame + TURN] = turn
    words[frame + STEP] = step
    words[frame + ALPHA] = alpha
    words[frame + BETA] = beta
    words[frame + MARGIN] = lead
    words[frame + TAKEN] = top
    words[frame + MOVE] = 0
    words[frame + TRIED] = tried if step == PLACED else 0
    words[frame + CEILING] = NO_CEILING


def _doubtful(board: bytearray, words: array, frame: int) -> int:
    """The move that puts back the next gem whose leaving might pay, or 0.

    Such a gem may be worth less than it adds to a `blue` or `deep` amethyst, or open a square to the other companion.
    """
    turn = words[frame + TURN]
    if frame + ((words[HORIZON] - turn - 1 << words[EXACT]) + _SPARE_FRAMES) * FRAME <= END:
        below = (board[board[COMPANIONS + 1 - turn % 2]] >> 3) + 1
        for at in range(words[frame + TRIED], words[frame + TAKEN]):
            words[frame + TRIED] = at + 1
            tile = board[board[at]]
            cave = tile >> 3
            if board[VALUES + turn % 2 * ROW + HERE + tile] < (_ONE_POINT << (cave > BLUE)) or (
                cave == below and turn < LAST_TURN and (words[EXACT] or cave == RED)
            ):
                return PUT_BACK + board[at]
    return 0
