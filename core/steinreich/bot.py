"""The computer player: an alpha-beta search on an explicit stack, so that it can pause anywhere and never allocates.

core/steinreich/bot_native.py rates all moves of a position at once, and the search follows up the most promising few.
"""

from array import array

from steinreich.core.compat import const
from steinreich.core.game import HARD
from steinreich.core.steinreich import bot_native
from steinreich.core.steinreich.bot_board import appraise, count, lay_out
from steinreich.core.steinreich.bot_layout import (
    ALL_MOVES,
    ALPHA,
    ANY_MOVE,
    BATCH,
    BEST,
    BETA,
    BREADTH,
    CAVE_SHIFT,
    CEILING,
    COMPANION,
    COMPANION_MOVE,
    COMPANIONS,
    END,
    EVEN,
    EXACT,
    FACE_SHIFT,
    FRAME,
    HAND_SIZE,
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
    ONE_SIDE,
    ORIGIN,
    PAD,
    PLANE,
    PUT_BACK,
    RATING_SHIFT,
    ROOT,
    ROW,
    SALT,
    SPOT_BITS,
    STACK,
    STEP,
    TAKEN,
    TOKEN,
    TOOLS,
    TOP,
    TRIED,
    TURN,
    VALUES,
)
from steinreich.core.steinreich.bot_tables import TABLES
from steinreich.core.steinreich.layout import BLUE_CAVE, COLLECT, DESCENDED, NOT_BEGUN, PLACED, RED_CAVE, TOOL_KINDS
from steinreich.core.steinreich.view import token_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from steinreich.core.rng import Rng
    from steinreich.core.steinreich.view import View

_BUDGET = const(210_000)  # nodes a turn
_SLICE = const(1_800)
_NODES_A_MOVE = const(100)
_USUAL_BREADTH = const(8)  # twice as many in the turn that is being chosen
_MOST_TURNS = const(7)  # what the frames can hold
_MOST_EXACT_TURNS = const(4)
_SPARE_FRAMES = const(6)  # for putting back a gem, ending that turn, and the four descents of a game
_ONE_POINT = const(8)  # among the tiles' values


def think(view: "View", level: int, rng: "Rng", hurry: "Callable[[], bool]") -> "Iterator[list[int] | None]":
    """Yield None after each slice of work, then the actions that complete the deciding seat's turn."""
    actions = []
    if view.step() != PLACED:
        words = array("I", bytearray(4 * END))
        yield from deepen(view, level, rng, hurry, words)
        for frame in range(ROOT, words[LAST_BEST] + 1, FRAME):
            move = words[frame + BEST]
            cell = (move & SPOT_BITS) - PAD
            if move < COMPANION_MOVE:
                actions.append(token_action(move >> FACE_SHIFT, cell))
            elif move != PUT_BACK:
                actions.append(view.square_action(cell))
    actions.append(COLLECT)
    yield actions


def deepen(view: "View", level: int, rng: "Rng", hurry: "Callable[[], bool]", words: array) -> "Iterator[None]":
    """Search in ever deeper passes, leaving the best turn and the count of nodes in the zeroed `words`."""
    board = lay_out(view, words)
    yield None
    count(view, board, words)
    yield None
    appraise(board, words)
    depth = _MOST_TURNS + 1  # more than any pass reaches
    if level != HARD:
        yield None
        from steinreich.core.steinreich.bot_habits import handicap

        depth = handicap(view.seat, level, rng, board, words)
    words[SALT] = rng.below(ANY_MOVE + 1)
    words[TOP] = ROOT
    words[BREADTH] = _USUAL_BREADTH
    words[HORIZON] = words[ROOT + TURN] = turn = view.turns
    words[ROOT + STEP] = view.step()
    words[ROOT + BETA] = 2 * EVEN
    words[ROOT + MARGIN] = bot_native.margin(board, words, view.seat)
    words[ROOT + TAKEN] = words[STACK]
    while next_pass(words, turn):
        words[ROOT + ALPHA] = words[ROOT + TRIED] = 0
        words[ROOT + CEILING] = NO_CEILING
        for frame in range(ROOT, words[LAST_BEST] + 1, FRAME):  # the best turn first, so that a pass may be cut short
            words[frame + KILLER] = words[frame + BEST]
        done = False
        while not done:
            yield None
            if words[LAST_BEST] and (words[NODES] >= _BUDGET or hurry()):
                return
            done = advance(board, words, words[NODES] + _SLICE)
        if not depth or (words[HORIZON] >= turn + depth and turn < LAST_TURN - 1):
            return


def next_pass(words: array, turn: int) -> bool:
    """Each pass looks one turn further. One that sees the end is repeated with every move, and then exactly."""
    if words[HORIZON] <= LAST_TURN and words[HORIZON] < turn + _MOST_TURNS:
        words[HORIZON] += 1
    elif words[BREADTH] < ALL_MOVES:
        words[BREADTH] = ALL_MOVES
    elif turn > LAST_TURN - _MOST_EXACT_TURNS and not words[EXACT]:
        words[EXACT] = 1
    else:
        return False
    return True


