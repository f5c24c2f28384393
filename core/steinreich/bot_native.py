"""The hot loops of Steinreich's search, as machine code. They neither recurse nor allocate.

core/steinreich/bot_layout.py explains `board` and `words`, and tools/games/steinreich/tables.py the `tables`.
"""

from steinreich.core.compat import const, micropython, ptr8, ptr32
from steinreich.core.steinreich.bot_layout import (
    ALL_MOVES,
    BATCH,
    BLOCKS,
    BREADTH,
    CAVE_SHIFT,
    CEILING,
    COMPANION,
    COMPANIONS,
    COUNTS,
    EVEN,
    FACE_SHIFT,
    FIRST_RIM,
    HANDS,
    HERE,
    HOPE,
    KEYS,
    KILLER,
    LAST_TURN,
    LEFT,
    LEVELS,
    MASKS,
    MOVE_BITS,
    NEUTRAL,
    NEVER_ENOUGH,
    NO_GAIN,
    NO_STAKES,
    NODES,
    PAD,
    PLACES,
    PLANE,
    POINT,
    ROOT,
    ROW,
    SALT,
    SQUARES,
    STACK,
    STAGES,
    STAKES,
    STEP,
    STEPS,
    THREE_TOOLS,
    TOOLS,
    TURN,
    TWO_TOOLS,
    UNMASKED,
    VALUES,
    WEIGHTS,
    WORTHS,
    WORTHS_SIZE,
)
from steinreich.core.steinreich.layout import (
    BERYL,
    BLUE_CAVE,
    CRYSTAL,
    EMERALD,
    GEODE,
    GREEN_CAVE,
    KIND_BITS,
    OPAL,
    RED_CAVE,
)

# A tile's byte.
_CAVE = const(3 << CAVE_SHIFT)
_ONE_LEVEL = const(1 << CAVE_SHIFT)

# The tables.
_MOVER_SEES = const(12)
_OTHER_SEES = const(3)
_CERTAIN = const(6)  # a weight of 1 << _CERTAIN above neutral is as good as having the tile

_KILLER_RATING = const(0x7FFFE)
_DESCENT_BONUS = const(2560)  # five points in 512ths: a descent is rated without the placement that follows it


@micropython.viper
def toggle(board: ptr8, spot: int, plane: int, bits: int):  # noqa: ANN201
    """Add or remove two bits, on the side that faces `spot`, for each square that it sees."""
    side = 0
    while side < 4:
        step = board[STEPS + side] - PAD
        at = spot + step
        while board[at] & _CAVE:
            board[plane + at] = board[plane + at] ^ bits
            at += step
        bits <<= 2
        side += 1


@micropython.viper
def flip(board: ptr8, spot: int, seat: int):  # noqa: ANN201
    """Give a square's tile to a seat, or put it back."""
    tile = board[spot] ^ HERE
    board[spot] = tile
    change = -1 if tile & HERE else 1
    cave = tile >> CAVE_SHIFT & 3
    board[LEFT + cave] -= change
    tile &= KIND_BITS
    if tile == GEODE:
        tile += cave - BLUE_CAVE
    board[COUNTS + (seat << 4) + tile] += change


@micropython.viper
def margin(board: ptr8, words: ptr32, seat: int) -> int:
    """The lead that a seat can expect if the game ends now, over every order of the amethysts not seen."""
    left = LEFT  # in a variable, because mpy-cross miscompiles a constant index this large for Xtensa
    lead = 0
    scorer = seat ^ 1
    while True:
        at = COUNTS + (scorer << 4)
        sun = board[at]
        moon = board[at + 1]
        star = board[at + 2]
        sets = sun if sun < moon else moon
        if star < sets:
            sets = star
        ones = sun + moon + star + board[at + CRYSTAL]
        threes = board[at + OPAL]
        score = (ones + threes * 3 + board[at + EMERALD] * 5 + board[at + BERYL] * 7) * POINT
        score += (int(sun > sets) + int(moon > sets) + int(star > sets)) * words[HOPE]
        bag = WORTHS
        while bag < ROOT:
            draws = board[at + GEODE] + sets
            if draws:
                score += draws * (
                    words[bag]
                    + words[bag + 1] * ones
                    + words[bag + 2] * threes
                    + words[bag + 3] * board[left + BLUE_CAVE]
                    + words[bag + 4] * 2 * (board[left + GREEN_CAVE] + board[left + RED_CAVE])
                )
            sets = 0  # they draw from the first bag only
            at += 1
            bag += WORTHS_SIZE
        lead = score - lead
        if scorer == seat:
            return EVEN + lead
        scorer = seat


