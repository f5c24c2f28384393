"""Cleocatra's numbers. The build writes them into their uses, so this module is never loaded on the device.

Saves and logs hold the colours, actions, stages and cells, so their values must not change.
"""

GOAL = 23  # the points that make a round the last one
RESCUERS = 3  # of each player
INSPECTORS = 3
PRINCESS_INSPECTORS = 2  # how many a Rescue from the Princess sends
MOST_TILES = 13
SIDES = 3  # of a tile

# The bytes of a game's options.
STARTER = 0  # the seat that begins each round
ADVANCED = 1  # this byte is 1 under the advanced rules, and otherwise 0

# A tile's colour is named after its cat, and so is its power.
MAFDET = 0  # blue
BASTET = 1  # orange
MUT = 2  # green
PRINCESS = 3  # pink
CLEOCATRA = 4  # gold
NO_POWER = 5

# Tiles are numbered from 0, in the order in which they are drawn.
NO_TILE = 15

# They lie on a square grid of triangles, whose cells are numbered row by row.
GRID_SIZE = 16
CENTRE_CELL = 7 * GRID_SIZE + 7

# The kinds of action. actions.py adds to a kind the tiles that the action is about.
EXPLORE = 0x000  # draw a tile; PLACE follows
SEARCH = 0x100  # pick up a tile; PLACE follows
SWAP = 0x200  # Bastet's power
DISPATCH = 0x300
TEAM_UP = 0x400
HERD = 0x500
RESCUE = 0x600  # POST and FETCH may follow
DROP = 0x700  # a stuck player puts a rescuer on any tile
PASS = 0x800
# These kinds complete an action that is half done. A view's `pending` says which of them is due.
PLACE = 0x900  # lay the tile in hand on a cell
POST = 0xA00  # choose a tile for one of the Princess's inspectors
FETCH = 0xB00  # choose the tile whose inspector leaves, because none is spare
NOT_PENDING = 0

# A view's `stage` says which action of a turn is being taken.
SETUP = 0  # laying one's first tile
FIRST = 1
SECOND = 2
EXTRA = 3  # the action that Cleocatra gives

# The saved form, which rules.py describes.
SAVE_VERSION = 1
TURN_AT = 6
SEATS_AT = 22
SEAT_SIZE = 4
SAVED_NOBODY = 15  # in place of a seat
