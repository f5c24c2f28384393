"""A model of a small child at Labyrinth, and games against it. This module also runs on MicroPython.

The model is a guess: no child has been measured. It uses the handheld as it invites one to. It tries a few shifts at
random and looks at the paths that light up. It plans nothing, and shares no code with the computer player.
"""

from steinreich.core.labyrinth.layout import COIN, SIDE, WALK
from steinreich.core.labyrinth.rules import Game
from steinreich.core.labyrinth.view import Position, View
from steinreich.core.rng import Rng, seed_from_number
from steinreich.tools.device import matches

_WANDERS = 3  # one walk in so many that can reach no goal ends just anywhere


def child(view: View, rng: Rng, tries: int) -> list[int]:
    """Take the first of `tries` shifts that lights a goal. Failing that, keep the last one and walk towards a goal."""
    legal, seat = view.legal(), view.seat
    shift = legal[rng.below(len(legal))]
    if view.step == COIN:
        return [shift]
    trial = Position(view)
    trial.shift(shift)
    goals = [trial.place_of(card) for card in view.wanted[seat]] or [view.home(seat)]
    lit = trial.reachable()
    steps, cell = min((_steps(cell, goal), cell) for cell in lit for goal in goals)
    if steps and tries > 1:
        return child(view, rng, tries - 1)
    if steps and not rng.below(_WANDERS):
        cell = lit[rng.below(len(lit))]
    return [shift, WALK + cell]


def _steps(cell: int, goal: int) -> int:
    """The spare counts as lying below the board, where no walk can end."""
    return abs(cell // SIDE - goal // SIDE) + abs(cell % SIDE - goal % SIDE)


def against_child(level: int, tries: int, options: list[int], deal: int) -> list[list[int]]:
    """A game between the model in seat 0 and a computer: the winners, and each seat's turns and treasures."""
    game = Game(2, bytes(options), seed_from_number(deal))
    turns = [0, 0]

    def decide(view: View, rng: Rng) -> list[int]:
        if view.left[view.seat]:  # the way home does not count
            turns[view.seat] += 1
        return matches.decide("labyrinth", level, view, rng) if view.seat else child(view, rng, tries)

    matches.play_out(game, deal, decide)
    result = game.result()
    return [result.winners if result else [], turns, [len(game.found(seat)) for seat in (0, 1)]]


def play(game_id: str, levels: list[int], options: list[int], deal: int) -> list[list[int]]:
    """A game among computers, so that one interpreter serves the whole tournament."""
    return matches.play(game_id, levels, options, deal)
