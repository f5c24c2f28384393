"""The steps in which a turn is entered on the screen."""

PLACE = 0  # choosing a rim space or a square
TOOL = 1  # choosing the face of the token that goes on a rim space
CONFIRM = 2  # looking over what will be collected

# Without a D-pad, PLACE begins with choosing an area.
COMPANION_AREA = 7  # the last one
ONE_DIGIT = 9  # so many of an area's places have a number that fits their space
