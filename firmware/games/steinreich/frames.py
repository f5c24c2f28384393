"""The frames of Steinreich's sprites that stand for no tile, tool or cave."""

# The sprite `mark`.
WARNING_MARK = 0
GHOST_MARKS = 1  # the first of three, one for each tool
CORNERS_MARK = 4
LEFT_MARK = 5
TAKEN_MARK = 6

# The sprite `space`. A frame is the number of arrows across, plus this times the number up and down.
ARROWS_DOWN = 3

# The sprite `mini`, after the tiles.
AMETHYST_MINI = 8

# The sprite `crack`.
CRACKING, BURST = 0, 1

NO_TINT = -1  # a sprite keeps its own colours
