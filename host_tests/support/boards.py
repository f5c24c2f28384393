"""Which boards the tests of the whole firmware run on."""

from itertools import cycle, islice

from steinreich.core.games import GAME_IDS

# Each of these gets whole games and soaks by its buttons. test_touch_games.py does the same by touch.
BUTTON_BOARDS = ("devkit", "m5stack-basic", "odroid-go", "t-display")

# Each of these gets the tours of every text.
TOURED_BOARDS = (*BUTTON_BOARDS, "cyd")

# The fewest pairs in which every board and every game appears.
EACH_BOARD_AND_GAME = list(islice(zip(cycle(BUTTON_BOARDS), cycle(GAME_IDS)), max(len(BUTTON_BOARDS), len(GAME_IDS))))
