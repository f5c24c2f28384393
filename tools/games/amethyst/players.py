"""The rounds that the tournament plays. This runs on CPython and on MicroPython, where it is far quicker.

A player is a level of the computer, RANDOM or REFERENCE.
"""

from steinreich.core.amethyst import tunnel
from steinreich.core.amethyst.bot_mind import Mind
from steinreich.core.amethyst.cards import action_for, card_and_place, card_of, is_path, tool_and_seat
from steinreich.core.amethyst.layout import (
    BREAK,
    DIGGING,
    DISCARD,
    FACE_DOWN,
    REPAIR,
    SAYS_NOTHING,
    TABLE_TALK,
    TREASURE,
    UNKNOWN,
)
from steinreich.core.amethyst.rules import Game
from steinreich.core.amethyst.table import GOALS, treasure_reached
from steinreich.core.amethyst.view import place_of, plays
from steinreich.core.rng import seed_from_number
from steinreich.tools.device.matches import decide, play_out
from steinreich.tools.games.amethyst import reference

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.core.amethyst.view import View
    from steinreich.core.rng import Rng

REFERENCE = -2  # the hard computer of release cc4ab9a
TRIAL_SEATS = 5


def choose(player: int, view: "View", rng: "Rng") -> list[int]:
    if player == REFERENCE:
        return [SAYS_NOTHING if view.claiming else reference.dig(view, rng)]
    return decide("amethyst", player, view, rng)


def _deal(deal: int, seats: int, talk: bool = False) -> Game:
    return Game(seats, bytes((deal % seats, 1, TABLE_TALK if talk else 0)), seed_from_number(deal))


def _dig(game: Game, deal: int, player: "Callable[[View, Rng], list[int]]") -> None:
    play_out(game, deal, player, enough=lambda: game.phase != DIGGING)


def _side(game: Game, saboteurs: bool) -> list[int]:
    return [seat for seat in range(game.seats) if game.view(seat).is_saboteur(seat) == saboteurs]


def seekers_win(deal: int, seekers: int, saboteurs: int, seats: int = TRIAL_SEATS, talk: bool = False) -> bool:
    """Play one round with a player for each side."""
    game = _deal(deal, seats, talk)
    _dig(game, deal, lambda view, rng: choose(saboteurs if view.saboteurs else seekers, view, rng))
    return treasure_reached(game.table)


def hopeful_plays(game: Game) -> list[int]:
    """The deciding seat's paths that, by the rules, turn up a goal which for all it has seen may be the treasure."""
    view = game.view(game.seat)
    hope = TREASURE if TREASURE in list(view.goals) else UNKNOWN
    hopes = [cell for cell, goal in zip(GOALS, view.goals) if goal == hope]
    found = []
    for card in set(view.hand):
        for action in plays(view, card) if is_path(card) else ():
            table = view.table.copy()
            table[place_of(view, action)] = card_of(action)
            tunnel.follow(table, game.goals)
            if any(table[cell] != FACE_DOWN for cell in hopes):
                found.append(action)
    return found


def finishing(deal: int, player: int) -> list[list[int]]:
    """For the seekers and then the saboteurs: how often they made a hopeful play, and how often they could."""
    game = _deal(deal, TRIAL_SEATS)
    counts = [[0, 0], [0, 0]]

    def watched(view: "View", rng: "Rng") -> list[int]:
        actions = choose(player, view, rng)
        hopeful = hopeful_plays(game)
        if hopeful:
            count = counts[bool(view.saboteurs)]
            count[0] += actions[0] in hopeful
            count[1] += 1
        return actions

    _dig(game, deal, watched)
    return counts


def suspects(player: int, view: "View") -> list[bool]:
    """For each seat, whether a seeker thinks it more likely a saboteur than not."""
    if player == REFERENCE:
        return reference.suspects(view)
    mind = Mind(view)
    for _ in mind.study():
        pass
    return [chance > 50 for chance in mind.chances[: view.seats]]


def _is_break(card: int) -> bool:
    return BREAK < card < REPAIR


def _attacked(game: Game, victim: int, since: int = 0) -> bool:
    """Whether a seeker has broken a seat's tool, from a turn of the round on."""
    view = game.view(victim)
    seekers = _side(game, False)
    for turn, (card, place) in enumerate(map(card_and_place, view.history)):
        if turn >= since and _is_break(card) and tool_and_seat(place)[1] == victim and view.seat_at(turn) in seekers:
            return True
    return False


def discarder(deal: int, seekers: int) -> list[bool]:
    """One saboteur only discards, and the other is the REFERENCE.

    Returns whether most seekers suspected the first at their last turn, whether one broke its tool, and whether two
    seekers suspected the third.
    """
    game = _deal(deal, TRIAL_SEATS)
    quiet = _side(game, True)[deal % 2]
    last_views = {}

    def player(view: "View", rng: "Rng") -> list[int]:
        if view.seat == quiet:
            return [action_for(view.hand[0], DISCARD)]
        if view.saboteurs:
            return choose(REFERENCE, view, rng)
        last_views[view.seat] = view
        return choose(seekers, view, rng)

    _dig(game, deal, player)
    opinions = [suspects(seekers, view) for view in last_views.values()]
    accused = [sum(opinion[seat] for opinion in opinions) >= 2 for seat in range(game.seats)]
    return [accused[quiet], _attacked(game, quiet), any(accused[seat] for seat in last_views)]


def hunch(deal: int, seekers: int) -> bool | None:
    """The first seeker who can, breaks a real saboteur's tool, evidence or none. The saboteurs are the REFERENCE.

    Returns whether a seeker broke that seeker's tool afterwards, or None if no seeker ever could.
    """
    game = _deal(deal, TRIAL_SEATS)
    target = _side(game, True)[deal % 2]
    attack = []  # its seat and its turn, once it has happened

    def player(view: "View", rng: "Rng") -> list[int]:
        if not view.saboteurs and not attack:
            for action in view.legal():
                is_play = action != action_for(card_of(action), DISCARD)
                if is_play and _is_break(card_of(action)) and tool_and_seat(place_of(view, action))[1] == target:
                    attack.extend((view.seat, len(view.history)))
                    return [action]
        return choose(REFERENCE if view.saboteurs else seekers, view, rng)

    _dig(game, deal, player)
    return _attacked(game, attack[0], attack[1]) if attack else None
