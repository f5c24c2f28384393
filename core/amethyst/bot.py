"""The computer's seekers and saboteurs. bot_mind.py studies the round, and here every action is given a worth."""

from steinreich.core.amethyst.bot_layout import GOAL_ROWS
from steinreich.core.amethyst.bot_mind import Mind
from steinreich.core.amethyst.bot_weights import (
    LEVEL_LINGERS,
    LEVEL_OVERLOOKS,
    REPAIR_DOUBT,
    SABOTEUR_ALARM,
    SABOTEUR_BREAK,
    SABOTEUR_BREAK_DOUBT,
    SABOTEUR_BUSY,
    SABOTEUR_COVER,
    SABOTEUR_DENIES,
    SABOTEUR_EXPOSED,
    SABOTEUR_KEEPS_BREAK,
    SABOTEUR_KEEPS_DEAD_END,
    SABOTEUR_KEEPS_REPAIR,
    SABOTEUR_KEEPS_ROCKFALL,
    SABOTEUR_LAG,
    SABOTEUR_MAP,
    SABOTEUR_PATIENCE,
    SABOTEUR_PRAISES,
    SABOTEUR_REPAIR,
    SABOTEUR_SELF_REPAIR,
    SEEKER_BREAK,
    SEEKER_BREAK_DOUBT,
    SEEKER_KEEPS_BREAK,
    SEEKER_KEEPS_CROSSROADS,
    SEEKER_KEEPS_EASTWARD,
    SEEKER_KEEPS_PATH,
    SEEKER_KEEPS_REPAIR,
    SEEKER_KEEPS_ROCKFALL,
    SEEKER_LAG,
    SEEKER_MAP,
    SEEKER_REPAIR,
    SEEKER_SELF_REPAIR,
    SEEKER_STRIDE,
    SMALL_GAIN,
)
from steinreich.core.amethyst.cards import action_for, tool_and_seat
from steinreich.core.amethyst.layout import (
    BREAK,
    CARD_SHIFT,
    COLUMN_SHIFT,
    CROSSROADS,
    DEAD_END,
    DIGGING,
    DISCARD,
    EAST,
    GOAL_DISTANCE,
    MAP,
    NORTH,
    ONE_COLUMN,
    ONE_ROW,
    PLACE_MASK,
    REPAIR,
    ROCKFALL,
    SAYS_STONE,
    SAYS_TREASURE,
    SITE_SHIFT,
    SOUTH,
    START_COLUMN,
    TARGET_MASK,
    TREASURE,
    WEST,
)
from steinreich.core.amethyst.table import GOALS
from steinreich.core.amethyst.view import place_of, plays
from steinreich.core.compat import const
from steinreich.core.game import HARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from steinreich.core.amethyst.view import View
    from steinreich.core.rng import Rng

_NEVER = const(-9999)
_ALWAYS = const(9999)
_ACTIONS_A_SLICE = const(4)

_SIDES = ((NORTH, -ONE_ROW), (EAST, ONE_COLUMN), (SOUTH, ONE_ROW), (WEST, -ONE_COLUMN))  # and the steps through them


def think(view: "View", level: int, rng: "Rng", hurry: "Callable[[], bool]") -> "Iterator[list[int] | None]":
    """Choose the worthiest action, and of equal ones the first in the hand. It never gives a round up."""
    if view.phase != DIGGING:
        yield view.legal()[-1:]  # go on, or keep the best amethyst card
        return
    if view.claiming:
        yield [_claim(view, rng)]
        return
    mind = Mind(view)
    yield from mind.study()
    alarm = SABOTEUR_ALARM + (HARD - level) * LEVEL_LINGERS
    bluffing = mind.saboteur and mind.prospect < alarm and mind.guilt(view.viewer) < SABOTEUR_EXPOSED
    best = _NEVER
    choice = 0
    for card in view.hand:
        cost = _worth_in_hand(mind, card)
        if -cost > best:
            best = -cost
            choice = action_for(card, DISCARD)
        if bluffing and (DEAD_END < card < REPAIR or card == ROCKFALL):  # a dead end, a break or a rockfall
            cost += SABOTEUR_COVER
        overlooked = rng.below(100) < (HARD - level) * LEVEL_OVERLOOKS
        weigh = _weigh_map if card == MAP else _weigh_tool if BREAK < card < ROCKFALL else _weigh_digging
        for count, action in enumerate(plays(view, card)):
            if count % _ACTIONS_A_SLICE == 0:
                yield
            worth = weigh(mind, action)
            if worth - cost > best and (worth >= _ALWAYS or not overlooked):
                best = worth - cost
                choice = action
        if hurry():
            break
    yield [choice]


