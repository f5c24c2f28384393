"""A whole game that fits what one seat knows."""

from steinreich.core.amethyst.cards import card_and_place, saboteur_count, turned
from steinreich.core.amethyst.deal import pile
from steinreich.core.amethyst.layout import DIGGING, MAP, OVER
from steinreich.core.amethyst.rules import Game
from steinreich.core.amethyst.table import GOALS
from steinreich.core.amethyst.view import View
from steinreich.core.rng import SEED_SIZE, Rng


def sample(view: View, rng: Rng) -> Game:
    """Make up what the view lacks. Other seats' totals, of which a view keeps nothing, are 0."""
    game = Game(view.seats, view.options, bytes([rng.below(256) for _ in range(SEED_SIZE)]))
    game.seat, game.turns, game.round, game.phase = view.seat, view.turns, view.round, view.phase
    game.opener, game.claims = view.opener, view.claims
    game.table, game.sites, game.history = view.table.copy(), view.sites[:], view.history[:]
    game.broken = bytearray(view.broken)
    game.totals = bytearray(view.totals)
    _guess_roles(game, view, rng)
    _guess_goals(game, view, rng)
    _guess_cards(game, view, rng)
    _guess_gems(game, view, rng)
    return game


def _guess_roles(game: Game, view: View, rng: Rng) -> None:
    game.saboteurs = view.saboteurs
    if view.phase == DIGGING:
        suspects = [seat for seat in range(view.seats) if seat != view.viewer]
        rng.shuffle(suspects)
        for seat in suspects[: saboteur_count(view.seats) - bool(view.saboteurs)]:
            game.saboteurs |= 1 << seat


def _guess_goals(game: Game, view: View, rng: Rng) -> None:
    """Who has looked at which goal is public, and only what they saw is not."""
    unseen = iter(_others("goals", view.goals, rng))
    game.goals = bytes([goal or next(unseen) for goal in view.goals])
    for turn, (card, place) in enumerate(map(card_and_place, view.history)):
        if card == MAP:
            game.seen[view.seat_at(turn)] |= 1 << GOALS.index(place)


def _guess_cards(game: Game, view: View, rng: Rng) -> None:
    """`game` still has the hands and the deck of a new deal. Each turn after that deck ran out has shrunk a hand."""
    sizes = [len(hand) for hand in game.hands]
    for turn in range(len(game.deck), len(view.history)):
        sizes[view.seat_at(turn)] -= 1
    played = [card for card, _ in map(card_and_place, view.history)]
    cards = _others("deck", list(view.hand) + played, rng)
    for seat, size in enumerate(sizes):
        if seat == view.viewer:
            game.hands[seat] = view.hand
        else:
            game.hands[seat], cards = cards[:size], cards[size:]
    game.deck = cards[: view.deck_size]


def _guess_gems(game: Game, view: View, rng: Rng) -> None:
    gems = _others("gems", view.offer, rng)
    game.gems = gems[: view.gems_left]
    if view.phase != OVER:
        game.offer = view.offer or bytes(sorted(gems[view.gems_left :][: view.offer_size]))


def _others(name: str, known: "bytes | list[int]", rng: Rng) -> bytes:
    """A pile without the cards that are known to be elsewhere, shuffled. A 0 among those stands for no card."""
    cards = list(pile(name))
    for card in known:
        if card:
            cards.remove(card if card in cards else turned(card))
    rng.shuffle(cards)
    return bytes(cards)
