"""The budgets that the benchmark estimates and that `doctor` measures on a board."""

KB = 1024

RESUME_MS = 1500
CURSOR_MS = 30  # the median
SLOW_CURSOR_MS = 60  # the 95th percentile, as are the next two
FIRST_PIXEL_MS = 60
FRAME_MS = 40
SCREEN_MS = 150
MENU_MS = 120
TURN_MS = 200  # only `doctor` holds a board to this
COMPUTER_MS = 2000
POLL_GAP_MS = 120
ANALYSIS_MS = 30_000  # the coach's, of a whole game

CHIP_HEAP = 164_704  # what stock MicroPython has free at the top of main.py, on an emulated ESP32
HEAP = 104 * KB
SEASONED_HEAP = 116 * KB  # after everything has been visited
MACHINE_CODE = 20 * KB
FREE_FLASH = 512 * KB
SAVE = 512  # bytes of a Steinreich game, as a state and as a file

STEINREICH_CURSOR_BYTES = 8 * KB
CURSOR_BYTES = 15 * KB
STEINREICH_PRESSES = 6  # a turn, with a D-pad
PRESSES_WITHOUT_DPAD = 9  # a Steinreich turn
ANY_PRESSES = 12
STEINREICH_TAPS = 3  # a turn, by touch
ANY_TAPS = 5
