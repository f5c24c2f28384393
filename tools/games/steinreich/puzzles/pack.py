"""The collection as the file on the flash, which core/steinreich/puzzle_layout.py describes."""

import struct
from itertools import compress

from steinreich.core.steinreich.puzzle_layout import MOST_SOLUTIONS, SOLUTION_SIZE
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.view import token_action
from steinreich.tools.games.steinreich.puzzles.collection import KINDS, Puzzle
from steinreich.tools.records import read_record


def _solution(game: Game, played: Game) -> bytes:
    """The one turn that leads from a game to another."""
    turn = played.latest()
    descent = game.square_action(played.companion(game.seat)) if turn.origin else 0
    on_square = turn.target in game.squares
    placement = game.square_action(turn.target) if on_square else token_action(turn.face, turn.target)
    return struct.pack("<BH", descent, placement)


def entry(puzzle: Puzzle) -> bytes:
    game = read_record(puzzle.record, puzzle.id)
    turns = [_solution(game, read_record(puzzle.record + turn, puzzle.id)) for turn in puzzle.solutions]
    solutions = b"".join(turns).ljust(MOST_SOLUTIONS * SOLUTION_SIZE, b"\0")
    return struct.pack("<bB", puzzle.value, len(turns)) + solutions + game.to_bytes()


def pack(puzzles: list[Puzzle]) -> bytes:
    entries = [entry(puzzle) for puzzle in puzzles]
    if len({len(data) for data in entries}) != 1:
        raise ValueError("the handheld finds a puzzle by its number, so all entries must be of one size")
    labels = [bytes.fromhex(puzzle.id) + bytes((puzzle.grade, KINDS.index(puzzle.kind))) for puzzle in puzzles]
    mask = bytes(len(set(column)) > 1 for column in zip(*entries, strict=True))
    parts = [*labels, entries[0], mask, *(bytes(compress(data, mask)) for data in entries)]
    return struct.pack("<HH", len(puzzles), len(mask)) + b"".join(parts)
