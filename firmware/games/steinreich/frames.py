"""The frames of Steinreich's sprites that stand for no tile, tool or cave."""

# The sprite `mark`. Its frames are kept in memory in pairs, so the rare ones come first.
WARNING_MARK = 0
LEFT_MARK = 1
CORNERS_MARK = 2
TAKEN_MARK = 3
GHOST_MARKS = 4  # the first of three, one for each tool

# The sprite `space`. A frame is the number of arrows across, plus this times the number up and down.
ARROWS_DOWN = 3

# The sprite `mini`, after the tiles.
AMETHYST_MINI = 8

# The sprite `crack`.
CRACKING, BURST = 0, 1

NO_TINT = -1  # a sprite keeps its own colours
