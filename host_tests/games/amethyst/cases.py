"""Amethyst Trail in the conformance tests."""

from steinreich.core.amethyst.cards import saboteur_count, turned
from steinreich.core.amethyst.deal import pile
from steinreich.core.amethyst.layout import BREAK, DEAD_END, DISCARD, GIVE_UP
from steinreich.core.amethyst.view import place_of

# Each player count; three rounds at both ends of the range, where the amethyst cards last longest and run short.
# Those two and two more have customs, and the others are stored in the first format.
SETUPS = [(3, b"\0\0\7"), (4, b"\2\1\1"), (5, b"\3\1\2")]
SETUPS += [(seats, bytes((seats - 2, 1))) for seats in range(6, 10)] + [(10, b"\x09\0\1")]
ACTION_LIMIT = 57 << 7
MAX_STEPS = 260


def choose(game, rng):
    """Mostly dig towards the goals, since random play never gets there."""
    legal = game.legal()
    if GIVE_UP in legal and (game.deck or rng.below(4)):
        legal.remove(GIVE_UP)
    digs = [action for action in legal if 0 < action >> 7 < DEAD_END and action >> 7 & 2 and action & 127 != DISCARD]
    if digs and rng.below(8):
        return min(digs, key=lambda action: (abs((place_of(game, action) >> 7) - 72), action))
    kind = [action for action in legal if not DEAD_END < action >> 7 < BREAK + 8 or action & 127 == DISCARD]
    legal = kind if rng.below(6) else legal
    return legal[rng.below(len(legal))]


def check(game):
    assert bin(game.saboteurs).count("1") == saboteur_count(game.seats)
    rest = list(pile("deck"))
    for card in b"".join(game.hands) + game.deck + bytes([play >> 14 for play in game.history if play]):
        rest.remove(card if card in rest else turned(card))
    assert len(rest) == game.history.count(0)
    assert max(game.broken) <= 7
