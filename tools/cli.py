"""The `steinreich` command: picks a module from `commands` and turns mistakes into one message."""

import argparse
import glob
import importlib
import io
import os
import sys
from importlib.metadata import version

from steinreich.tools.errors import UserError
from steinreich.tools.terminal import guarded, printable

_COMMANDS = {
    "play": "play the handheld in a window",
    "sim": "run the firmware without a window",
    "replay": "referee game records",
    "hint": "print the computer's next turn for each record",
    "analyse": "judge every turn of Steinreich records",
    "puzzles": "list the Steinreich puzzles",
    "edition": "check or show a Steinreich edition",
    "boards": "list the supported boards",
    "flash": "put MicroPython and the games on a board",
    "image": "write a flash image to a file",
    "deploy": "copy the changed files to a flashed board",
    "backup": "copy saves and settings from a board",
    "restore": "copy saves and settings to a board",
    "doctor": "examine a board and print a report",
    "site": "write a web page that plays the games and installs them",
}
_SHELL_EXPANDS = os.name != "nt"


def _expanded(names: list[str]) -> list[str]:
    """Windows leaves wildcards to the program. Brackets are plain letters there."""
    return [match for name in names for match in sorted(glob.glob(name.replace("[", "[[]"))) or [name]]


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a file's name may have letters that the terminal lacks
    with guarded(argv):
        return _run(argv)


def _run(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="steinreich", description="A pocket board-game console for the ESP32.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('steinreich')}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if argv[:1] == [name]:  # only the chosen command pays for its imports
            module = importlib.import_module(f"steinreich.tools.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    if not argv:
        parser.print_help(sys.stderr)
        return 2
    args = parser.parse_args(argv)
    if "files" in args and not _SHELL_EXPANDS:
        args.files = _expanded(args.files)
    try:
        return args.run(args)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except UserError as error:
        print(f"steinreich: {error}", file=sys.stderr)
    except OSError as error:
        where = f"{printable(error.filename)}: " if error.filename else ""
        print(f"steinreich: {where}{error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("steinreich: interrupted", file=sys.stderr)
        return 130
    return 1
