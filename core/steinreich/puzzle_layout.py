"""The puzzles' numbers, and the file on the flash that holds them. Only constants, so it is never loaded.

The file starts with the number of puzzles and the size of an entry, in two bytes each, and a label for each puzzle.
Entries have much in common, such as the mat's rock, so the first entry follows whole, and then a mask of the same size
with a 1 for each byte that is not the same in all. Last come just those bytes of each entry. Puzzles are in the order
of play, and numbers are little-endian.
"""

HAUL, SAFE, ENDGAME = 0, 1, 2
GRADES = 5  # they count from 1
MOST_SOLUTIONS = 4

PUZZLES_HEAD = 4

# A label is the id, the grade and the kind.
ID_SIZE = 3
GRADE_AT, KIND_AT = 3, 4
LABEL_SIZE = 5

# An entry is the best turn's value (signed), the number of solutions, room for MOST_SOLUTIONS, and the game's save.
ENTRY_HEAD = 2
SOLUTION_SIZE = 3  # the action of a descent or 0, and in two bytes that of the placement

# How far a player has come with a puzzle. A star is for solving it at the first try, without a hint.
UNTRIED, TRIED, SOLVED, STARRED = 0, 1, 2, 3
