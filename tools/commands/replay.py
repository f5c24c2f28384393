"""`steinreich replay`: referees game records."""

import argparse
import json
import sys
from typing import Any

from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich.editions import load_edition
from steinreich.tools.records import id_of, notation, read_file, summarize
from steinreich.tools.typed import counted, listed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a record of any of the games")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")
    parser.add_argument("--edition", metavar="FILE", help="the edition for Steinreich records that name none")


def run(args: argparse.Namespace) -> int:
    """A bad record is reported, and the others are still refereed."""
    edition = None if args.edition is None else load_edition(args.edition)
    status, gap = 0, ""
    for path in args.files:
        try:
            game = read_file(path, edition)
        except UserError as error:
            print(f"steinreich: {error}", file=sys.stderr)
            status = 1
            continue
        if args.json:
            print(json.dumps({"file": path, **summarize(game)}), flush=True)
        else:
            print(f"{gap}{path}: {_headline(game)}", "", *notation(id_of(game)).describe(game), sep="\n", flush=True)
            gap = "\n"
    return status


def _headline(game: Any) -> str:
    result, turns = game.result(), counted(game.turns, "turn")
    if result is None:
        return f"{turns} played, all legal; seat {game.seat} is next"
    winners = listed(result.winners)
    verdict = f"seat {winners} wins" if len(result.winners) == 1 else f"seats {winners} share the win"
    return f"over after {turns}; {verdict} ({' to '.join(map(str, result.scores))})"
