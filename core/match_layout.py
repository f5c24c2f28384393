"""Where things lie in a stored match, which match.py describes. It holds only constants."""

MATCH_VERSION = 2
MATCH_HEADER = 19  # up to the end of the seed
SEAT_SIZE = 6  # up to the end of the code
NUMBER_SIZE = 3  # of a match's serial, and of a player's number
LONGEST_LOG = 1200
LONGEST_NAME = 10
DEAL_DIGITS = 6  # of the number that a game can start from

# A seat's flags. The upper four bits hold its looks.
UNAIDED_FLAG = 1
RESET_FLAG = 2
WARNINGS_FLAG = 4
ONE_LOOK = 16
