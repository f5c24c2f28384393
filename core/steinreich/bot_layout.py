"""The two buffers that hold all of a search's state, `board` (bytes) and `words`.

core/steinreich/bot_native.py repeats the numbers that it needs, because viper only takes constants from its own module.

A place is a *spot*: its cell plus PAD, so that a step off the mat stays inside the buffer. The board starts with four
planes that have a byte for each spot:

    tiles   bit 6: a token lies on this rim space; bit 5: the tile is here; bits 3-4: the cave; bits 0-2: the kind
    tools   two bits for each side of a square: 1 + the tool that looks from there, or 0
    masks   a plane for each seat: UNMASKED, less the two bits of the side from which its companion sees the square

A move is `spot | face << 8`. Scores are in 840ths of a point, plus EVEN, because the buffers hold no negative numbers.
"""

from steinreich.core.compat import const

PAD = const(15)
TOKEN = const(0x40)
HERE = const(0x20)
FIRST_TILE = const(0x28)  # the lowest byte of a tile that is here
UNMASKED = const(0xFF)

# The board.
TOOLS = const(210)
MASKS = const(405)
PLANE = const(195)
STEPS = const(810)  # PAD + the step to the next spot, for each of the four sides
COMPANIONS = const(814)
HANDS = const(816)  # four bytes a seat
COUNTS = const(824)  # 16 bytes a seat: seven kinds of gem, unseen draws from each bag, and 1 for the seen amethysts
LEFT = const(856)  # the tiles left, by cave
STAGES = const(860)  # by cave: how many levels above it the mover's companion is (0 to 2), times 4, plus the other's
VALUES = const(824)  # plus a tile's byte: its worth to seat 0, in eighths of a point
ROW = const(24)  # the next row is for seat 1
STAKES = const(872)  # the mean of the two
NO_STAKES = const(896)  # zeros
PLACES = const(960)  # the rim spaces, then the squares, then a stack of the squares emptied on the current line

# The words.
NODES = const(0)  # the work done. Rating one tile for one rim space is one node, and the rest is charged alike
TOP = const(1)  # the frame being worked on
HORIZON = const(2)  # the turn at which the search stops
WIDTH = const(3)  # how many of a position's moves are followed up
EXACT = const(4)  # 1: gems may be left in every turn, and only final scores count
SALT = const(5)  # breaks ties
LAST_BEST = const(6)  # the frame that ends the best turn so far
SQUARES = const(7)  # where the squares start among the places
STACK = const(8)
HOPE = const(9)  # the worth of a step towards a celestite set
WORTHS = const(10)  # for each bag, then the seen amethysts: a draw's fixed points, ones, threes, blue and deep
ROOT = const(30)  # the first of 14 frames
FRAME = const(21)
END = const(324)

# A frame: one decision on the current line.
TURN = const(0)
STEP = const(1)  # as in the rules: 0, DESCENDED or PLACED
ALPHA = const(2)
BETA = const(3)
MARGIN = const(4)  # for the seat that decides
TAKEN = const(5)  # the top of the stack
MOVE = const(6)  # the move being tried, 0 before the first
TRIED = const(7)  # how many moves; once PLACED, the next entry of the stack that might be put back
KILLER = const(8)  # the move that last did best in this frame, which is tried first
BEST = const(9)  # this frame's part in the best turn so far
ORIGIN = const(10)  # where the companion stood
FIRST_RIM = const(11)  # where a move that was good enough was last found
CEILING = const(12)  # the key of the latest move; the next ones lie below it
KEYS = const(13)  # the next moves, best first, as `rating << MOVE_BITS | move ^ salt`
BATCH = const(8)

DESCENDED = const(1)
COMPANION = const(6)  # the face after the tokens' six
PUT_BACK = const(0x700)  # plus a square; by itself, it ends the turn
MOVE_BITS = const(11)
ANY_MOVE = const(0x7FF)
ALL_MOVES = const(1000)  # a width that no position reaches
LAST_TURN = const(31)

POINT = const(840)  # divisible by every size of bag up to 8, so that expected worths are whole numbers
EVEN = const(0x10000000)
NO_GAIN = const(0x40000)  # the rating of a move that changes nothing
RATING_SHIFT = const(4)  # a rating counts in sixteens of a score
NEVER_ENOUGH = const(0x7FFFF)
NO_CEILING = const(0x3FFFFFFF)
