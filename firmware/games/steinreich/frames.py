"""The frames of Steinreich's sprites that stand for no tile, tool or cave."""

# The sprite `mark`. Its frames 1 to 3 are the empty squares of the caves.
WARNING_MARK = 0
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
