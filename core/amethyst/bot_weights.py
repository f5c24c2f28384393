"""What the Amethyst Trail computer makes of each thing that it sees or could do. The build folds these into the code.

The worths were tuned together in self-play, so play the tournament after changing one.
"""

# The price of a card on the way to a goal is PRICE_BASE + PRICE_SCARCITY // (the cards that would fit + 1).
PRICE_BASE = 7
PRICE_SCARCITY = 110
SEEKER_OWN_CARDS = 4  # how many times a path in a seeker's own hand counts among those that would fit

# A goal's prospect is 1,000 once it is reached, and half of that when the prices on the way add up to this.
HALFWAY = 64

# The guilt of a seat's turn, in the ledger's units. What seekers do more often than saboteurs is below 0.
GUILT_DEAD_END = 26
GUILT_HARM = 10  # a path that makes the way harder
GUILT_IDLE_PATH = 3  # one that changes next to nothing
GUILT_HELP = -8
GUILT_COLLAPSE = 22  # a rockfall that makes the way harder
GUILT_CLEARING = -13  # one that makes it easier
GUILT_DISCARD = 1  # with whole tools
GUILT_SHIRKING = 5  # the same, by a seat that has not helped yet
GUILT_MAP = -3
GUILT_CLAIM = -3  # if it is true; saboteurs tell the truth less often
GUILT_BLIND_BREAK = 2  # against a seat that nothing spoke against
GUILT_SHOWS = 3  # from this guilt on, something speaks against a seat

ENMITY_BREAK = 10  # the evidence that two seats are on different sides
ENMITY_REPAIR = -9
LIE = 20  # the evidence against any account of the round in which a seeker has lied

# The worths of actions, in points of prospect. A discard is worth 0, and every action costs the worth of keeping its
# card. A break or a repair of another seat gets a hundredth of its worth for each percent of certainty about that seat
# beyond the DOUBT.
REPAIR_DOUBT = 50
SMALL_GAIN = 8  # in prospect

SEEKER_STRIDE = 24  # on top of any gain that is not small
SEEKER_LAG = 8  # off a path that gains nothing, for each column from the tunnel's head
SEEKER_MAP = 150  # times the chance of the less likely answer
SEEKER_BREAK = 334
SEEKER_BREAK_DOUBT = 70
SEEKER_REPAIR = 257
SEEKER_SELF_REPAIR = 62
SEEKER_KEEPS_PATH = 19
SEEKER_KEEPS_EASTWARD = 27  # a path that runs from west to east
SEEKER_KEEPS_CROSSROADS = 39
SEEKER_KEEPS_BREAK = 8
SEEKER_KEEPS_REPAIR = 21
SEEKER_KEEPS_ROCKFALL = 48

SABOTEUR_BUSY = 12  # for any path: it takes up a site, and looks better than a discard
SABOTEUR_LAG = 3
SABOTEUR_MAP = 80
SABOTEUR_BREAK = 134
SABOTEUR_BREAK_DOUBT = 34
SABOTEUR_REPAIR = 132
SABOTEUR_SELF_REPAIR = 25
SABOTEUR_KEEPS_DEAD_END = 9
SABOTEUR_KEEPS_BREAK = 10
SABOTEUR_KEEPS_REPAIR = 3
SABOTEUR_KEEPS_ROCKFALL = 76
SABOTEUR_PATIENCE = 2  # more for a rockfall, for each card in the deck

# A saboteur bluffs until the prospect has risen to the ALARM, unless its guilt has EXPOSED it before.
SABOTEUR_COVER = 60  # off a dead end, a break or a rockfall meanwhile
SABOTEUR_ALARM = 420
SABOTEUR_EXPOSED = 10

# The percentages of its claims in which a saboteur lies.
SABOTEUR_DENIES = 75  # having seen the treasure
SABOTEUR_PRAISES = 33  # having seen a stone

# What each level below hard adds.
LEVEL_OVERLOOKS = 28  # the percentage of its cards that it does not think of playing in a turn
LEVEL_LINGERS = 100  # to a saboteur's ALARM
