"""Editions, positions and slow but plain reference answers for the computer player's tests."""

import random
from fractions import Fraction
from itertools import combinations

from steinreich.core.rng import Rng, seed_from_number
from steinreich.core.steinreich import bot
from steinreich.core.steinreich.layout import COLLECT, PLACED, RIM
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.scoring import worth
from steinreich.tools.games.steinreich.editions.edition import Edition
from steinreich.tools.games.steinreich.players import turn

EDITIONS = {
    "built-in": b"",
    # Fills the grid to its edges, with the dearest amethysts and the variable ones in other bags.
    "largest": Edition(
        (".ooooooooooooo.", *["oBBBBBBBBBBBBBo"] * 7, ".ooooooooooooo.", *["oGGo.......oRRo"] * 3, ".oo.........oo."),
        ((4, 4, 4, 9, 10, 10, 46, 4), (0, 0, 0, 2, 0, 0, 1, 3), (0, 0, 0, 1, 0, 0, 1, 4)),
        ((1, 50, 99, 99, 99, 99, 100, 103), (7, 99, 102), (99, 99, 99, 101)),
    ).to_bytes(),
    # Narrow, with a rim space inside the blue cave and a green cave in two parts.
    "odd": Edition(
        (".ooooo.", "oBBBBBo", "oBBoBBo", "oBBBBBo", ".ooooo.", "oGGoGGo", "oGGoGGo", ".ooooo.", "oRRRRRo", ".ooooo."),
        ((1, 1, 1, 3, 3, 2, 1, 2), (0, 0, 0, 4, 1, 1, 1, 1), (0, 0, 0, 1, 1, 1, 1, 1)),
        ((4, 100, 103), (8, 101), (10, 102)),
    ).to_bytes(),
}


def dice(seed=0):
    return Rng(seed_from_number(seed))


def choose(view, level, seed=0):
    return list(bot.think(view, level, dice(seed), lambda: False))[-1]


def played(position, actions):
    position = position.copy()
    for action in actions:
        position.apply(action)
    return position


def games(deal, edition=b"", players=("easy", "normal")):
    """The game before each of its 32 turns, and at its end."""
    game, rng = Game(2, edition, seed_from_number(deal)), dice(deal)
    history = [game]
    while game.seat >= 0:
        game = played(game, turn(players[(game.turns + deal) % 2], game.view(game.seat), rng))
        history.append(game)
    return history


def dawdling(deal, edition=b""):
    """Like `games`, but at random, and each companion stops at a random level: descents stay open to the end."""
    chance = random.Random(deal)
    history = [Game(2, edition, seed_from_number(deal))]
    stops = [chance.choice((0, 1, 2, 2, 3)) for _ in range(2)]
    while (game := history[-1].copy()).seat >= 0:
        while game.step() != PLACED:
            legal = game.legal()
            tokens = [action for action in legal if game.area(game.action_cell(action)) == RIM]
            stopped = game.area(game.companion(game.seat)) >= stops[game.seat]
            game.apply(chance.choice(tokens if tokens and stopped else legal))
        history.append(played(game, [COLLECT]))
    return history


def all_turns(position):
    """Every legal turn, with every choice of gems to leave, as (actions, position after)."""
    for action in position.possible():
        after = played(position, [action])
        if after.step() != PLACED:
            yield from (([action, *rest], end) for rest, end in all_turns(after))
            continue
        ready = [after.square_action(square) for square in after.ready()]
        for size in range(len(ready) + 1):
            for left in combinations(ready, size):
                yield [action, *left, COLLECT], played(after, [*left, COLLECT])


def expected_lead(view, seat):
    """Each amethyst that the view does not name is equally likely to be any of its bag's other unnamed ones."""
    unseen = {cave: list(view.bag(cave)) for cave in (1, 2, 3)}
    for cave, name in view.amethysts(0) + view.amethysts(1):
        if name:
            unseen[cave].remove(name)
    scores = [Fraction(view.open_score(holder)) for holder in (0, 1)]
    for holder in (0, 1):
        for cave, name in view.amethysts(holder):
            names = [name] if name else unseen[cave]
            scores[holder] += Fraction(sum(worth(view, holder, name) for name in names), len(names))
    return scores[seat] - scores[1 - seat]


def minimax(view, seat, floor=None):
    """A seat's expected lead after best play to the end, or any value up to `floor` if it is no more than that."""
    if view.seat < 0:
        return expected_lead(view, seat)
    best = None
    for _, after in all_turns(view):
        if view.seat == seat:
            lead = minimax(after, seat, best)
            best = lead if best is None else max(best, lead)
        else:
            lead = minimax(after, seat)
            best = lead if best is None else min(best, lead)
            if floor is not None and best <= floor:
                break
    return best
