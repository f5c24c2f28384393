"""The two buffers that hold all of a search's state, `board` (bytes) and `words`.

A place is a *spot*: its cell plus PAD, so that a step off the mat stays inside the buffer. The board starts with four
planes that have a byte for each spot:

    tiles   bit 6: a token lies on this rim space; bit 5: the tile is here; bits 3-4: the cave; bits 0-2: the kind
    tools   two bits for each side of a square: 1 + the tool that looks from there, or 0
    masks   a plane for each seat: UNMASKED, less the two bits of the side from which its companion sees the square

A move is `spot | face << FACE_SHIFT`.
Scores are in 840ths of a point, plus EVEN, because the buffers hold no negative numbers.
"""

from steinreich.core.steinreich.layout import FACES, GRID_CELLS, TURNS_IN_ALL

PAD = 15
TOKEN = 0x40
HERE = 0x20
FIRST_TILE = 0x28  # the lowest byte of a tile that is here
CAVE_SHIFT = 3
UNMASKED = 0xFF
ONE_SIDE = 3  # both bits of a side

# The board.
TOOLS = 210
MASKS = 405
PLANE = GRID_CELLS
STEPS = 810  # PAD + the step to the next spot, for each of the four sides
COMPANIONS = 814
HANDS = 816
HAND_SIZE = 4  # for each seat
COUNTS = 824  # seven kinds of gem, unseen draws from each bag, and 1 for the seen amethysts
COUNTS_SIZE = 16  # for each seat
UNSEEN_DRAWS, HAS_SEEN = 7, 10  # among a seat's counts
LEFT = 856  # the tiles left, by cave
STAGES = 860  # by cave: how many levels above it the mover's companion is (0 to 2), times 4, plus the other's
VALUES = 824  # plus a tile's byte: its worth to seat 0, in eighths of a point
ROW = 24  # the next row is for seat 1
STAKES = 872  # the mean of the two
NO_STAKES = 896  # zeros
PLACES = 960  # the rim spaces, then the squares, then a stack of the squares emptied on the current line

# The words.
NODES = 0  # the work done. Rating one tile for one rim space is one node, and the rest is charged alike
TOP = 1  # the frame being worked on
HORIZON = 2  # the turn at which the search stops
BREADTH = 3  # how many of a position's moves are followed up
EXACT = 4  # 1: gems may be left in every turn, and only final scores count
SALT = 5  # breaks ties
LAST_BEST = 6  # the frame that ends the best turn so far
SQUARES = 7  # where the squares start among the places
STACK = 8
HOPE = 9  # the worth of a step towards a celestite set
WORTHS = 10  # for each bag, then the seen amethysts: a draw's fixed points, ones, threes, blue and deep
WORTHS_SIZE = 5
ROOT = 30  # the first of 14 frames
FRAME = 21
END = 324

# A frame: one decision on the current line.
TURN = 0
STEP = 1  # as in the rules: NOT_BEGUN, DESCENDED or PLACED
ALPHA = 2
BETA = 3
MARGIN = 4  # for the seat that decides
TAKEN = 5  # the top of the stack
MOVE = 6  # the move being tried, 0 before the first
TRIED = 7  # how many moves; once PLACED, the next entry of the stack that might be put back
KILLER = 8  # the move that last did best in this frame, which is tried first
BEST = 9  # this frame's part in the best turn so far
ORIGIN = 10  # where the companion stood
FIRST_RIM = 11  # where a move that was good enough was last found
CEILING = 12  # the key of the latest move; the next ones lie below it
KEYS = 13  # the next moves, best first, as `rating << MOVE_BITS | move ^ salt`
BATCH = 8

FACE_SHIFT = 8
SPOT_BITS = 0xFF
COMPANION = FACES  # the face after the tokens' six
COMPANION_MOVE = COMPANION << FACE_SHIFT  # every lower move places a token
PUT_BACK = 0x700  # plus a square; by itself, it ends the turn
MOVE_BITS = 11
ANY_MOVE = 0x7FF
ALL_MOVES = 1000  # a width that no position reaches
LAST_TURN = TURNS_IN_ALL - 1

POINT = 840  # divisible by every size of bag up to 8, so that expected worths are whole numbers
EVEN = 0x10000000
NO_GAIN = 0x40000  # the rating of a move that changes nothing
RATING_SHIFT = 4  # a rating counts in sixteens of a score
NEVER_ENOUGH = 0x7FFFF
NO_CEILING = 0x3FFFFFFF

# The fitted tables, which tools/games/steinreich/tables.py explains.
BLOCKS, LEVELS, WEIGHTS = 256, 272, 288
TWO_TOOLS, THREE_TOOLS = 4, 7  # the lowest classes with so many different tools
NEUTRAL = 128  # the weight of a tile that favours nobody
