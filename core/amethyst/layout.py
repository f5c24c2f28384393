"""How Amethyst Trail's cards, cells, actions and saves are written as numbers."""

# A path card is the sum of its openings, plus DEAD_END if they do not meet in the middle.
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
CROSSROADS = NORTH | EAST | SOUTH | WEST
DEAD_END = 16

# The action cards. A break or a repair is its kind plus the tools that it shows.
BREAK, REPAIR, ROCKFALL, MAP = 32, 40, 48, 56
PICK, LAMP, CART = 1, 2, 4
ALL_TOOLS = PICK | LAMP | CART

# The goal cards. A view has UNKNOWN for one that its viewer has not seen.
TREASURE = CROSSROADS
UNKNOWN = 0

# A cell is `column << COLUMN_SHIFT | row`, counted eastwards and southwards. The start lies so far from the numbers'
# ends that forty cards cannot get there.
COLUMN_SHIFT = 7
ROW_MASK = (1 << COLUMN_SHIFT) - 1
ONE_COLUMN, ONE_ROW = 1 << COLUMN_SHIFT, 1
START_COLUMN, START_ROW = 64, 64
START = START_COLUMN * ONE_COLUMN + START_ROW
GOAL_DISTANCE = 8  # in columns from the start
GOAL_SPACING = 2  # in rows

# A tile is what lies on a cell: a path card as it is turned, plus JOINED if a tunnel from the start reaches it.
JOINED = 32
FACE_DOWN = 64  # the whole tile of a goal that has not been reached

# A site is an empty cell where the tunnel can go on: `cell << SITE_SHIFT | walls << WALL_SHIFT | openings`. A card
# there must be closed towards the walls and open towards the openings.
SITE_SHIFT = 8
WALL_SHIFT = 4

# While digging, an action is `card << CARD_SHIFT | target`.
#
# | card                                 | target                           |
# | a path, the way up that it is to lie | an index into the view's `sites` |
# | a break or a repair                  | `tool << TOOL_SHIFT | seat`      |
# | a rockfall                           | an index into `sorted(table)`    |
# | a map                                | an index into `GOALS`            |
# | any, the way up that it was dealt    | DISCARD                          |
#
# After a round, GO_ON ends the unmasking, and 1 or 2 keeps an amethyst card of that worth.
CARD_SHIFT = 7
TARGET_MASK = (1 << CARD_SHIFT) - 1
DISCARD = TARGET_MASK
TOOL_SHIFT = 4
SEAT_MASK = (1 << TOOL_SHIFT) - 1
GO_ON = 0

# These actions use no card. With table talk, one of the three claims follows each map.
SAYS_NOTHING, SAYS_TREASURE, SAYS_STONE = 0, 1, 2
GIVE_UP = 3  # the table ends the round, and the saboteurs win it

# The options are the seat that opens, 1 for a game of one round, and the sum of the table's customs.
TABLE_TALK = 1
GIVING_UP = 2  # GIVE_UP is allowed. Whether the table wants it is for the screens to ask
FIRST_LOOK = 4  # the screens show everybody their cards before a round begins
ALL_CUSTOMS = TABLE_TALK | GIVING_UP | FIRST_LOOK

# A play is a turn as everybody saw it: `card << PLAY_SHIFT | place`. The place is a cell, or a tool and a seat.
PLAY_SHIFT = 14
PLACE_MASK = (1 << PLAY_SHIFT) - 1
DISCARDED = 0  # the whole play, and so also its card

GEM_CARDS = 28  # in the pile of amethyst cards

# The phases of a round.
DIGGING = 0
UNMASKING = 1  # the round is over and the roles lie open
PICKING = 2  # the seekers share the amethyst cards
OVER = 3

# A save is its version, then the parts that `Game.to_bytes` lists, each behind its length.
PLAIN_VERSION = 1  # of a game without customs
SAVE_VERSION = 2  # of any other. It has one more part after the hands: the claims
NUMBER_SIZE = 3  # the bytes of a number in a list, lowest first
SAVED_CELL_SHIFT = 8  # a card on the table is saved as `cell << SAVED_CELL_SHIFT | tile`
