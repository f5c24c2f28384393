"""`steinreich doctor`: a report on a board, for its owner to read or to pass on."""

import argparse

from steinreich.tools.flashing import doctor, options, repl
from steinreich.tools.flashing.console import say
from steinreich.tools.flashing.ports import choose_port


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_port(parser)


def run(args: argparse.Namespace) -> int:
    port = choose_port(args.port)
    for row in doctor.host_rows(port):
        say(row)
    try:
        with repl.connect(port, "No save was touched. Run the same command again.") as board:
            for row in doctor.board_rows(board):
                say(row)
    except repl.NoReplError:
        for row in doctor.loader_rows(port):
            say(row)
        raise
    return 0
