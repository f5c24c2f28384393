"""The hot loops of Steinreich's search, as machine code. They neither recurse nor allocate.

core/steinreich/bot_layout.py explains `board` and `words`, and tools/games/steinreich/tables.py the `tables`.
"""

from steinreich.core.compat import const, micropython, ptr8, ptr32

# From the layout.
_PAD = const(15)
_HERE = const(0x20)
_UNMASKED = const(0xFF)
_TOOLS = const(210)
_MASKS = const(405)
_PLANE = const(195)
_STEPS = const(810)
_COMPANIONS = const(814)
_HANDS = const(816)
_COUNTS = const(824)
_LEFT = const(856)
_STAGES = const(860)
_VALUES = const(824)
_ROW = const(24)
_STAKES = const(872)
_NO_STAKES = const(896)
_PLACES = const(960)
_NODES = const(0)
_WIDTH = const(3)
_SALT = const(5)
_SQUARES = const(7)
_STACK = const(8)
_HOPE = const(9)
_WORTHS = const(10)
_ROOT = const(30)
_TURN = const(0)
_STEP = const(1)
_KILLER = const(8)
_FIRST_RIM = const(11)
_CEILING = const(12)
_KEYS = const(13)
_BATCH = const(8)
_COMPANION = const(6)
_MOVE_BITS = const(11)
_ALL_MOVES = const(1000)
_LAST_TURN = const(31)
_POINT = const(840)
_EVEN = const(0x10000000)
_NO_GAIN = const(0x40000)
_NEVER_ENOUGH = const(0x7FFFF)

# Tiles.
_CAVE = const(0x18)
_BLUE_CAVE = const(0x08)
_KIND = const(0x07)
_BLUE = const(1)
_GREEN = const(2)
_RED = const(3)
_CRYSTAL = const(3)
_OPAL = const(4)
_EMERALD = const(5)
_BERYL = const(6)
_GEODE = const(7)

# The tables.
_TWO_TOOLS = const(4)
_THREE_TOOLS = const(7)
_BLOCKS = const(256)
_LEVELS = const(272)
_WEIGHTS = const(288)
_MOVER_SEES = const(12)
_OTHER_SEES = const(3)
_NEUTRAL = const(128)  # the weight of a tile that favours nobody
_CERTAIN = const(6)  # a weight of 1 << _CERTAIN above neutral is as good as having the tile

_KILLER_RATING = const(0x7FFFE)
_DESCENT_BONUS = const(2560)  # five points in 512ths: a descent is rated without the placement that follows it


@micropython.viper
def toggle(board: ptr8, spot: int, plane: int, bits: int):  # noqa: ANN201
    """Add or remove two bits, on the side that faces `spot`, for each square that it sees."""
    side = 0
    while side < 4:
        step = board[_STEPS + side] - _PAD
        at = spot + step
        while board[at] & _CAVE:
            board[plane + at] = board[plane + at] ^ bits
            at += step
        bits <<= 2
        side += 1


@micropython.viper
def flip(board: ptr8, spot: int, seat: int):  # noqa: ANN201
    """Give a square's tile to a seat, or put it back."""
    tile = board[spot] ^ _HERE
    board[spot] = tile
    change = -1 if tile & _HERE else 1
    cave = tile >> 3 & 3
    board[_LEFT + cave] -= change
    tile &= _KIND
    if tile == _GEODE:
        tile += cave - _BLUE
    board[_COUNTS + (seat << 4) + tile] += change


