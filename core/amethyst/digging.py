"""The rules of a turn, while the tunnel is being dug."""

from steinreich.core.amethyst.cards import card_of, is_path, tool_and_seat, turned
from steinreich.core.amethyst.layout import (
    DISCARD,
    DISCARDED,
    GIVE_UP,
    GIVING_UP,
    MAP,
    PLAY_SHIFT,
    ROCKFALL,
    SAYS_NOTHING,
    SAYS_STONE,
    TABLE_TALK,
    TARGET_MASK,
    UNMASKING,
)
from steinreich.core.amethyst.table import GOALS, survey, treasure_reached
from steinreich.core.amethyst.view import place_of, plays
from steinreich.core.game import Illegal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.rules import Game


def apply(game: "Game", action: int) -> bool:
    """Say whether the turn is over."""
    if len(game.claims) < len(game.history):
        if not SAYS_NOTHING <= action <= SAYS_STONE:
            raise Illegal("claim")
        _end_turn(game, action)
    elif action == GIVE_UP and game.customs & GIVING_UP:
        game.phase = UNMASKING
    else:
        _take_turn(game, action)
        map_read = game.history[-1] >> PLAY_SHIFT == MAP
        if map_read and game.customs & TABLE_TALK and game.hands[(game.seat + 1) % game.seats]:
            return False  # the turn goes on with a claim, unless this was the round's last card
        _end_turn(game, SAYS_NOTHING)
    return True


def _take_turn(game: "Game", action: int) -> None:
    """Play or discard a card from the hand, and draw another if the deck has one."""
    hand = game.hands[game.seat]
    card = card_of(action)
    discarding = action & TARGET_MASK == DISCARD
    if not 0 < card <= MAP:
        raise Illegal("not_held")
    held = card if discarding or card in hand else turned(card)  # a path may be laid upside down
    if held not in hand:
        raise Illegal("not_held")
    if discarding:
        game.history.append(DISCARDED)
    elif action in plays(game, held):
        _play(game, card, place_of(game, action))
    else:
        raise Illegal("target")
    game.hands[game.seat] = hand.replace(bytes((held,)), b"", 1) + game.deck[:1]
    game.deck = game.deck[1:]


def _play(game: "Game", card: int, place: int) -> None:
    """Do what a card says. `plays` has made sure that it is allowed there."""
    game.history.append(card << PLAY_SHIFT | place)
    if is_path(card):
        game.table[place] = card
        game.sites = survey(game.table, game.goals)
    elif card == ROCKFALL:
        del game.table[place]
        game.sites = survey(game.table, game.goals)
    elif card == MAP:
        game.seen[game.seat] |= 1 << GOALS.index(place)
    else:  # a whole tool breaks, or a broken one is mended
        tool, seat = tool_and_seat(place)
        game.broken[seat] ^= tool


def _end_turn(game: "Game", claim: int) -> None:
    """The next seat clockwise follows, unless the treasure is reached or all hands are empty.

    Every turn costs a card, so the hands run out in turn: when the next one is empty all are, and nobody passes.
    """
    game.claims += bytes((claim,))
    following = (game.seat + 1) % game.seats
    if treasure_reached(game.table) or not game.hands[following]:
        game.phase = UNMASKING
    else:
        game.seat = following
