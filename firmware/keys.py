"""The logical actions that screens hear, whatever buttons a board has."""

UP, DOWN, LEFT, RIGHT = 1, 2, 3, 4
NEXT, PREV = 5, 6  # boards without a D-pad step through choices
OK = 7  # sent as the button goes down
RELEASE = 8  # the OK button came up again
BACK = 9
MENU = 10
MUTE = 11
CALIBRATE = 12  # opens the touch panel's calibration, from any screen

# The keys of a touch panel come last. `buttons.finger` has the pixel of each.
TOUCH = 13  # a finger has settled
SLIDE = 14  # it has moved; these never pile up
LIFT = 15  # it has been off the glass for longer than a gap in the contact lasts

# The touch bar's two buttons for a long menu. No screen hears them.
PAGE_UP, PAGE_DOWN = 16, 17
