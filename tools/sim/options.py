"""The command-line options that `play` and `sim` share."""

import argparse
from pathlib import Path

from steinreich.tools.assets.texts import languages
from steinreich.tools.boardfile import BOARD_IDS
from steinreich.tools.games.steinreich.editions import load_edition


def word(text: str) -> str:
    return text.strip().lower()


def add_handheld_options(parser: argparse.ArgumentParser, language_help: str) -> None:
    parser.add_argument("--board", default="devkit", help=f"{', '.join(BOARD_IDS)} or a board file (default: devkit)")
    parser.add_argument("--panel", metavar="CONTROLLER", help="the panel, for a board that comes with several")
    parser.add_argument("--lang", type=word, choices=languages(), help=language_help)
    parser.add_argument("--edition", type=Path, metavar="FILE", help="a Steinreich edition for new games")


def edition_of(args: argparse.Namespace) -> bytes | None:
    return load_edition(args.edition) if args.edition else None