@micropython.viper
def survey(board: ptr8, tables: ptr8, words: ptr32, turn: int, onward: int) -> int:
    """What the mat promises the mover, in 512ths of a point, if the turn ends now.

    `onward` is 0, or UNMASKED to picture the mover's companion one level down but not yet on a square.
    """
    seat = turn & 1
    level = (board[board[COMPANIONS + seat]] >> CAVE_SHIFT) + (onward & 1)
    other = board[board[COMPANIONS + 1 - seat]] >> CAVE_SHIFT
    at = BLUE_CAVE
    while at <= RED_CAVE:
        board[STAGES + at] = (int(at > level) + int(at > level + 1) << 2) + int(at > other) + int(at > other + 1)
        at += 1
    total = 0
    stakes = NO_STAKES
    if turn < LAST_TURN:
        total = tables[LEVELS + (level << 2) + other] - NEUTRAL << 7
        stakes = STAKES
    values = VALUES + seat * ROW
    mine = MASKS + seat * PLANE
    theirs = 2 * MASKS + PLANE - mine
    place = words[SQUARES]
    end = words[STACK]
    words[NODES] += end - place >> 2
    while place < end:
        at = board[place]
        place += 1
        tile = board[at]
        if tile & HERE:
            tools = board[TOOLS + at]
            mask = board[mine + at] | onward
            seen = tables[tools & mask]
            stage = board[STAGES + (tile >> CAVE_SHIFT & 3)]
            need = THREE_TOOLS
            if mask != UNMASKED:
                stage |= _MOVER_SEES
                need = TWO_TOOLS
            if seen >= need:
                total += board[values + tile] << _CERTAIN
            else:
                mask = board[theirs + at]
                if mask != UNMASKED:
                    stage |= _OTHER_SEES
                weight = tables[WEIGHTS + (tables[BLOCKS + stage] << 1) + (seen << 3) + tables[tools & mask]]
                total += board[stakes + tile] * (weight - NEUTRAL)
    return total