def _claim(view: "View", rng: "Rng") -> int:
    """A seeker tells the truth about its map. A saboteur mostly denies the treasure, and now and then praises a stone.

    It never calls a second goal the treasure, which would give it away.
    """
    treasure = view.goals[GOALS.index(view.history[-1] & PLACE_MASK)] == TREASURE
    if view.is_saboteur(view.viewer):
        if SAYS_TREASURE in list(view.claims)[(view.viewer - view.opener) % view.seats :: view.seats]:
            return SAYS_STONE
        if rng.below(100) < (SABOTEUR_DENIES if treasure else SABOTEUR_PRAISES):
            treasure = not treasure
    return SAYS_TREASURE if treasure else SAYS_STONE


def _worth_in_hand(mind: Mind, card: int) -> int:
    """What is lost by parting with a card."""
    saboteur = mind.saboteur
    if card == MAP:
        return 1
    if card == ROCKFALL:  # the later a saboteur uses it, the fewer cards are left to fill the hole
        return SABOTEUR_KEEPS_ROCKFALL + SABOTEUR_PATIENCE * mind.view.deck_size if saboteur else SEEKER_KEEPS_ROCKFALL
    if card > REPAIR:
        return SABOTEUR_KEEPS_REPAIR if saboteur else SEEKER_KEEPS_REPAIR
    if card > BREAK:
        return SABOTEUR_KEEPS_BREAK if saboteur else SEEKER_KEEPS_BREAK
    if card > DEAD_END:
        return SABOTEUR_KEEPS_DEAD_END if saboteur else 0
    if saboteur:
        return 0
    if card == CROSSROADS:
        return SEEKER_KEEPS_CROSSROADS
    return SEEKER_KEEPS_EASTWARD if card & WEST and card & EAST else SEEKER_KEEPS_PATH


def _weigh_map(mind: Mind, action: int) -> int:
    """A map is worth more the greater the doubt about its goal. Ruling out the middle one tells the least."""
    goal = action & TARGET_MASK
    chance = mind.chances[GOAL_ROWS + goal]
    return (SABOTEUR_MAP if mind.saboteur else SEEKER_MAP) * min(chance, 100 - chance) // 100 - (goal == 1)


def _weigh_tool(mind: Mind, action: int) -> int:
    """Break the other side's tools and repair one's own side's, the sooner the surer one is of the seat."""
    view, saboteur = mind.view, mind.saboteur
    breaking = action >> CARD_SHIFT < REPAIR
    tool, other = tool_and_seat(action & TARGET_MASK)
    if other == view.viewer:
        return _NEVER if breaking else SABOTEUR_SELF_REPAIR if saboteur else SEEKER_SELF_REPAIR
    sure = mind.chances[other] if breaking != saboteur else 100 - mind.chances[other]
    stuck = view.broken[other] & ~tool  # another broken tool keeps the seat from digging either way
    if not breaking:
        return (SABOTEUR_REPAIR if saboteur else SEEKER_REPAIR) * (sure - REPAIR_DOUBT) // (400 if stuck else 100)
    if saboteur:
        return SABOTEUR_BREAK * (sure - SABOTEUR_BREAK_DOUBT) // 100
    if (other - view.opener) % view.seats >= len(view.history):  # everybody gets a turn before being judged
        return _NEVER
    return SEEKER_BREAK * (sure - SEEKER_BREAK_DOUBT) // (200 if stuck else 100)


def _weigh_digging(mind: Mind, action: int) -> int:
    """Try a path or a rockfall. A seeker wants a better prospect, and a saboteur a worse one."""
    view, saboteur = mind.view, mind.saboteur
    card = action >> CARD_SHIFT
    cell = place_of(view, action)
    if card < DEAD_END:
        # Only a path that opens straight onto a goal turns it up. Any other that does so would have done it already.
        worth = 0
        for side, step in _SIDES:
            if card & side and cell + step in GOALS:
                goal = GOALS.index(cell + step)
                if mind.may_be_treasure(goal):
                    worth += _ALWAYS + _ALWAYS * mind.chances[GOAL_ROWS + goal] // 100
        if worth:
            return _NEVER if saboteur else worth
    elif card != ROCKFALL and not saboteur:
        return _NEVER
    gain = mind.imagine(cell, card) - mind.prospect
    worth = -gain if saboteur else gain + (SEEKER_STRIDE if gain > SMALL_GAIN else 0)
    if card == ROCKFALL:
        return worth
    if gain <= 0:  # a side branch or a dead end makes most sense near the tunnel's head
        head = min(view.sites[-1] >> SITE_SHIFT >> COLUMN_SHIFT, START_COLUMN + GOAL_DISTANCE)
        worth -= abs(head - (cell >> COLUMN_SHIFT)) * (SABOTEUR_LAG if saboteur else SEEKER_LAG)
    return worth + (SABOTEUR_BUSY if saboteur else 0)
