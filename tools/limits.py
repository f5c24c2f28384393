"""The budgets that the benchmark estimates and that `doctor` measures on a board."""

KB = 1024

RESUME_MS = 2000
PRESS_MS = 50
SCREEN_MS = 150
TURN_MS = 200
COMPUTER_MS = 2000
STEINREICH_HEAP = 104 * KB
ANY_HEAP = 104 * KB
MACHINE_CODE = 20 * KB
SAVE = 512  # bytes of a Steinreich game, as a state and as a file
CURSOR_BYTES = 15 * KB
STEINREICH_PRESSES = 10  # a turn, with a D-pad
ANY_PRESSES = 14
PRESSES_WITHOUT_DPAD = 18  # a Steinreich turn
