"""The numbers for Labyrinth's places, tiles, cards and actions. Saves and logs hold them, so none may change."""

# The cells count 0 to 48 in reading order. A place is a cell or the spare.
SIDE = 7
CELLS = SIDE * SIDE
SPARE = CELLS
PLACES = CELLS + 1

# The edges, the corners and the arrows all count clockwise, from the top or the top left.
TOP_EDGE, RIGHT_EDGE, BOTTOM_EDGE, LEFT_EDGE = 0, 1, 2, 3
EDGES = 4
ARROWS_PER_EDGE = 3
ARROWS = EDGES * ARROWS_PER_EDGE
NO_ARROW = ARROWS

# A tile's paths are the sum of its open sides.
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
ALL_SIDES = NORTH | EAST | SOUTH | WEST
STRAIGHT, BEND, TEE = NORTH | SOUTH, NORTH | EAST, EAST | SOUTH | WEST
QUARTERS = 4  # of a full turn

# The treasures and their cards count 1 to 24 by day and 25 to 36 by night.
NO_TREASURE = 0
DAY_TREASURES = 24
TREASURES = 36
BY_DAY, BY_NIGHT = 0, 1
COIN_COUNT = 3

# The options are the starting seat, the variant, and for each seat its corner plus one, or 0 for any free corner.
# Only a short game has one more: how many cards each seat gets.
FIRST_OPTION, VARIANT_OPTION, CORNER_OPTIONS, CARDS_OPTION = 0, 1, 2, 6
BASIC, CHILDREN, GLOW = 0, 1, 2

# A turn is two actions: `arrow * QUARTERS + quarter turns of the spare`, and then `WALK + cell`. Whoever ends a glow
# game has one more turn, `COIN + 0 to 2`. Each step of a turn has the number of its first action.
SHIFT = 0
WALK = SHIFT + ARROWS * QUARTERS
COIN = WALK + CELLS
OVER = COIN + COIN_COUNT

# A save. `Game.to_bytes` lists its parts in order. The two versions differ only in the short game's further option.
FULL_GAME_VERSION, SHORT_GAME_VERSION = 1, 2
SEATS_AT = 1
TURNS_SIZE = 4
OPTIONS_AT = 7 + TURNS_SIZE
NO_WALKER = 255  # stands for NOBODY, before the first walk

# The computer's search marks the tiles that it wants to reach, and works in one buffer.
GOAL = ALL_SIDES + 1  # added to a tile's paths
WORK_INWARD = 250  # where the buffer holds `maze.INWARD`
WORK_SIZE = 320
