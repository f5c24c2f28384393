"""The cards, how many there are of each, and how an action names one.

A path card is its openings, plus DEAD_END if they are not joined. A break or repair card is its kind plus its tools.
An action is `card << 7 | target`, with a path card named the way up that it is to lie:

| card | target |
|---|---|
| path | an index into the view's `sites` |
| break, repair | `tool << 4 | seat` |
| rockfall | an index into `sorted(table)` |
| map | an index into `GOALS` |
| any, the way up that it is dealt | DISCARD |

Between rounds, action 0 goes on from the unmasking, and 1 or 2 keeps an amethyst card of that worth.
"""

from steinreich.core.compat import const

# Openings: 1 north, 2 east, 4 south, 8 west. Tools: 1 pick, 2 lamp, 4 cart.
CROSSROADS = const(15)
DEAD_END = const(16)
BREAK = const(32)
REPAIR = const(40)
ROCKFALL = const(48)
MAP = const(56)
DISCARD = const(127)

# What the rulebook leaves open. A change here changes the deal of every seed, and so of stored games.
HOUSE = {
    # Pairs of a card and its count.
    "deck": (
        b"\x0f\x05\x07\x05\x0b\x05\x05\x04\x0a\x03\x03\x05\x09\x04"  # NESW NES NEW NS EW NE NW
        b"\x1f\x01\x17\x01\x1b\x01\x15\x01\x1a\x01\x13\x01\x19\x01\x11\x01\x12\x01"  # the same as dead ends, N, E
        b"\x21\x03\x22\x03\x24\x03"  # breaks
        b"\x29\x02\x2a\x02\x2c\x02\x2b\x01\x2d\x01\x2e\x01"  # single and double repairs
        b"\x30\x03\x38\x06"  # rockfalls, maps
    ),
    "goals": b"\x0f\x01\x03\x01\x09\x01",  # the treasure is a crossroads; the stones are bends
    "gems": b"\x01\x10\x02\x0c",  # amethyst cards, by their worth
}


def pile(name: str) -> bytearray:
    """Every card of one of the HOUSE piles, unshuffled."""
    pairs = HOUSE[name]
    cards = bytearray()
    for i in range(0, len(pairs), 2):
        cards += pairs[i : i + 1] * pairs[i + 1]
    return cards


def saboteur_count(seats: int) -> int:
    return b"\x01\x01\x02\x02\x03\x03\x03\x04"[seats - 3]


def saboteur_pay(seats: int) -> int:
    return b"\x04\x03\x03\x02"[saboteur_count(seats) - 1]


def turned(card: int) -> int:
    """A path card turned by 180 degrees. Other cards are the same either way up."""
    return card & DEAD_END | (card << 2 & 12) | (card >> 2 & 3) if card < BREAK else card
