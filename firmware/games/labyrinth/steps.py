"""The steps of a turn on the screen. `_PROMPTS` in play.py has the text for each, in this order."""

# A person enters a turn.
PICK_ARROW = 0
TURN_TILE = 1
PICK_WALK = 2

# Everybody watches.
SHIFTING = 3
WALKING = 4
FINDING = 5

# Nothing moves, as in a review.
WAITING = 6
ENDED = 7
