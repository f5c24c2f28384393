"""The words in which the grid is told what to draw."""

# How a tile looks.
PLAIN = 0
DIMMED = 1  # it is leaving, or its rescuer is
CURSOR = 2
FREE = 3  # no tile, but a place for one
FREE_IN_AREA = 4  # such a place, in the area that the cursor is on

# A piece is the emblem of a rescuer's player, counted from 0, or it is this.
INSPECTOR = 4