def advance(board: bytearray, words: array, until: int) -> bool:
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
            pass  # refuted, so no further move is tried
        elif words[frame + STEP] == PLACED:
            move = _doubtful(board, words, frame) if words[frame + MOVE] else PUT_BACK
        elif (tried := words[frame + TRIED]) < words[BREADTH] << ours:
            if not tried % BATCH:
                enough = NEVER_ENOUGH
                if leaf:
                    enough = NO_GAIN - (words[frame + MARGIN] - words[frame + BETA] >> RATING_SHIFT)
                    words[frame + KILLER] = 0  # it would lose its true rating
                bot_native.rate(board, TABLES, words, frame, enough)
            words[frame + CEILING] = key = words[frame + KEYS + tried % BATCH]
            words[frame + TRIED] = tried + 1
            move = key and key & ANY_MOVE ^ words[SALT]
            # At a leaf the best placement's rating is the answer; only descents are played out.
            if leaf and move and (move < COMPANION_MOVE or not board[COMPANIONS + turn % 2]):
                score = words[frame + MARGIN] + ((key >> MOVE_BITS) - NO_GAIN << RATING_SHIFT)
                words[frame + TRIED] = 2 * ALL_MOVES
        if move:
            words[frame + MOVE] = move
            if not score:
                enter(board, words, frame, words[EXACT] or (ours and not leaf))
                frame += FRAME
                continue
        elif frame == ROOT:  # no move is left anywhere
            words[TOP] = frame
            return True
        else:  # no move is left here, so the one that led here is taken back and gets its score
            score = words[frame + ALPHA]
            frame -= FRAME
            mover = words[frame + TURN]
            for at in range(words[frame + TAKEN], words[frame + FRAME + TAKEN]):
                bot_native.flip(board, board[at], mover % 2)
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
    face = words[frame + MOVE] >> FACE_SHIFT
    spot = words[frame + MOVE] & SPOT_BITS
    if face < COMPANION:
        token, tool = face // 2, (face + 1) // 2 % TOOL_KINDS  # `face_token` and `face_tool`, without the calls
        board[spot] ^= TOKEN
        board[HANDS + HAND_SIZE * seat + token] -= change
        bot_native.toggle(board, spot, TOOLS, tool + 1)
    elif face == COMPANION:
        if change > 0:
            words[frame + ORIGIN] = board[COMPANIONS + seat]
        origin = words[frame + ORIGIN]
        board[COMPANIONS + seat] = spot if change > 0 else origin
        bot_native.toggle(board, spot, MASKS + seat * PLANE, ONE_SIDE)
        if origin:
            bot_native.toggle(board, origin, MASKS + seat * PLANE, ONE_SIDE)
    elif spot:
        bot_native.flip(board, spot, seat)
    return spot


def enter(board: bytearray, words: array, frame: int, careful: int) -> None:
    """Play a frame's move and open the next frame. A placement collects all; if `careful`, gems may then go back."""
    spot = _shift(board, words, frame, 1)
    turn = words[frame + TURN]
    move = words[frame + MOVE]
    top = words[frame + TAKEN]
    step = NOT_BEGUN
    if move >= PUT_BACK:
        tried = words[frame + TRIED]
        if spot:
            step = PLACED
    else:
        if board[spot] & HERE:
            bot_native.flip(board, spot, turn % 2)
            board[top] = spot
            top += 1
        tried = top
        if move >= COMPANION_MOVE and words[frame + ORIGIN]:
            step = DESCENDED
        else:
            top = bot_native.ready(board, TABLES, words, turn % 2, top)
            for at in range(tried, top):
                bot_native.flip(board, board[at], turn % 2)
                if careful:
                    step = PLACED
    words[NODES] += _NODES_A_MOVE
    lead = bot_native.margin(board, words, turn % 2) if step or top > words[frame + TAKEN] else words[frame + MARGIN]
    alpha = words[frame + ALPHA]
    beta = words[frame + BETA]
    if step == NOT_BEGUN:  # the turn passes, and the scores are seen from the other side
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
        below = (board[board[COMPANIONS + 1 - turn % 2]] >> CAVE_SHIFT) + 1
        for at in range(words[frame + TRIED], words[frame + TAKEN]):
            words[frame + TRIED] = at + 1
            tile = board[board[at]]
            cave = tile >> CAVE_SHIFT
            adds_to_amethyst = _ONE_POINT if cave == BLUE_CAVE else 2 * _ONE_POINT
            if board[VALUES + turn % 2 * ROW + HERE + tile] < adds_to_amethyst:
                return PUT_BACK + board[at]
            if cave == below and turn < LAST_TURN and (words[EXACT] or cave == RED_CAVE):
                return PUT_BACK + board[at]
    return 0
