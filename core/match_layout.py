"""The values of a match's fields, and where they lie in a save, which match.py describes. It holds only constants."""

PERSON = -1  # in place of a computer's level
PREVIEW, WARNINGS, UNAIDED = 0, 1, 2  # how much the screens help a player, in games that offer the choice
MOST_LOOKS = 15
CODES, LOG_CUT, SECOND_GAME = 1, 2, 4  # the table's flags
HELPED = 8  # a hint or a take-back was used
KNOWN_DEAL = 16  # the deal was played before or came from a number, or the game was taken up in the middle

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
