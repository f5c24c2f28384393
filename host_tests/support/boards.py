"""Which boards the tests of the whole firmware run on."""

from itertools import cycle, islice

from steinreich.core.games import GAME_IDS

# Each of these gets whole games, soaks, and the tours of every text.
PLAYED_BOARDS = ("devkit", "m5stack-basic", "odroid-go", "t-display")

# For tests that press a button by its name, and so have no meaning on a board with only touch.
BUTTON_BOARDS = ("devkit", "m5stack-basic", "odroid-go", "t-display")

# The fewest pairs in which every board and every game appears.
EACH_BOARD_AND_GAME = list(islice(zip(cycle(PLAYED_BOARDS), cycle(GAME_IDS)), max(len(PLAYED_BOARDS), len(GAME_IDS))))
