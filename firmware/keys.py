"""The logical actions that screens hear, whatever buttons a board has."""

UP, DOWN, LEFT, RIGHT = 1, 2, 3, 4
NEXT, PREV = 5, 6  # boards without a D-pad step through choices
OK = 7  # sent as the button goes down
RELEASE = 8  # the OK button came up again
BACK = 9
MENU = 10
MUTE = 11
