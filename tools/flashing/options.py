"""Command-line options that several commands share."""

import argparse
import os
from pathlib import Path

from steinreich.tools.boardfile import BOARD_IDS, load_board
from steinreich.tools.errors import UserError
from steinreich.tools.flashing.contents import Choices
from steinreich.tools.games.steinreich.editions import load_edition
from steinreich.tools.typed import user_path


def names_a_folder(text: str) -> bool:
    """True for a folder that exists, and for a name that ends in a slash."""
    return text.endswith(("/", os.sep)) or user_path(text).is_dir()


def add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-p", "--port", help="the board's serial port (default: find it)")


def add_firmware(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--firmware", type=user_path, metavar="BIN", help="MicroPython's .bin file (default: download it, once)"
    )


def add_choices(parser: argparse.ArgumentParser, *, needs_board: bool = True, keeps: bool = True) -> None:
    """Board, panel and edition. With `keeps`, there is a board whose earlier choices stay unless they are named."""
    boards = f"{', '.join(BOARD_IDS)}, or the path of a board file"
    parser.add_argument(
        "--board", required=needs_board, help=boards if needs_board else f"{boards} (default: as it was flashed)"
    )
    panel = "as before, else the board's first" if keeps else "the board's first"
    parser.add_argument(
        "--panel",
        help=f"ili9341 or st7789: the devkit's display controller, or a cyd's that does not answer (default: {panel})",
    )
    editions = parser.add_mutually_exclusive_group()
    edition = "as before, else the built-in one" if keeps else "the built-in one"
    editions.add_argument(
        "--edition", type=user_path, metavar="FILE", help=f"a Steinreich edition (default: {edition})"
    )
    if keeps:
        editions.add_argument("--no-edition", action="store_true", help="go back to the built-in edition")


def read_edition(args: argparse.Namespace) -> bytes | None:
    """The edition as `Choices` takes it."""
    if getattr(args, "no_edition", False):
        return b""
    return load_edition(args.edition) if args.edition else None


def read_choices(args: argparse.Namespace) -> Choices:
    return Choices(load_board(args.board), args.panel, read_edition(args))


def check_new_file(path: Path) -> None:
    """A copy of a board never replaces an earlier one, which may be the only good one."""
    if path.exists():
        raise UserError(f"{path} exists already; choose another name")
