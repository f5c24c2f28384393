"""A whole game that fits a view, with everything that the view hides drawn at random."""

from steinreich.core.labyrinth import deal, maze
from steinreich.core.labyrinth.layout import BY_DAY, BY_NIGHT, DAY_TREASURES, PLACES, QUARTERS, TREASURES
from steinreich.core.labyrinth.rules import Game
from steinreich.core.labyrinth.score import is_night_card
from steinreich.core.labyrinth.view import View
from steinreich.core.rng import Rng


def sample(view: View, rng: Rng) -> Game:
    game = Game(view.seats, view.options, bytes(16))
    game.seat, game.turns, game.step, game.barred = view.seat, view.turns, view.step, view.barred
    game.night, game.coin = view.night, view.coin
    game.walker, game.walk_start, game.walk_find = view.walker, view.walk_start, view.walk_find
    game.paths, game.treasures, game.pawns = view.paths[:], view.treasures[:], view.pawns[:]
    game.coins = deal.shuffled(rng, deal.COINS)
    if not view.night:
        _hide_night_treasures(game, rng)
    day, night = [], []
    for seat in range(view.seats):
        for card in view.found[seat]:
            game.taken[card] = 1
        known = view.found[seat] + (b"" if view.night else view.wanted[seat]) + view.night_cards[seat]
        day.append([card for card in known if not is_night_card(card)])
        night.append([card for card in known if is_night_card(card)])
    each_by_day, each_by_night = len(game.dealt(0, BY_DAY)), len(game.dealt(0, BY_NIGHT))
    game.deck = _fill(day, each_by_day, range(1, DAY_TREASURES + 1), rng)
    game.deck += _fill(night, each_by_night, range(DAY_TREASURES + 1, TREASURES + 1), rng)
    return game


def _fill(known: list[list[int]], each: int, cards: range, rng: Rng) -> bytearray:
    """A deck in which each seat's run begins with its known cards."""
    unseen = [card for card in deal.shuffled(rng, cards) if not any(card in run for run in known)]
    deck = []
    for run in known:
        deck += run + [unseen.pop() for _ in range(each - len(run))]
    return bytearray(deck + unseen)


def _hide_night_treasures(game: Game, rng: Rng) -> None:
    places = deal.shuffled(rng, range(PLACES))
    plain = [place for place in places if not game.treasures[place] and not deal.is_fixed(place)]
    for shape, count, first in deal.LOOSE:
        if is_night_card(first):
            lies = [maze.turned(shape, quarters) for quarters in range(QUARTERS)]
            fitting = [place for place in plain if game.paths[place] in lies and not game.treasures[place]]
            for i in range(count):
                game.treasures[fitting[i]] = first + i
