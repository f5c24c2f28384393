"""`steinreich hint`: the computer's next Steinreich turn for each record."""

import argparse
import sys

from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.rng import SEED_SIZE, Rng, seed_from_number
from steinreich.core.steinreich.bot import think
from steinreich.core.steinreich.facts import FACTS
from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich.editions import load_edition
from steinreich.tools.games.steinreich.notation import turn_text
from steinreich.tools.records import id_of, read_file

_LEVELS = {"easy": EASY, "normal": NORMAL, "hard": HARD} | {str(n): level for n, level in enumerate(FACTS.ladder, 1)}
_CHOICES = f"easy, normal, hard, or a rung of the ladder from 1 to {len(FACTS.ladder)}"
_SEEDS = 256**SEED_SIZE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a Steinreich record that stops mid-game")
    parser.add_argument("--level", type=_level_name, default="hard", help=f"{_CHOICES} (default: %(default)s)")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="for the computer's dice (default: 0)")
    parser.add_argument("--edition", metavar="FILE", help="the edition for records that name none")


def _level_name(typed: str) -> str:
    name = typed.strip().lower().lstrip("0")
    if name not in _LEVELS:
        raise argparse.ArgumentTypeError(f"invalid choice: {typed!r}; choose {_CHOICES}")
    return name


def run(args: argparse.Namespace) -> int:
    """A bad record is reported, and the others still get their hints."""
    edition = None if args.edition is None else load_edition(args.edition)
    status = 0
    for path in args.files:
        try:
            print(_hint(path, edition, _LEVELS[args.level], args.seed), flush=True)
        except UserError as error:
            print(f"steinreich: {error}", file=sys.stderr)
            status = 1
    return status


def _hint(path: str, edition: bytes | None, level: int, seed: int) -> str:
    game = read_file(path, edition)
    if id_of(game) != "steinreich":
        raise UserError(f"{path}: hints are for Steinreich, and this is a record of {id_of(game)}")
    if game.result() is not None:
        raise UserError(f"{path}: the game is over, so there is no next turn")
    view = game.view(game.seat)
    thinking = think(view, level, Rng(seed_from_number(seed % _SEEDS)), lambda: False)
    return turn_text(view, next(filter(None, thinking)))
