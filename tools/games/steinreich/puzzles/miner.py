"""Fills the collection from seeded self-play: `python -m steinreich.tools.games.steinreich.puzzles.miner`."""

import argparse
import hashlib
import inspect
import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from steinreich.core.steinreich.deal import lay_out
from steinreich.core.steinreich.layout import BLUE_CAVE, COLLECT, SAVE_VERSION
from steinreich.core.steinreich.puzzle_layout import ENDGAME, HAUL, ID_SIZE, SAFE
from steinreich.core.steinreich.puzzle_search import after
from steinreich.core.steinreich.rules import Game
from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich.editions.names import CAVES, amethyst_name
from steinreich.tools.games.steinreich.notation import turn_text
from steinreich.tools.games.steinreich.puzzles import collection, endgames, hauls, prospector, sieve
from steinreich.tools.games.steinreich.puzzles.collection import KINDS, Puzzle
from steinreich.tools.tournament.runtime import Call, on_micropython

Quotas = dict[int, tuple[int, int, int]]

# For each grade, how many puzzles of each of the KINDS.
QUOTAS: Quotas = {1: (20, 0, 7), 2: (10, 10, 7), 3: (8, 12, 7), 4: (8, 12, 7), 5: (9, 11, 7)}
_MOST_DEALS = 10_000
_TILE_LETTERS = "smt1357g"


def prospecting() -> AbstractContextManager[Call]:
    """The prospector, running on MicroPython."""
    parts = {part.__name__: inspect.getsource(part) for part in (sieve, hauls, endgames)}
    return on_micropython(prospector, parts)


def _record(position: Game, log: list[int]) -> str:
    """The mat, the deal and the turns that lead to a position."""
    lines = ["game: steinreich", f"edition: {position.options.hex()}"]
    parts = []
    for area, cave in enumerate(CAVES, BLUE_CAVE):
        tiles = bytes(position.dealt(square) for square in position.squares if position.area(square) == area)
        parts += [tiles, position.bag(area)]
        lines.append(f"{cave} cave: {''.join(_TILE_LETTERS[tile] for tile in tiles)}")
        lines.append(f"{cave} bag: {' '.join(map(amethyst_name, position.bag(area)))}")
    lines.append("")

    def as_dealt(items: bytearray) -> None:
        items[:] = parts.pop(0)

    game = Game.from_bytes(bytes([SAVE_VERSION]) + lay_out(position.options, as_dealt))
    turn = []
    for action in log:
        turn.append(action)
        if action == COLLECT:
            lines.append(turn_text(game, turn))
            game, turn = after(game, turn), []
    return "\n".join(lines) + "\n"


def as_puzzle(find: dict[str, Any]) -> Puzzle:
    """One of the prospector's finds, in the notation of records."""
    position = Game.from_bytes(bytes(find["save"]))
    kind, record = KINDS[find["kind"]], _record(position, find["log"])
    digest = hashlib.sha256(f"{kind}\n{record}".encode()).digest()
    solutions = sorted(turn_text(position, actions) for actions in find["solutions"])
    return Puzzle(digest[:ID_SIZE].hex(), kind, find["grade"], find["value"], record, solutions)


def _mixed(puzzles: list[Puzzle]) -> list[Puzzle]:
    """A grade's puzzles with each kind spread evenly, and those with the fewest turns on the mat first."""
    places = []
    for number, kind in enumerate(KINDS):
        alike = [puzzle for puzzle in puzzles if puzzle.kind == kind]
        alike.sort(key=lambda puzzle: (puzzle.record.count("\n"), puzzle.id))
        if number == ENDGAME:  # there the later position is the simpler one
            alike.reverse()
        places += [((i + 1) / len(alike), number, puzzle) for i, puzzle in enumerate(alike)]
    return [puzzle for *_, puzzle in sorted(places, key=lambda place: place[:2])]


def mine(call: Call, first_deal: int, quotas: Quotas) -> list[Puzzle]:
    """Play one deal after another until the quotas are full. A game gives one puzzle at most, of its rarest kind."""
    room = {(grade, kind): count for grade, counts in quotas.items() for kind, count in enumerate(counts)}
    found: list[Puzzle] = []
    for deal in range(first_deal, first_deal + _MOST_DEALS):
        kinds = [kind for kind in (HAUL, SAFE, ENDGAME) if any(room[grade, kind] for grade in quotas)]
        if not kinds:
            return [puzzle for grade in quotas for puzzle in _mixed([p for p in found if p.grade == grade])]
        finds = [find for find in call("prospect", deal, kinds) if room.get((find["grade"], find["kind"]))]
        if finds:
            find = max(finds, key=lambda find: (find["kind"], room[find["grade"], find["kind"]]))
            room[find["grade"], find["kind"]] -= 1
            found.append(as_puzzle(find))
            print(f"deal {deal}: {found[-1].kind}, grade {find['grade']}; {sum(room.values())} to go", file=sys.stderr)
    raise UserError(f"{_MOST_DEALS} deals did not fill the quotas")


def main() -> None:
    parser = argparse.ArgumentParser(description="Mine Steinreich's puzzles from self-play.")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="the first deal (default: 0)")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, default=collection.PATH)
    args = parser.parse_args()
    try:
        with prospecting() as call:
            args.output.write_text(collection.as_json(mine(call, args.seed, QUOTAS)), encoding="utf-8")
    except (UserError, OSError) as error:
        parser.exit(1, f"miner: {error}\n")


if __name__ == "__main__":
    main()
