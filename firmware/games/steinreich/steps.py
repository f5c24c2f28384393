"""The steps in which a turn is entered on the screen."""

PLACE = 0  # choosing a rim space or a square
TOOL = 1  # choosing the face of the token that goes on a rim space
CONFIRM = 2  # looking over what will be collected
