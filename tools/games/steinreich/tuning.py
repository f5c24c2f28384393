"""Fits the Steinreich search's weights by self-play: `python -m steinreich.tools.tournament.steinreich_tuning`.

Each round plays quick games with the weights so far, and fits new ones by least squares, so that a position's rating
predicts those that follow it and, in the end, the score (temporal-difference learning).
"""

import argparse
import random
import re
from array import array
from pathlib import Path

import numpy as np

from steinreich.core.game import TABLE
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich import bot, bot_board, bot_native, bot_tables
from steinreich.core.steinreich import bot_layout as at
from steinreich.core.steinreich.layout import COLLECT, TURNS_IN_ALL
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.view import View
from steinreich.tools.games.steinreich import players, tables
from steinreich.tools.tournament.runtime import on_micropython

_QUICK_NODES = 8000  # a turn
_STRAY_TURNS = 0.2  # the share played by a weaker player, so that poor positions get their ratings too
_TRACE = 0.5  # how much of a position's target comes from beyond the next position
_SWEEPS = 12
_INERTIA = 0.05  # holds the weights of rare patterns near what they were


def features(view: View) -> tuple[float, np.ndarray]:
    """For the seat that has just moved: its lead, and the points that one step of each weight adds to its rating."""
    words = array("I", bytes(4 * at.END))
    board = bot_board.lay_out(view, words)
    bot_board.count(view, board, words)
    seats = (view.turns - 1) % 2, view.turns % 2
    lead = (bot_native.margin(board, words, seats[0]) - at.EVEN) / at.POINT
    row = np.zeros(tables.SIZE, np.float32)
    if view.turns == TURNS_IN_ALL:
        return lead, row
    bot_board.appraise(board, words)
    levels = [view.area(view.companion(seat)) for seat in seats]
    row[tables.LEVELS + 4 * levels[0] + levels[1]] = 1 / tables.LEVEL_UNIT
    for cell in view.squares:
        spot = cell + at.PAD
        if board[spot] & at.HERE:
            stages, classes = [], []
            for seat, level in zip(seats, levels, strict=True):
                mask = board[at.MASKS + seat * at.PLANE + spot]
                stages.append(min(max(view.area(cell) - level, 0), 2) if mask == at.UNMASKED else tables.SEES)
                classes.append(bot_tables.TABLES[board[at.TOOLS + spot] & mask])
            if classes[0] < (tables.TWO_TOOLS if stages[0] == tables.SEES else tables.THREE_TOOLS):  # else it was left
                row[tables.weight_index(*stages, *classes)] += board[at.STAKES + board[spot]] / 8 / tables.TILE_UNIT
    return lead, row


def quick_sources(weights: np.ndarray) -> dict[str, str]:
    """The modules that make the hard level a quick player with these weights."""
    source = Path(bot.__file__).read_text(encoding="utf-8")
    return {
        bot.__name__: re.sub(r"_BUDGET = const\(\w+\)", f"_BUDGET = const({_QUICK_NODES})", source),
        bot_tables.__name__: tables.source(tables.tables(weights.tolist())),
    }


def improve(weights: np.ndarray, deals: range) -> tuple[np.ndarray, float]:
    """One round: the new weights, and the points by which their ratings typically miss their targets."""
    leads = np.zeros((len(deals), TURNS_IN_ALL))  # after each turn
    rows = np.zeros((len(deals), TURNS_IN_ALL, tables.SIZE), np.float32)
    sound = np.zeros((len(deals), TURNS_IN_ALL), bool)
    with on_micropython(players, quick_sources(weights)) as call:
        for n, deal in enumerate(deals):
            dice = random.Random(deal)
            seating = [dice.choice(("normal", "random")) if dice.random() < _STRAY_TURNS else "hard" for _ in rows[n]]
            sound[n] = [player == "hard" for player in seating]
            view = Game(2, b"", seed_from_number(deal)).view(TABLE)
            for action in call("play", seating, deal)[2]:
                view.apply(action)
                if action == COLLECT:
                    leads[n, view.turns - 1], rows[n, view.turns - 1] = features(view)
    lessons = np.roll(sound, -1, axis=1)  # a position teaches only if the reply to it was sound
    lessons[:, -1] = False
    inputs = rows[lessons]
    inverse = np.linalg.inv((inputs.T @ inputs).astype(float) + _INERTIA * np.eye(tables.SIZE))
    fitted, misses = weights, leads
    for _ in range(_SWEEPS):
        ratings = leads + rows @ fitted.astype(np.float32)
        targets = ratings.copy()
        for turn in reversed(range(TURNS_IN_ALL - 1)):
            following = (1 - _TRACE) * ratings[:, turn + 1] + _TRACE * targets[:, turn + 1]
            targets[:, turn] = np.where(lessons[:, turn], -following, ratings[:, turn])
        fitted = inverse @ (inputs.T @ (targets - leads)[lessons].astype(np.float32) + _INERTIA * weights)
        misses = (targets - ratings)[lessons]
    return fitted, float(np.sqrt(np.mean(misses**2)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the Steinreich search's weights by self-play.")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=1500, help="in a round (default: %(default)s)")
    parser.add_argument("--afresh", action="store_true", help="start from nothing, not from the present weights")
    parser.add_argument("-o", "--output", type=Path, default=tables.module_path(), help="default: the module itself")
    args = parser.parse_args()
    if args.rounds < 1 or args.games < 1:
        parser.error("--rounds and --games must be at least 1")
    weights = (np.array(list(bot_tables.TABLES), float) - tables.NEUTRAL) * (not args.afresh)
    for n in range(args.rounds):
        weights, miss = improve(weights, range(n * args.games, (n + 1) * args.games))
        args.output.write_text(tables.source(tables.tables(weights.tolist())), encoding="utf-8")
        print(f"round {n + 1}: ratings miss by {miss:.2f} points; wrote {args.output}", flush=True)
