"""Steinreich's numbers: how places, pieces and actions are encoded, and where each lies in a position's bytes.

This module holds only constants, so the build writes them into their uses and it is never loaded.
"""

# A place is a cell of the grid, `y * width + x`. Cell 0 is a corner, which is always rock.
MOST_COLUMNS, MOST_ROWS = 15, 13
GRID_CELLS = MOST_COLUMNS * MOST_ROWS
NOWHERE = 0

# The areas of the mat. A cave's number is also its level, and a companion that is NOWHERE is on the level of ROCK.
ROCK, BLUE_CAVE, GREEN_CAVE, RED_CAVE, RIM = 0, 1, 2, 3, 4

# The kinds of tile. The celestites come first, and all up to the crystal are worth one point.
SUN, MOON, STAR, CRYSTAL, OPAL, EMERALD, BERYL, GEODE = 0, 1, 2, 3, 4, 5, 6, 7
CELESTITES = 3
TILE_KINDS = 8
GEODE_GUESS = 7  # about what an amethyst is worth on average
EMPTY = -1  # in place of a tile or a tool

# An amethyst's name is its worth, or one of the four variable ones.
UNKNOWN = 0
ONES, THREES, BLUE_LEFT, DEEP = 100, 101, 102, 103

# The tools, and the faces of the tokens A, B and C that show them.
COMPASS, LAMP, PICKAXE = 0, 1, 2
TOOL_KINDS = 3
WILD = -1  # the companion, in place of a tool
A_COMPASS, A_LAMP, B_LAMP, B_PICKAXE, C_PICKAXE, C_COMPASS = 0, 1, 2, 3, 4, 5
FACES = 6
TOKEN_KINDS = 3
TOKENS_OF_A_KIND = 5
TOKENS = 2 * TOKEN_KINDS * TOKENS_OF_A_KIND

# How far a turn has come.
NOT_BEGUN, DESCENDED, PLACED = 0, 1, 2
TURNS_IN_ALL = 32

# The actions. Between these two lie the squares, counted from 1 in reading order.
COLLECT = 0
TOKEN_ACTION = 256  # placing a token is (face + 1) * TOKEN_ACTION + space

# A save is this byte, followed by the position's bytes.
SAVE_VERSION = 1

# An edition starts with this byte, and deal.py describes the rest. Its limits are what the screens can show.
EDITION_VERSION = 1
MOST_SHAPES = 180  # squares, rim spaces and unbroken rows of squares
LARGEST_BAG = 8
MOST_AMETHYSTS = 16

# A position starts with a byte for each cell.
AREA_SHIFT = 5
MARKED = 0x10  # the tile was taken in the latest turn or, if it is still present, is being left
PRESENT = 0x08  # the tile or tool lies here
KIND_BITS = 0x07  # the tool, or the tile that was dealt here
FREE_SPACE = RIM << AREA_SHIFT  # the whole byte of a rim space without a token

# The offsets of all that follows the cells.
WIDTH_AT = 195
HEIGHT_AT = 196
TURNS_AT = 197
STEP_AT = 198
ORIGIN_AT = 199  # where the companion descended from in the latest turn
TARGET_AT = 200  # where that turn's piece went
FACE_AT = 201  # which face was up, if the piece was a token
DRAWN_AT = 202  # how many amethysts have been drawn, or are owed to the turn in progress
DRAWN_BEFORE_AT = 203  # how many of those were drawn before the latest turn
COMPANIONS_AT = 204  # a cell for each seat
HANDS_AT = 206  # TOKEN_KINDS counts for each seat
COLLECTIONS_AT = 212  # TILE_KINDS counts for each seat
BAG_SIZES_AT = 228
DRAWS_AT = 231  # a byte for each amethyst of the game, in the order drawn, and after those the three bags
DRAW_SEAT = 4  # a draw's byte is seat * DRAW_SEAT + cave
