"""Plays a game and finds the puzzles in it. This module runs on MicroPython, where viper makes it far quicker.

A position is a puzzle only if its few best turns stay the same however the task is read: docs/puzzles.md says how.
"""

from steinreich.core.game import EASY, NORMAL
from steinreich.core.rng import Rng, seed_from_number
from steinreich.core.steinreich.layout import (
    COLLECT,
    TURNS_IN_ALL,
)
from steinreich.core.steinreich.puzzle_layout import ENDGAME, GRADES, HAUL, SAFE
from steinreich.core.steinreich.puzzle_search import after
from steinreich.core.steinreich.rules import Game
from steinreich.tools.device import matches
from steinreich.tools.games.steinreich.puzzles.endgames import LONGEST_ENDGAME, close_ending, find_endgame
from steinreich.tools.games.steinreich.puzzles.hauls import find_haul, find_safe, geodes_gone
from steinreich.tools.games.steinreich.puzzles.sieve import Unfit, demand

_MIDDLE_GAME = 12  # before this turn, too few squares are empty to put the geodes out of reach


def prospect(deal: int, kinds: list[int]) -> list[dict[str, object]]:
    """The puzzles of these kinds in a game between two easy players or, for an odd deal, two normal ones."""
    _, log = matches.play("steinreich", [NORMAL if deal % 2 else EASY] * 2, [], deal)
    start = Game(2, b"", seed_from_number(deal))
    game = start.copy()
    ending = after(game, log)
    found = []
    for played, action in enumerate(log, 1):
        game.apply(action)
        left = TURNS_IN_ALL - game.turns
        if action != COLLECT or not left:
            continue
        for kind in kinds:
            if (kind == ENDGAME) != (left <= LONGEST_ENDGAME):
                continue
            try:
                position = game
                if kind == SAFE:
                    demand(game.turns >= _MIDDLE_GAME)
                    position = geodes_gone(start, log[:played], game)
                elif kind == ENDGAME:
                    position = close_ending(game, ending, Rng(seed_from_number(deal + played)))
                difficulty, value, solutions = {HAUL: find_haul, SAFE: find_safe, ENDGAME: find_endgame}[kind](position)
            except Unfit:
                continue
            found.append(
                {
                    "kind": kind,
                    "grade": min(GRADES, 1 + difficulty),
                    "value": value,
                    "solutions": sorted(solutions),
                    "save": list(position.to_bytes()),
                    "log": log[:played],
                }
            )
    return found