@micropython.viper
def margin(board: ptr8, words: ptr32, seat: int) -> int:
    """The lead that a seat can expect if the game ends now, over every order of the amethysts not seen."""
    left = _LEFT  # in a variable, because mpy-cross miscompiles a constant index this large for Xtensa
    lead = 0
    scorer = seat ^ 1
    while True:
        at = _COUNTS + (scorer << 4)
        sun = board[at]
        moon = board[at + 1]
        star = board[at + 2]
        sets = sun if sun < moon else moon
        if star < sets:
            sets = star
        ones = sun + moon + star + board[at + _CRYSTAL]
        threes = board[at + _OPAL]
        score = (ones + threes * 3 + board[at + _EMERALD] * 5 + board[at + _BERYL] * 7) * _POINT
        score += (int(sun > sets) + int(moon > sets) + int(star > sets)) * words[_HOPE]
        bag = _WORTHS
        while bag < _ROOT:
            draws = board[at + _GEODE] + sets
            if draws:
                score += draws * (
                    words[bag]
                    + words[bag + 1] * ones
                    + words[bag + 2] * threes
                    + words[bag + 3] * board[left + _BLUE]
                    + words[bag + 4] * 2 * (board[left + _GREEN] + board[left + _RED])
                )
            sets = 0  # they draw from the first bag only
            at += 1
            bag += 5
        lead = score - lead
        if scorer == seat:
            return _EVEN + lead
        scorer = seat


@micropython.viper
def survey(board: ptr8, tables: ptr8, words: ptr32, turn: int, onward: int) -> int:
    """What the mat promises the mover, in 512ths of a point, if the turn ends now.

    `onward` is 0, or _UNMASKED to picture the mover's companion one level down but not yet on a square.
    """
    seat = turn & 1
    level = (board[board[_COMPANIONS + seat]] >> 3) + (onward & 1)
    other = board[board[_COMPANIONS + 1 - seat]] >> 3
    at = _BLUE
    while at <= _RED:
        board[_STAGES + at] = (int(at > level) + int(at > level + 1) << 2) + int(at > other) + int(at > other + 1)
        at += 1
    total = 0
    stakes = _NO_STAKES
    if turn < _LAST_TURN:
        total = tables[_LEVELS + (level << 2) + other] - _NEUTRAL << 7
        stakes = _STAKES
    values = _VALUES + seat * _ROW
    mine = _MASKS + seat * _PLANE
    theirs = 2 * _MASKS + _PLANE - mine
    place = words[_SQUARES]
    end = words[_STACK]
    words[_NODES] += end - place >> 2
    while place < end:
        at = board[place]
        place += 1
        tile = board[at]
        if tile & _HERE:
            tools = board[_TOOLS + at]
            mask = board[mine + at] | onward
            seen = tables[tools & mask]
            stage = board[_STAGES + (tile >> 3 & 3)]
            need = _THREE_TOOLS
            if mask != _UNMASKED:
                stage |= _MOVER_SEES
                need = _TWO_TOOLS
            if seen >= need:
                total += board[values + tile] << _CERTAIN
            else:
                mask = board[theirs + at]
                if mask != _UNMASKED:
                    stage |= _OTHER_SEES
                weight = tables[_WEIGHTS + (tables[_BLOCKS + stage] << 1) + (seen << 3) + tables[tools & mask]]
                total += board[stakes + tile] * (weight - _NEUTRAL)
    return total


