"""`steinreich deploy`: only the changed files, onto a board that runs MicroPython already."""

import argparse

from steinreich.tools.boardfile import load_board
from steinreich.tools.errors import UserError
from steinreich.tools.flashing import contents, deploy, options, repl, stock
from steinreich.tools.flashing.console import say
from steinreich.tools.flashing.ports import choose_port


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_choices(parser, needs_board=False)
    options.add_port(parser)
    parser.add_argument(
        "-y", "--yes", action="store_true", help="replace another program or kind of board without asking"
    )


def run(args: argparse.Namespace) -> int:
    named = load_board(args.board) if args.board else None
    edition = options.read_edition(args)
    with repl.connect(choose_port(args.port), "No save was touched. Run the same command again to finish.") as board:
        if fault := deploy.runtime_fault(board.facts):
            raise UserError(fault)
        hashes = board.hashes()
        installed = board.read((contents.MAIN, contents.PANEL, contents.EDITION), hashes)
        choices = contents.Choices(deploy.board_to_deploy(named, installed, yes=args.yes), args.panel, edition)
        stock.check_pins(choices.board, board.facts.machine.encode())
        files = choices.files(installed, deploy.arch(board.facts))
        deploy.clear_the_way(board, hashes, installed, yes=args.yes)
        for line in choices.kept(installed):
            say(line)
        say(deploy.deploy(board, hashes, files))
    return 0
