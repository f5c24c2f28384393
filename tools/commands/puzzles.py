"""`steinreich puzzles`: lists the Steinreich puzzles that the handheld carries."""

import argparse
from itertools import groupby

from steinreich.tools.games.steinreich.puzzles import collection


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON list, with each record and its solutions")


def run(args: argparse.Namespace) -> int:
    puzzles = collection.load()
    if args.json:
        print(collection.as_json(puzzles), end="")
        return 0
    print("number  id      kind     grade")
    for grade, alike in groupby(puzzles, lambda puzzle: puzzle.grade):
        for number, puzzle in enumerate(alike, 1):
            print(f"{f'{grade}-{number}':8}{puzzle.id:8}{puzzle.kind:9}{grade}")
    print(f"{len(puzzles)} puzzles; --json adds their records and solutions")
    return 0
