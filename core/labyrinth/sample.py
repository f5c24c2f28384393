"""A whole game that fits a view, with everything that the view hides drawn at random."""

from steinreich.core.labyrinth import deal, maze
from steinreich.core.labyrinth.rules import COINS, DAY_TREASURES, GLOW, TREASURES, Game, View
from steinreich.core.rng import Rng


def sample(view: View, rng: Rng) -> Game:
    game = Game(view.seats, view.options, bytes(16))
    game.seat, game.turns, game.step, game.barred = view.seat, view.turns, view.step, view.barred
    game.night, game.coin, game.last = view.night, view.coin, bytearray(view.last)
    game.paths, game.treasures, game.pawns = view.paths[:], view.treasures[:], view.pawns[:]
    game.coins = deal.shuffled(rng, COINS)
    if not view.night:
        _hide_night_treasures(game, rng)
    day, night = [], []
    for seat in range(view.seats):
        for card in view.found[seat]:
            game.taken[card] = 1
        known = view.found[seat] + (b"" if view.night else view.wanted[seat]) + view.night_cards[seat]
        day.append([card for card in known if card <= DAY_TREASURES])
        night.append([card for card in known if card > DAY_TREASURES])
    each = len(game.dealt(0, 0))
    game.deck = _fill(day, each, range(1, DAY_TREASURES + 1), rng)
    game.deck += _fill(night, each if view.variant == GLOW else 0, range(DAY_TREASURES + 1, TREASURES + 1), rng)
    return game


def _fill(known: list[list[int]], each: int, cards: range, rng: Rng) -> bytearray:
    """A deck in which each seat's run begins with its known cards."""
    unseen = [card for card in deal.shuffled(rng, cards) if not any(card in run for run in known)]
    deck = []
    for run in known:
        deck += run + [unseen.pop() for _ in range(each - len(run))]
    return bytearray(deck + unseen)


def _hide_night_treasures(game: Game, rng: Rng) -> None:
    places = deal.shuffled(rng, range(maze.SPARE + 1))
    plain = [place for place in places if not game.treasures[place] and not deal.is_fixed(place)]
    for shape, count, first in deal.LOOSE:
        if first > DAY_TREASURES:
            lies = [maze.turned(shape, quarters) for quarters in range(4)]
            fitting = [place for place in plain if game.paths[place] in lies and not game.treasures[place]]
            for i in range(count):
                game.treasures[fitting[i]] = first + i
