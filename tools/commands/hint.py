"""`steinreich hint`: the computer's next turn for each record."""

import argparse
import sys

from steinreich.core import games
from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.rng import SEED_SIZE, Rng, seed_from_number
from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich.editions import load_edition
from steinreich.tools.records import id_of, notation, read_record, record_text

_SEEDS = 256**SEED_SIZE


def _levels(game_id: str) -> dict[str, int]:
    rungs = {str(rung): level for rung, level in enumerate(games.facts(game_id).ladder, 1)}
    return {"easy": EASY, "normal": NORMAL, "hard": HARD} | rungs


def _choices(game_id: str) -> str:
    rungs = len(games.facts(game_id).ladder)
    return f"easy, normal, hard, or a rung of the ladder from 1 to {rungs}" if rungs else "easy, normal or hard"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a record that stops mid-game")
    levels = f"{_choices('steinreich')}, which only Steinreich has (default: %(default)s)"
    parser.add_argument("--level", type=_level_name, default="hard", help=levels)
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="for the computer's dice (default: 0)")
    parser.add_argument("--edition", metavar="FILE", help="the edition for Steinreich records that name none")


def _level_name(typed: str) -> str:
    name = typed.strip().lower().lstrip("0")
    if not any(name in _levels(game_id) for game_id in games.GAME_IDS):
        raise argparse.ArgumentTypeError(f"invalid choice: {typed!r}; choose {_choices('steinreich')}")
    return name


def run(args: argparse.Namespace) -> int:
    """A bad record is reported, and the others still get their hints."""
    edition = None if args.edition is None else load_edition(args.edition)
    status = 0
    for path in args.files:
        try:
            print(_hint(path, edition, args.level, args.seed), flush=True)
        except UserError as error:
            print(f"steinreich: {error}", file=sys.stderr)
            status = 1
    return status


def _hint(path: str, edition: bytes | None, level_name: str, seed: int) -> str:
    text = record_text(path)
    game = read_record(text, path, edition)
    game_id = id_of(game)
    levels = _levels(game_id)
    if level_name not in levels:
        raise UserError(f"{path}: {game_id} has no level {level_name}; choose {_choices(game_id)}")
    next_line = notation(game_id).next_line
    if next_line is None:
        raise UserError(f"{path}: a hint needs `next_line` in tools/games/{game_id}/notation.py")
    rng = Rng(seed_from_number(seed % _SEEDS))

    def decide() -> list[int]:
        if game.result() is not None:
            raise UserError(f"{path}: the game is over, so there is no next turn")
        thinking = games.bot(game_id).think(game.view(game.seat), levels[level_name], rng, lambda: False)
        return next(filter(None, thinking))

    line = next_line(game, decide)
    read_record(f"{text}\n{line}", path, edition)  # this names a deal that the turn needs and the record lacks
    return line
