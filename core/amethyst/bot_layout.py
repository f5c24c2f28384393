"""How the Amethyst Trail computer's buffers are laid out."""

# The grid is the part of the table that the computer looks at, column after column. Inside its rim it has the columns
# from 2 west to 10 east of the start, and 4 rows on either side of it. A place in it is a *spot*.
GRID_COLUMNS, GRID_ROWS = 15, 11
GRID_SPOTS = GRID_COLUMNS * GRID_ROWS
GRID_START_COLUMN, GRID_START_ROW = 3, 5
GRID_START = GRID_START_COLUMN * GRID_ROWS + GRID_START_ROW

# One buffer holds these parts. The first four have a byte for each spot.
TILES = 0  # the path card that lies there, or 0
EDGES = TILES + GRID_SPOTS  # what its neighbours turn towards it: `walls << WALL_SHIFT | openings`, as in a site
COSTS = EDGES + GRID_SPOTS  # the sum of the prices on the cheapest way there from the start
QUEUE = COSTS + GRID_SPOTS  # the spots that `flood` has yet to go on from, as a ring
PRICES = QUEUE + GRID_SPOTS  # for each value of EDGES, how hard it is to find a card that fits
SUPPLY = PRICES + 256  # for each set of openings, how many cards with a way through may still be laid
GRID_SIZE = SUPPLY + 16
UNREACHED = 255  # the cost of a spot that no tunnel can get to

# The ledger is the evidence on who the saboteurs are. It has a row for each seat and then one for each goal, and a
# column for each seat. An entry is NO_EVIDENCE plus its weight, of which DOUBLING makes a thing twice as likely.
#
# | row    | column       | is evidence that                                           |
# | a seat | the same one | the seat is a saboteur: its *guilt*                        |
# | a seat | another      | the two are on different sides                             |
# | a goal | a seat       | the seat has lied, if the treasure lies under that goal    |
LEDGER_COLUMNS = 10
GOAL_ROWS = 10  # the first of them
LEDGER_ROWS = GOAL_ROWS + 3
NO_EVIDENCE = 128
DOUBLING = 4

# The odds have a number for each row of the ledger, and then the total that each is a share of.
TOTAL = LEDGER_ROWS
