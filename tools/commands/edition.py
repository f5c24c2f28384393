"""`steinreich edition check FILE` and `steinreich edition show`."""

import argparse

from steinreich.tools.games.steinreich.editions.picture import as_image, as_text
from steinreich.tools.games.steinreich.editions.tomlfile import BUILTIN_FILE, read_edition
from steinreich.tools.outputs import picture_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    check = actions.add_parser("check", help="check an edition file and draw it")
    check.add_argument("file", metavar="FILE")
    check.add_argument("--png", metavar="PICTURE", help="also draw it to this PNG file")
    actions.add_parser("show", help="print the built-in edition, as a file to start from")


def run(args: argparse.Namespace) -> int:
    if args.action == "show":
        print(BUILTIN_FILE.read_text(encoding="utf-8"), end="")
        return 0
    picture = picture_path(args.png, "--png", "mat.png") if args.png else None
    edition = read_edition(args.file)
    if picture:
        as_image(edition).save(picture)
    print(f"{as_text(edition)}\n\nThis edition can be played.")
    return 0