@micropython.viper
def rate(board_buffer: object, table_buffer: object, word_buffer: object, frame: int, enough: int):  # noqa: ANN201
    """Fill a frame's keys with its next best moves, but stop at a token whose rating is `enough`.

    A rating is the `survey` after the move. Only the tiles that the new piece sees are looked at again.
    """
    board = ptr8(board_buffer)
    tables = ptr8(table_buffer)
    words = ptr32(word_buffer)
    keys = frame + KEYS
    last = keys + BATCH - 1
    at = keys
    while at <= last:
        words[at] = 0
        at += 1
    turn = words[frame + TURN]
    seat = turn & 1

    # Each tool is on two tokens. Spend the more plentiful one, unless every move counts and the choice matters.
    both = words[BREADTH] == ALL_MOVES and turn < LAST_TURN - 1
    at = HANDS + (seat << 2)
    faces = 0
    twin = 1 << COMPANION - 1
    twins = board[at + 2]
    face = 0
    while face < COMPANION:
        held = board[at + (face >> 1)]
        if held > (0 if both else twins):
            faces |= 1 << face
        if twins > 0 and (both or twins >= held):
            faces |= twin
        twins = held
        twin = 2 << face
        face += 2

    values = VALUES + seat * ROW
    stakes = STAKES if turn < LAST_TURN else NO_STAKES
    mine = MASKS + seat * PLANE
    theirs = 2 * MASKS + PLANE - mine
    killer = words[frame + KILLER]
    below = (board[board[COMPANIONS + seat]] & _CAVE) + _ONE_LEVEL  # the cave bits of the companion's next level
    rims = words[SQUARES] - PLACES
    end = rims if words[frame + STEP] > 0 or below > _CAVE else words[STACK] - PLACES
    onward = 0
    surveyed = 1  # the `onward` for which `base` holds: none yet
    base = 0
    nodes = 0
    count = 0
    while count < end:
        place = count
        count += 1
        if place < rims:
            place += words[frame + FIRST_RIM]
            if place >= rims:
                place -= rims
            spot = board[PLACES + place]
            if board[spot]:
                continue
            compass = 0
        else:
            spot = board[PLACES + place]
            tile = board[spot]
            if tile & _CAVE != below or tile & (HERE | OPAL) > HERE or spot == board[COMPANIONS + 1 - seat]:
                continue  # the kinds that a companion cannot take are those with OPAL's bit
            onward = UNMASKED
            faces = 1 << COMPANION
            enough = NEVER_ENOUGH
            compass = _DESCENT_BONUS if below > _ONE_LEVEL else 0
            if tile & HERE:
                compass += board[values + tile] << _CERTAIN
        if surveyed != onward:
            surveyed = onward
            base = int(survey(board_buffer, table_buffer, word_buffer, turn, onward))
        compass = lamp = pickaxe = base + compass

        nodes += 2
        side = 0
        while side < 4:
            step = board[STEPS + side] - PAD
            at = spot + step
            tile = board[at]
            while tile & _CAVE:
                if tile & HERE:
                    nodes += 1
                    stage = board[STAGES + (tile >> CAVE_SHIFT & 3)]
                    mask = board[mine + at] | onward
                    need = THREE_TOOLS
                    if mask != UNMASKED:
                        stage |= _MOVER_SEES
                        need = TWO_TOOLS
                    tools = board[TOOLS + at]
                    seen = tables[tools & mask]
                    if seen < need:  # else it is the mover's already
                        rival = board[theirs + at]
                        if rival != UNMASKED:
                            stage |= _OTHER_SEES
                        block = WEIGHTS + (tables[BLOCKS + stage] << 1)
                        stake = board[stakes + tile]
                        weight = tables[block + (seen << 3) + tables[tools & rival]]
                        taken = (board[values + tile] << _CERTAIN) - stake * (weight - NEUTRAL)
                        bit = 1 << (side << 1)
                        if onward:  # the companion's gain is kept with the compass's
                            mask -= bit * 3
                            need = TWO_TOOLS
                            block = WEIGHTS + (tables[BLOCKS + (stage | _MOVER_SEES)] << 1)
                        else:
                            # Written out for each tool, because this is where the time goes.
                            tools += bit * 3
                            seen = tables[tools & mask]
                            if seen >= need:
                                pickaxe += taken
                            else:
                                pickaxe += stake * (tables[block + (seen << 3) + tables[tools & rival]] - weight)
                            tools -= bit
                            seen = tables[tools & mask]
                            if seen >= need:
                                lamp += taken
                            else:
                                lamp += stake * (tables[block + (seen << 3) + tables[tools & rival]] - weight)
                            tools -= bit
                        seen = tables[tools & mask]
                        if seen >= need:
                            compass += taken
                        else:
                            compass += stake * (tables[block + (seen << 3) + tables[tools & rival]] - weight)
                at += step
                tile = board[at]
            side += 1

        face = 0
        while faces >> face:
            if faces >> face & 1:
                key = face + 1 >> 1
                key = lamp if key == 1 else pickaxe if key == 2 else compass
                rating = NO_GAIN + (key * (POINT // 8) >> 10)  # from 512ths to sixteens of 840ths
                key = spot | face << FACE_SHIFT
                if key == killer:
                    rating = _KILLER_RATING
                key = rating << MOVE_BITS | key ^ words[SALT]
                if key > words[last] and key < words[frame + CEILING]:
                    at = last
                    while at > keys and words[at - 1] < key:
                        words[at] = words[at - 1]
                        at -= 1
                    words[at] = key
                    if rating >= enough:
                        words[frame + FIRST_RIM] = place
                        end = 0
            face += 1
    words[NODES] += nodes


@micropython.viper
def ready(board: ptr8, tables: ptr8, words: ptr32, seat: int, top: int) -> int:
    """Push the squares that a seat can collect, and return the new top of the stack."""
    mine = MASKS + seat * PLANE
    place = words[SQUARES]
    end = words[STACK]
    words[NODES] += end - place >> 3
    while place < end:
        spot = board[place]
        place += 1
        if board[spot] & HERE:
            mask = board[mine + spot]
            if tables[board[TOOLS + spot] & mask] >= (THREE_TOOLS if mask == UNMASKED else TWO_TOOLS):
                board[top] = spot
                top += 1
    return top
