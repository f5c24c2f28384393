"""Steinreich's yardstick opponents and whole games. This module also runs on MicroPython.

The opponents use the rules alone, nothing of the computer player's search.
"""

import binascii
import random
import time
from array import array

from steinreich.core.game import HARD, TABLE
from steinreich.core.rng import Rng, seed_from_number
from steinreich.core.steinreich.bot import deepen, think
from steinreich.core.steinreich.bot_layout import END, EXACT, HORIZON, NODES
from steinreich.core.steinreich.facts import FACTS
from steinreich.core.steinreich.layout import BLUE_CAVE, CELESTITES, COLLECT, EMPTY, FACES, GEODE, PLACED, RIM
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.view import POINTS, View, face_token, token_action
from steinreich.tools.device.matches import play_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LEVELS = ("easy", "normal", "hard")
RUNGS = tuple(f"rung {n + 1}" for n in range(len(FACTS.ladder)))
PATIENT = "patient"  # hard with more nodes. The tournament supplies it, as a module of this name

_DRAW_WORTH = (0, 5, 10, 13)  # by cave. A celestite set draws from the blue bag, like a blue geode
_DESCENT_COST = 2
_NO_LIMIT = 10_000
_taken = bytearray(256)


def _rims(view: View) -> list[int]:
    return [cell for cell in range(view.width * view.height()) if view.area(cell) == RIM]


def _points(view: View, cell: int, tool: int) -> int:
    """What placing a tool or the companion on a cell would take."""
    squares = _taken[: view.collectable(_taken, cell, tool)]
    if view.area(cell) != RIM and view.piece(cell) != EMPTY:
        squares.append(cell)
    return _worth(view, squares) if squares else 0


def _worth(view: View, squares: bytearray) -> int:
    points = 0
    held = view.collection(view.seat)[:CELESTITES]
    sets = min(held)
    for square in squares:
        kind = view.piece(square)
        points += _DRAW_WORTH[view.area(square)] if kind == GEODE else POINTS[kind]
        if kind < CELESTITES:
            held[kind] += 1
    return points + (min(held) - sets) * _DRAW_WORTH[BLUE_CAVE]


def _turns(view: View, rims: list[int]) -> "Iterator[tuple[int, list[int]]]":
    """Each turn that collects all it can, with its points. A tool comes from the more plentiful of its tokens."""
    hand = view.hand(view.seat)
    for tool, faces in enumerate(((0, 5), (1, 2), (3, 4))):
        face = max(faces, key=lambda face: hand[face_token(face)])
        for cell in rims if hand[face_token(face)] else ():
            if view.piece(cell) == EMPTY:
                yield _points(view, cell, tool), [token_action(face, cell), COLLECT]
    for square in view.landings():
        action = view.square_action(square)
        if not view.companion(view.seat):
            yield _points(view, square, 0), [action, COLLECT]
            continue
        descended = view.copy()
        descended.apply(action)
        crystal = int(view.piece(square) != EMPTY)
        for points, actions in _turns(descended, rims):
            yield points + crystal - _DESCENT_COST, [action] + actions


def _best_reply(view: View, actions: list[int], rims: list[int], limit: int) -> int:
    """The most points that the other seat can take next, or any number that it can take above `limit`."""
    view = view.copy()
    for action in actions:
        view.apply(action)
    best = 0
    for points, _ in _turns(view, rims) if view.seat != TABLE else ():
        best = max(best, points)
        if best > limit:
            break
    return best


def yardstick(view: View, plies: int, rng: Rng) -> list[int]:
    """The turn with the most points now or, with two plies, the most less the best reply. Chance breaks ties."""
    rims = _rims(view)
    turns = list(_turns(view, rims))
    rng.shuffle(turns)
    best, choice = -_NO_LIMIT, []
    for points, _, actions in sorted(((points, n, actions) for n, (points, actions) in enumerate(turns)), reverse=True):
        if points <= best:
            break
        if plies == 2:
            points -= _best_reply(view, actions, rims, points - best - 1)
        if points > best:
            best, choice = points, actions
    return choice


def turn(player: str, view: View, rng: Rng) -> list[int]:
    """A player is one of the LEVELS or RUNGS, PATIENT, "greedy", "two-ply" or "random"."""
    if player == PATIENT:
        return list(__import__(PATIENT).think(view, HARD, rng, lambda: False))[-1]
    if player in LEVELS or player in RUNGS:
        level = LEVELS.index(player) if player in LEVELS else FACTS.ladder[RUNGS.index(player)]
        return list(think(view, level, rng, lambda: False))[-1] or []
    if player != "random":
        return yardstick(view, {"greedy": 1, "two-ply": 2}[player], rng)
    view = view.copy()
    actions = []
    while view.step() != PLACED:
        legal = view.legal()
        actions.append(legal[rng.below(len(legal))])
        view.apply(actions[-1])
    return actions + [COLLECT]


def play(players: list[str], deal: int, edition: str = "") -> list[list[int]]:
    """A game's winners, scores and actions. The `players`, two or more, take the turns in turn. `edition` is in hex."""
    game = Game(2, binascii.unhexlify(edition), seed_from_number(deal))
    log = play_out(game, deal, lambda view, rng: turn(players[view.turns % len(players)], view, rng))
    result = game.result()
    assert result
    return [result.winners, result.scores, log]


def next_turn(player: str, state: str, seed: int) -> list[int]:
    """A player's turn in a game whose bytes are given in hex."""
    game = Game.from_bytes(binascii.unhexlify(state))
    return turn(player, game.view(game.seat), Rng(seed_from_number(seed)))


def roll_out(state: str, seed: int) -> list[int]:
    """The winners after uniformly random descents and placements. Trying actions is quicker than listing them."""
    game = Game.from_bytes(binascii.unhexlify(state))
    random.seed(seed)
    rims, squares = _rims(game), len(game.squares)
    while game.seat != TABLE:
        pick = random.randrange(squares + FACES * len(rims)) - squares
        try:
            game.apply(-pick if pick < 0 else token_action(pick % FACES, rims[pick // FACES]))
        except ValueError:
            continue
        if game.step() == PLACED:
            game.apply(COLLECT)
    result = game.result()
    return result.winners if result else []


def effort(state: str, repeats: int, level: int = HARD) -> list[int]:
    """A turn's nodes, the turns it looked ahead, 1 if it went on to the exact pass, and each slice's µs.

    Every repeat does the same work, so the least time that each slice took is the one least disturbed.
    """
    game = Game.from_bytes(binascii.unhexlify(state))
    clock = time.ticks_us  # pyright: ignore[reportAttributeAccessIssue]
    runs, words = [], array("I")
    for _ in range(repeats):
        rng = Rng(seed_from_number(0))
        marks = [clock()]
        words = array("I", bytearray(4 * END))
        for _ in deepen(game.view(game.seat), level, rng, lambda: False, words):
            marks.append(clock())
        marks.append(clock())
        runs.append([marks[n + 1] - marks[n] for n in range(len(marks) - 1)])
    slices = [min(run[n] for run in runs) for n in range(len(runs[0]))]
    return [words[NODES], words[HORIZON] - game.turns, words[EXACT]] + slices