@micropython.viper
def rate(board_buffer: object, table_buffer: object, word_buffer: object, frame: int, enough: int):  # noqa: ANN201
    """Fill a frame's keys with its next best moves, but stop at a token whose rating is `enough`.

    A rating is the `survey` after the move. Only the tiles that the new piece sees are looked at again.
    """
    board = ptr8(board_buffer)
    tables = ptr8(table_buffer)
    words = ptr32(word_buffer)
    keys = frame + _KEYS
    last = keys + _BATCH - 1
    at = keys
    while at <= last:
        words[at] = 0
        at += 1
    turn = words[frame + _TURN]
    seat = turn & 1

    # Each tool is on two tokens. Spend the more plentiful one, unless every move counts and the choice matters.
    both = words[_WIDTH] == _ALL_MOVES and turn < _LAST_TURN - 1
    at = _HANDS + (seat << 2)
    faces = 0
    twin = 1 << _COMPANION - 1
    twins = board[at + 2]
    face = 0
    while face < _COMPANION:
        held = board[at + (face >> 1)]
        if held > (0 if both else twins):
            faces |= 1 << face
        if twins > 0 and (both or twins >= held):
            faces |= twin
        twins = held
        twin = 2 << face
        face += 2

    values = _VALUES + seat * _ROW
    stakes = _STAKES if turn < _LAST_TURN else _NO_STAKES
    mine = _MASKS + seat * _PLANE
    theirs = 2 * _MASKS + _PLANE - mine
    killer = words[frame + _KILLER]
    below = (board[board[_COMPANIONS + seat]] & _CAVE) + _BLUE_CAVE  # the cave bits of the companion's next level
    rims = words[_SQUARES] - _PLACES
    end = rims if words[frame + _STEP] > 0 or below > _CAVE else words[_STACK] - _PLACES
    onward = 0
    surveyed = 1  # the `onward` for which `base` holds: none yet
    base = 0
    nodes = 0
    count = 0
    while count < end:
        place = count
        count += 1
        if place < rims:
            place += words[frame + _FIRST_RIM]
            if place >= rims:
                place -= rims
            spot = board[_PLACES + place]
            if board[spot]:
                continue
            compass = 0
        else:
            spot = board[_PLACES + place]
            tile = board[spot]
            if tile & _CAVE != below or tile & (_HERE | _OPAL) > _HERE or spot == board[_COMPANIONS + 1 - seat]:
                continue  # the kinds that a companion cannot take are those with _OPAL's bit
            onward = _UNMASKED
            faces = 1 << _COMPANION
            enough = _NEVER_ENOUGH
            compass = _DESCENT_BONUS if below > _BLUE_CAVE else 0
            if tile & _HERE:
                compass += board[values + tile] << _CERTAIN
        if surveyed != onward:
            surveyed = onward
            base = int(survey(board_buffer, table_buffer, word_buffer, turn, onward))
        compass = lamp = pickaxe = base + compass

        nodes += 2
        side = 0
        while side < 4:
            step = board[_STEPS + side] - _PAD
            at = spot + step
            tile = board[at]
            while tile & _CAVE:
                if tile & _HERE:
                    nodes += 1
                    stage = board[_STAGES + (tile >> 3 & 3)]
                    mask = board[mine + at] | onward
                    need = _THREE_TOOLS
                    if mask != _UNMASKED:
                        stage |= _MOVER_SEES
                        need = _TWO_TOOLS
                    tools = board[_TOOLS + at]
                    seen = tables[tools & mask]
                    if seen < need:  # else it is the mover's already
                        rival = board[theirs + at]
                        if rival != _UNMASKED:
                            stage |= _OTHER_SEES
                        block = _WEIGHTS + (tables[_BLOCKS + stage] << 1)
                        stake = board[stakes + tile]
                        weight = tables[block + (seen << 3) + tables[tools & rival]]
                        taken = (board[values + tile] << _CERTAIN) - stake * (weight - _NEUTRAL)
                        bit = 1 << (side << 1)
                        if onward:  # the companion's gain is kept with the compass's
                            mask -= bit * 3
                            need = _TWO_TOOLS
                            block = _WEIGHTS + (tables[_BLOCKS + (stage | _MOVER_SEES)] << 1)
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
                rating = _NO_GAIN + (key * (_POINT // 8) >> 10)  # from 512ths to sixteens of 840ths
                key = spot | face << 8
                if key == killer:
                    rating = _KILLER_RATING
                key = rating << _MOVE_BITS | key ^ words[_SALT]
                if key > words[last] and key < words[frame + _CEILING]:
                    at = last
                    while at > keys and words[at - 1] < key:
                        words[at] = words[at - 1]
                        at -= 1
                    words[at] = key
                    if rating >= enough:
                        words[frame + _FIRST_RIM] = place
                        end = 0
            face += 1
    words[_NODES] += nodes


@micropython.viper
def ready(board: ptr8, tables: ptr8, words: ptr32, seat: int, top: int) -> int:
    """Push the squares that a seat can collect, and return the new top of the stack."""
    mine = _MASKS + seat * _PLANE
    place = words[_SQUARES]
    end = words[_STACK]
    words[_NODES] += end - place >> 3
    while place < end:
        spot = board[place]
        place += 1
        if board[spot] & _HERE:
            mask = board[mine + spot]
            if tables[board[_TOOLS + spot] & mask] >= (_THREE_TOOLS if mask == _UNMASKED else _TWO_TOOLS):
                board[top] = spot
                top += 1
    return top
