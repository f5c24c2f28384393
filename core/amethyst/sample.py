"""A whole game that fits what one seat knows."""

from steinreich.core.amethyst.cards import MAP, pile, saboteur_count, turned
from steinreich.core.amethyst.rules import Game
from steinreich.core.amethyst.table import GOALS
from steinreich.core.amethyst.view import DIGGING, OVER, View
from steinreich.core.rng import SEED_SIZE, Rng


def _others(name: str, known: "bytes | list[int]", rng: Rng) -> bytes:
    """A pile without the cards that are known to be elsewhere, shuffled."""
    cards = list(pile(name))
    for card in known:
        if card:
            cards.remove(card if card in cards else turned(card))
    rng.shuffle(cards)
    return bytes(cards)


def sample(view: View, rng: Rng) -> Game:
    """Other seats' totals, of which a view keeps nothing, are 0."""
    seats = view.seats
    game = Game(seats, view.options, bytes([rng.below(256) for _ in range(SEED_SIZE)]))
    game.seat, game.turns, game.round, game.phase = view.seat, view.turns, view.round, view.phase
    game.opener = view.opener
    game.table, game.sites, game.history = view.table.copy(), view.sites[:], view.history[:]
    game.broken = bytearray(view.broken)
    game.totals = bytearray(view.totals)

    game.saboteurs = view.saboteurs
    if view.phase == DIGGING:
        suspects = [seat for seat in range(seats) if seat != view.viewer]
        rng.shuffle(suspects)
        for seat in suspects[: saboteur_count(seats) - bool(view.saboteurs)]:
            game.saboteurs |= 1 << seat

    unseen = iter(_others("goals", view.goals, rng))
    game.goals = bytes([goal or next(unseen) for goal in view.goals])

    sizes = [len(hand) for hand in game.hands]
    for turn, play in enumerate(view.history):
        seat = (view.opener + turn) % seats
        sizes[seat] -= turn >= len(game.deck)
        if play >> 14 == MAP:
            game.seen[seat] |= 1 << GOALS.index(play & 0x3FFF)
    cards = _others("deck", list(view.hand) + [play >> 14 for play in view.history], rng)
    for seat, size in enumerate(sizes):
        if seat == view.viewer:
            game.hands[seat] = view.hand
        else:
            game.hands[seat], cards = cards[:size], cards[size:]
    game.deck = cards[: view.deck_size]

    gems = _others("gems", view.offer, rng)
    game.gems = gems[: view.gems_left]
    if view.phase != OVER:
        game.offer = view.offer or bytes(sorted(gems[view.gems_left :][: view.offer_size]))
    return game
