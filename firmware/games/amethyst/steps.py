"""The steps of a decision on Amethyst Trail's play screen."""

# Everybody may look at these.
WATCHING = 0  # the table, and what happened last
PAYMENT = -1  # what the winners of a round get

# These are private.
ROLE = 1
GOAL = 2  # what a map shows
GEMS = 3  # a seeker's share

# These are private too, and share one picture.
HAND = 4  # the cards, and after them the extras
BIN = 5
TARGET = 6

# The extras, by their place after the last card of the hand.
TO_BIN, TO_ROLE, TO_OVERVIEW = 0, 1, 2
EXTRAS = 3

# A seat's `seen` is the turn of the last map whose answer it saw, or after a first look this number less the round.
LOOKED = 255
